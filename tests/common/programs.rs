//! The programs in `tests/programs`, each built when it is first wanted.

use std::{env::consts::EXE_SUFFIX, path::Path, process::Command, sync::LazyLock};

pub static SOLVER: LazyLock<String> = LazyLock::new(|| compile("solver"));
pub static LEARNER: LazyLock<String> = LazyLock::new(|| compile("learner"));
pub static UNRULY: LazyLock<String> = LazyLock::new(|| compile("unruly"));

fn compile(name: &str) -> String {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/programs/{name}.rs"));
    let program = format!("{}/{name}{EXE_SUFFIX}", env!("CARGO_TARGET_TMPDIR"));
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-Copt-level=1", "-o", &program]).arg(source);
    assert!(rustc.status().unwrap().success());
    program
}
