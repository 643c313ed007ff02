//! Finding Python, and checking a program's syntax.

use applese_maze::internal::{Puzzle, judge::Source};

use super::folder::{Built, Folder, Problem, raise_stack_limit};

/// On Windows, `python3` is often only the Microsoft Store's stand-in, which fails here.
const NAMES: [&str; 3] = ["python3", "python", "py"];
/// A launcher such as `py` or pyenv's would add its own time to every run.
const OWN_PATH: &str = "import sys; assert sys.version_info >= (3, 8); print(sys.executable)";

pub fn build(folder: &Folder, source: &Source, puzzle: &Puzzle) -> Result<Built, Problem> {
    let path = NAMES.iter().find_map(|name| folder.run(&[name], &["-Xutf8", "-c", OWN_PATH]).ok());
    let path = path.ok_or(Problem::NoTools)?;
    let python = [path.trim_end(), "-Xutf8"];
    folder.write(&source.files(puzzle, true))?;
    folder.run(&python, &["-m", "py_compile", "main.py"])?;
    raise_stack_limit()?;
    let words = python.into_iter().chain(["run.py"]).map(Into::into).collect();
    Ok(Built { words, can_trace: true })
}
