//! The file that was given in place of a command.

use std::{ffi::OsString, path::Path};

use applese_maze::{
    internal::{
        Header, Language, Puzzle, Say, built_in, decode,
        judge::{Source, SourceLanguage},
    },
    say,
};

use super::{
    c,
    folder::{Built, Folder, Problem},
    java, python,
};
use crate::{error::Error, escape::escaped, input::bytes};

const MOST_BYTES: usize = 1 << 20;
/// The first errors are the ones to mend.
const MOST_ERROR_LINES: usize = 40;

pub struct SourceFile<'a> {
    path: &'a Path,
    pub source: Source,
    /// What the file is called in the folder where it is built.
    built_name: String,
}

impl<'a> SourceFile<'a> {
    /// `None` unless the words are just the name of a source file.
    pub fn read(
        words: &'a [OsString],
        puzzle: &Puzzle,
        language: Language,
    ) -> Result<Option<Self>, Error> {
        let [word] = words else { return Ok(None) };
        let (path, name) = (Path::new(word), escaped(&word.to_string_lossy()));
        let Some(kind) = SourceLanguage::of_file(&name) else { return Ok(None) };
        let refuse = |cause: String| Error::Message(format!("{name}: {cause}"));
        let bytes = bytes(Some(path), MOST_BYTES, language).map_err(refuse)?.ok_or_else(|| {
            refuse(say!(
                language,
                "A source file may have at most 1 MiB.",
                "源文件不能超过 1 MiB。"
            ))
        })?;
        let (text, _) = decode(&bytes, language).map_err(|error| refuse(error.say(language)))?;
        let source = Source { language: kind, text: text.into_owned() };
        if source.is_for_another_puzzle(puzzle) {
            return Err(refuse(on_bare_solution(language)));
        }
        let built_name = source.files(puzzle, false).swap_remove(0).0;
        Ok(Some(Self { path, source, built_name }))
    }

    pub fn build(
        &self,
        folder: &Folder,
        puzzle: &Puzzle,
        language: Language,
    ) -> Result<Built, Error> {
        let built = match self.source.language {
            SourceLanguage::C | SourceLanguage::Cpp => {
                c::build(folder, &self.source, puzzle, self.path)
            }
            SourceLanguage::Python => python::build(folder, &self.source, puzzle),
            SourceLanguage::Java => java::build(folder, &self.source, puzzle),
        };
        let name = escaped(&self.path.to_string_lossy());
        built.map_err(|problem| {
            Error::Message(match problem {
                Problem::NoTools => on_missing_tools(self.source.language, language),
                Problem::Refused(errors) => {
                    let errors = self.with_own_name(&errors);
                    let lines = errors.lines().take(MOST_ERROR_LINES);
                    let lines = lines.map(|line| escaped(&line.replace('\t', " ")));
                    let errors = lines.collect::<Vec<_>>().join("\n");
                    say!(
                        language,
                        "{name} does not compile.\n{errors}",
                        "{name} 编译失败。\n{errors}"
                    )
                }
                Problem::System(error) => {
                    say!(language, "Cannot build {name}: {error}", "无法编译 {name}：{error}")
                }
            })
        })
    }

    /// Judges give Java longer. It is slow to start, and takes a second to unwind a stack overflow.
    pub fn time_factor(&self) -> u32 {
        if self.source.language == SourceLanguage::Java { 2 } else { 1 }
    }

    /// What a compiler or a crash says, of the file as the learner knows it.
    pub fn with_own_name(&self, text: &str) -> String {
        text.replace(&self.built_name, &self.path.to_string_lossy())
    }
}

fn on_bare_solution(language: Language) -> String {
    let named = built_in().filter(|puzzle| puzzle.input.header == Header::Named);
    let ids = named.map(|puzzle| puzzle.id.as_str()).collect::<Vec<_>>().join(", ");
    say!(
        language,
        "Its class Solution reads no input, and has no method for this puzzle. Choose its puzzle with --puzzle: {ids}",
        "其中的 class Solution 不读取输入，也没有适用于这个谜题的方法。请用 --puzzle 选择对应的谜题：{ids}"
    )
}

fn on_missing_tools(kind: SourceLanguage, language: Language) -> String {
    let compiler = if cfg!(windows) {
        "MinGW-w64 (winlibs.com)"
    } else if cfg!(target_os = "macos") {
        "Command Line Tools (xcode-select --install)"
    } else {
        "GCC (apt install g++)"
    };
    let variable = if kind == SourceLanguage::C { "CC" } else { "CXX" };
    let advice = match kind {
        SourceLanguage::C | SourceLanguage::Cpp => say!(
            language,
            "No compiler was found. Install {compiler} and put it on the PATH, or set {variable} to the path of one that you have, such as your IDE's.",
            "找不到编译器。请安装 {compiler} 并把它加入 PATH，或者把环境变量 {variable} 设为已有编译器（例如 IDE 自带的）的路径。"
        ),
        SourceLanguage::Python => say!(
            language,
            "Python 3.8 or later was not found. Install it from python.org.",
            "找不到 Python 3.8 或更新的版本。请从 python.org 安装。"
        ),
        SourceLanguage::Java => {
            return say!(
                language,
                "javac was not found. Install a JDK, as from adoptium.net, and put it on the PATH. “Check by hand” in the page needs none.",
                "找不到 javac。请安装 JDK（例如从 adoptium.net 下载）并把它加入 PATH。网页里的“手动检查”不需要安装。"
            );
        }
    };
    say!(
        language,
        "{advice}\nOr paste the program into the page, which needs nothing installed.",
        "{advice}\n也可以把程序粘贴到网页里检查，不需要安装任何东西。"
    )
}
