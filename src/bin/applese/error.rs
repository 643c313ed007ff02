//! Why a command could not do its job. All of it goes to stderr, with exit status 2.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use applese_maze::{
    OutOfMemory,
    internal::{Language, Say, judge::JudgeError},
    say,
};

pub enum Error {
    /// In the user's language already.
    Message(String),
    OutOfMemory(OutOfMemory),
    Judge(JudgeError),
    /// Writing to stdout failed.
    Output(io::Error),
}

impl From<OutOfMemory> for Error {
    fn from(error: OutOfMemory) -> Self {
        Self::OutOfMemory(error)
    }
}

impl From<JudgeError> for Error {
    fn from(error: JudgeError) -> Self {
        Self::Judge(error)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Error {
    pub fn report(self, language: Language) -> ExitCode {
        let message = match self {
            Self::Message(message) => message,
            Self::OutOfMemory(error) => error.say(language),
            Self::Judge(error) => error.say(language),
            // The reader, such as `head`, has all that it wants.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => {
                say!(language, "Cannot write the output: {error}", "无法写出结果：{error}")
            }
        };
        tell(&say!(language, "error: {message}", "错误：{message}"));
        ExitCode::from(2)
    }
}

/// A line on stderr. Unlike `eprintln!`, it doesn't panic if stderr is closed.
pub fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
