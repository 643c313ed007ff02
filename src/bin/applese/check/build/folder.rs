//! The temporary folder in which a program is built and run.

use std::{
    ffi::{OsStr, OsString},
    fs, io,
    path::Path,
    process::{Command, Stdio},
};

use tempfile::TempDir;

use crate::check::capture::decoded;

/// As much as the most generous judges give.
pub const STACK_BYTES: u64 = 256 << 20;

pub struct Built {
    /// The command that runs it.
    pub words: Vec<OsString>,
    pub can_trace: bool,
}

pub enum Problem {
    NoTools,
    /// With what the compiler said.
    Refused(String),
    System(io::Error),
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

/// It is deleted when dropped.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> io::Result<Self> {
        tempfile::Builder::new().prefix("applese-").tempdir().map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> io::Result<()> {
        files.iter().try_for_each(|(name, text)| fs::write(self.path().join(name), text))
    }

    /// Runs a tool here, and gives its stdout.
    pub fn run(
        &self,
        tool: &[impl AsRef<OsStr>],
        arguments: &[impl AsRef<OsStr>],
    ) -> Result<String, Problem> {
        let mut command = Command::new(&tool[0]);
        command.args(&tool[1..]).args(arguments).current_dir(self.path()).stdin(Stdio::null());
        // MinGW fails on a path that isn't ASCII, as the usual temporary folder's may be.
        let output = match command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, "."))).output()
        {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(Problem::NoTools),
            output => output?,
        };
        if output.status.success() {
            Ok(decoded(output.stdout))
        } else {
            Err(Problem::Refused(decoded(output.stderr)))
        }
    }
}

/// Programs inherit the limit. Elsewhere the size of the stack is fixed by the linker.
pub fn raise_stack_limit() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

        let Rlimit { maximum, .. } = getrlimit(Resource::Stack);
        let current = Some(maximum.unwrap_or(STACK_BYTES).min(STACK_BYTES));
        setrlimit(Resource::Stack, Rlimit { current, maximum })?;
    }
    Ok(())
}
