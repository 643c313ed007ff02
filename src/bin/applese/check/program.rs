//! Running the user's program once, and leaving nothing of it behind.

use std::{
    env,
    ffi::OsString,
    fs,
    io::{self, Seek, Write},
    path::PathBuf,
    process::{self, Command, ExitStatus, Stdio},
    sync::{
        Arc, PoisonError, RwLock, RwLockWriteGuard,
        atomic::{AtomicBool, AtomicU32, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use applese_maze::internal::judge::{Ending, Output, Run};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{capture::Capture, strays::Strays};

/// Ending strays makes parallel runs wait for each other, so it isn't done after every one.
const RUNS_PER_SWEEP: u32 = 32;
const MOST_STDERR: usize = 64 << 10;
const MOST_TRACE: usize = 16 << 20;
const INTERRUPTED: i32 = 130;
/// Windows' status for a command that doesn't exist. The Store's stand-in for Python exits with it.
const NO_SUCH_COMMAND: i32 = 9009;

#[derive(Clone, Copy)]
pub enum TimeLimit {
    Chosen(Duration),
    /// A multiple of what is usual for the input.
    Usual(u32),
}

impl TimeLimit {
    pub fn given(self, usual_seconds: u32) -> Duration {
        match self {
            Self::Chosen(limit) => limit,
            Self::Usual(times) => Duration::from_secs(usual_seconds.into()) * times,
        }
    }
}

pub struct Program {
    /// Where it was built, if it was. It runs there, and like a judge's reads its input from a file.
    folder: Option<PathBuf>,
    time_limit: TimeLimit,
    /// Each run holds it for reading, so whoever holds it for writing knows that none is running.
    running: RwLock<()>,
    runs: AtomicU32,
    interrupted: AtomicBool,
    strays: Strays,
}

impl Program {
    /// From here on Ctrl-C, SIGTERM and SIGHUP end all runs and then this process.
    pub fn new(folder: Option<PathBuf>, time_limit: TimeLimit) -> io::Result<Arc<Self>> {
        // Error Reporting can hold a crashed program past the time limit. Programs inherit this.
        #[cfg(windows)]
        os_memlock::suppress_windows_error_dialogs_for_process()?;
        let program = Arc::new(Self {
            folder,
            time_limit,
            running: RwLock::default(),
            runs: AtomicU32::default(),
            interrupted: AtomicBool::default(),
            strays: Strays::adopt(),
        });
        let shared = Arc::clone(&program);
        ctrlc::set_handler(move || {
            shared.interrupted.store(true, Ordering::SeqCst);
            let _quiet = shared.sweep();
            let _ = shared.folder.as_ref().map(fs::remove_dir_all);
            process::exit(INTERRUPTED);
        })
        .map_err(io::Error::other)?;
        Ok(program)
    }

    /// Waits for the runs under way and ends what they left. None starts while the guard lives.
    pub fn sweep(&self) -> RwLockWriteGuard<'_, ()> {
        let quiet = self.running.write().unwrap_or_else(PoisonError::into_inner);
        self.strays.end();
        quiet
    }

    pub fn run(&self, words: &[OsString], run: Run) -> io::Result<Output> {
        let running = self.running.read().unwrap_or_else(PoisonError::into_inner);
        let output = self.run_to_end(words, run);
        drop(running);
        // A run that was cut short has no verdict, and the handler is about to exit.
        while self.interrupted.load(Ordering::SeqCst) {
            thread::park();
        }
        if self.runs.fetch_add(1, Ordering::Relaxed) % RUNS_PER_SWEEP == RUNS_PER_SWEEP - 1 {
            drop(self.sweep());
        }
        output
    }

    fn run_to_end(&self, words: &[OsString], run: Run) -> io::Result<Output> {
        let started = Instant::now();
        let most_stderr = if run.traced { MOST_TRACE } else { MOST_STDERR };
        let ((stdout, out), (stderr, err)) =
            (Capture::start(run.most_output)?, Capture::start(most_stderr)?);
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(out).stderr(err);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
            if !run.withholds_input {
                let mut input = tempfile::tempfile_in(folder)?;
                input.write_all(run.input.as_bytes())?;
                input.rewind()?;
                command.stdin(input);
            }
        }
        if run.traced {
            command.env("APPLESE_TRACE", "1");
        } else {
            command.env_remove("APPLESE_TRACE");
        }
        // By default the sanitizer carries on, and later output could bury its report.
        let mut sanitizer = env::var_os("UBSAN_OPTIONS").unwrap_or_default();
        sanitizer.push(":halt_on_error=1");
        command.env("UBSAN_OPTIONS", sanitizer);
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        let ending = self.attend(child.as_mut(), run, &stdout);
        // This ends the whole group or job, and fails if none of it is left.
        let _ = child.start_kill();
        // The program itself may have left its group.
        let _ = child.inner_mut().start_kill();
        child.inner_mut().wait()?;
        let ((stdout, flooded), (stderr, _)) = (stdout.finish(), stderr.finish());
        let ending = if flooded { Ending::Flooded } else { ending? };
        Ok(Output { ending, stdout, stderr, seconds: started.elapsed().as_secs_f64() })
    }

    fn attend(
        &self,
        child: &mut dyn ChildWrapper,
        run: Run,
        stdout: &Capture,
    ) -> io::Result<Ending> {
        let started = Instant::now();
        let time_limit = self.time_limit.given(run.usual_seconds);
        let time_limit = run.own_seconds.map_or(time_limit, Duration::from_secs_f64);
        if let Some(mut stdin) = child.stdin().take_if(|_| !run.withholds_input) {
            // Nobody waits for this thread: a program is free not to read.
            thread::Builder::new().spawn(move || stdin.write_all(run.input.as_bytes()))?;
        }
        loop {
            let elapsed = started.elapsed();
            // The wrapper would wait for the program's children too.
            if let Some(status) = child.inner_mut().try_wait()? {
                return ending(status.code(), status);
            }
            if stdout.has_overflowed() {
                return Ok(Ending::Flooded);
            }
            if elapsed > time_limit || self.interrupted.load(Ordering::SeqCst) {
                return Ok(Ending::TimedOut);
            }
            let pause = (elapsed / 8).clamp(Duration::from_micros(200), Duration::from_millis(5));
            thread::sleep(pause);
        }
    }
}

fn ending(code: Option<i32>, status: ExitStatus) -> io::Result<Ending> {
    match code {
        Some(NO_SUCH_COMMAND) => Err(io::ErrorKind::NotFound.into()),
        Some(code) => Ok(Ending::Exited(code)),
        None => Ok(Ending::Aborted(status.to_string())),
    }
}

#[cfg(test)]
mod tests {
    use applese_maze::internal::Language;

    use super::*;
    use crate::check::advice::on_not_starting;

    // Only on Windows can a process exit with a status this large.
    #[test]
    fn the_stores_stand_in_for_python_is_a_missing_command_and_no_crash() {
        let error = ending(Some(9009), ExitStatus::default()).unwrap_err();
        let advice = on_not_starting("python3".as_ref(), &error, Language::English);
        assert!(advice.contains("Python is not installed under this name"), "{advice}");
        assert_eq!(ending(Some(49), ExitStatus::default()).unwrap(), Ending::Exited(49));
    }
}
