//! The place in a program where it goes wrong.

use serde::Serialize;

use super::shown::shortened;
use crate::{
    explain::WrongStep,
    judge::source::Source,
    language::{Words, words},
    maze::Grid,
};

/// Parts of the paths of code that is not the learner's.
const FOREIGN: [&str; 10] = [
    "/usr/",
    "/include/",
    "/lib/python",
    "/lib/pypy",
    "\\Lib\\",
    "site-packages",
    "<",
    "run.py",
    "applese.h",
    "libsanitizer",
];
const C_FILES: [&str; 4] = [".c", ".cc", ".cpp", ".cxx"];
const JAVA_LIBRARIES: [&str; 4] = ["java.", "javax.", "jdk.", "sun."];

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ProgramFault {
    /// Of the program's replay. A crash has none.
    pub step: Option<u32>,
    /// `overrun`, `exception`, or the id of a wrong step's slip.
    pub kind: &'static str,
    /// In the learner's file, from 1.
    pub line: Option<u32>,
    /// That line of the source.
    pub code: Option<String>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<Language, string>"))]
    pub words: Words<String>,
}

impl ProgramFault {
    /// `first` is the number of the maze's first row and column.
    pub(super) fn of_step(
        step: WrongStep,
        grid: &Grid,
        source: Option<&Source>,
        first: u32,
    ) -> Self {
        let code = quoted(source, step.line);
        let is_known = step.line > 0 && (source.is_none() || code.is_some());
        Self {
            step: Some(step.step),
            kind: step.slip.id(),
            line: is_known.then_some(step.line),
            code,
            words: Words::of(|language| step.words(grid, first, language)),
        }
    }

    /// The innermost line of the learner's that a crash's stderr names.
    pub(super) fn of_crash(stderr: &str, source: Option<&Source>) -> Option<Self> {
        let (message, lines) = [sanitizer, address_sanitizer, python, java]
            .iter()
            .find_map(|read| read(stderr).filter(|(_, lines)| !lines.is_empty()))?;
        // The lines past the end are those of a `main` that was added.
        let line =
            lines.into_iter().find(|&line| source.is_none() || quoted(source, line).is_some())?;
        let message = shortened(message.trim());
        let is_overrun = ["out of bounds for type", "buffer-overflow", "buffer-underflow"]
            .iter()
            .any(|sign| message.contains(sign));
        let (kind, words) = if is_overrun {
            (
                "overrun",
                words!(
                    "Line {line} goes outside an array: {message}",
                    "第 {line} 行数组越界：{message}"
                ),
            )
        } else {
            ("exception", words!("Line {line} fails: {message}", "第 {line} 行出错：{message}"))
        };
        Some(Self { step: None, kind, line: Some(line), code: quoted(source, line), words })
    }
}

fn quoted(source: Option<&Source>, line: u32) -> Option<String> {
    let line = source?.text.lines().nth((line as usize).checked_sub(1)?)?;
    Some(shortened(line.trim()))
}

/// A message, and lines of the learner's file from the innermost call outwards.
type Crash<'a> = Option<(&'a str, Vec<u32>)>;

fn is_own(path: &str) -> bool {
    !FOREIGN.iter().any(|part| path.contains(part))
}

/// `FILE:LINE` or `FILE:LINE:COLUMN`
fn c_line(place: &str) -> Option<u32> {
    let (path, after) = C_FILES.iter().find_map(|end| place.rsplit_once(&format!("{end}:")))?;
    after.split(':').next()?.parse().ok().filter(|_| is_own(path))
}

/// `FILE:LINE:COLUMN: runtime error: WHAT`
fn sanitizer(stderr: &str) -> Crash<'_> {
    let (place, message) = stderr.lines().find_map(|line| line.split_once(": runtime error: "))?;
    Some((message, Vec::from_iter(c_line(place))))
}

/// `ERROR: AddressSanitizer: WHAT on …`, and then `#0 ADDRESS in FUNCTION FILE:LINE` for each call.
fn address_sanitizer(stderr: &str) -> Crash<'_> {
    let (_, report) = stderr.split_once("ERROR: AddressSanitizer: ")?;
    let calls = report.lines().take_while(|line| !line.is_empty());
    let lines = calls.filter_map(|call| c_line(call.rsplit(' ').next()?));
    Some((report.split_whitespace().next()?, lines.collect()))
}

/// `File "FILE", line LINE` for each call, and then the exception, which is not indented.
fn python(stderr: &str) -> Crash<'_> {
    let (mut message, mut lines) = (None, Vec::new());
    for text in stderr.lines() {
        if text.starts_with("Traceback") {
            lines.clear();
        } else if let Some((path, after)) =
            text.strip_prefix("  File \"").and_then(|place| place.split_once("\", line "))
        {
            let line = after.split(',').next()?.parse::<u32>().ok();
            lines.splice(..0, line.filter(|_| is_own(path)));
            message = None;
        } else if !text.starts_with(' ') {
            message = message.or(Some(text));
        }
    }
    Some((message?, lines))
}

/// `Exception in thread "NAME" WHAT`, and then `at METHOD(FILE:LINE)` for each call.
fn java(stderr: &str) -> Crash<'_> {
    let (_, thrown) = stderr.split_once("Exception in thread \"")?.1.split_once("\" ")?;
    let cause = thrown.rsplit("Caused by: ").next()?;
    let line = |call: &str| {
        let call = call.trim().strip_prefix("at ")?;
        let is_own = !JAVA_LIBRARIES.iter().any(|library| call.starts_with(library));
        call.split_once(".java:")?.1.strip_suffix(')')?.parse().ok().filter(|_| is_own)
    };
    Some((cause.lines().next()?, cause.lines().filter_map(line).collect()))
}
