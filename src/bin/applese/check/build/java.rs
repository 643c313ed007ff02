//! Compiling Java.

use applese_maze::internal::{Puzzle, judge::Source};

use super::folder::{Built, Folder, Problem, STACK_BYTES};

const JAVAC: [&str; 7] =
    ["javac", "-J-XX:TieredStopAtLevel=1", "-nowarn", "-encoding", "UTF-8", "-cp", "."];
/// The collector that judges use, which also starts soonest.
const JAVA: [&str; 6] =
    ["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp", "."];

pub fn build(folder: &Folder, source: &Source, puzzle: &Puzzle) -> Result<Built, Problem> {
    let compile = |traced| {
        let files = source.files(puzzle, traced);
        folder.write(&files)?;
        folder.run(&JAVAC, &files.iter().map(|file| &file.0).collect::<Vec<_>>())
    };
    let can_trace = compile(true).is_ok();
    if !can_trace {
        compile(false)?;
    }
    // Java takes seconds to unwind a larger one, which would make an overflow look like a timeout.
    let stack = format!("-Xss{}", STACK_BYTES / 4);
    let words = JAVA.into_iter().chain([&stack, source.main_class(puzzle)]);
    Ok(Built { words: words.map(Into::into).collect(), can_trace })
}
