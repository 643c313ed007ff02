//! What a program wrote and how it ended, cut down to what is worth reading.

use crate::{
    judge::{
        printout::lines,
        trial::{Ending, Output, Trial},
    },
    language::{Words, words},
};

const SHOWN_CHARS: usize = 200;
const SHOWN_LINES: usize = 20;
const TRACE_MARKS: [&str; 4] = ["@push ", "@peek ", "@pop ", "@cut"];

/// A program's standard output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Got {
    Nothing,
    /// In the judge's format, as [`answer_lines`] gives it.
    Answers(String),
    /// The beginning of anything else, just as it was printed.
    Other {
        head: String,
        is_cut: bool,
    },
}

impl Got {
    pub(super) fn of(trial: &Trial) -> Self {
        let text = &trial.output.stdout;
        if trial.got().is_some() {
            Self::Answers(answer_lines(text))
        } else if text.is_empty() {
            Self::Nothing
        } else {
            Self::Other { head: head(text).to_owned(), is_cut: head(text).len() < text.len() }
        }
    }

    pub fn words(&self) -> Words<String> {
        match self {
            Self::Nothing => words!("nothing", "没有输出"),
            Self::Answers(text) | Self::Other { head: text, is_cut: false } => {
                words!("{text}", "{text}")
            }
            Self::Other { head, .. } => words!("{head}…", "{head}…"),
        }
    }
}

pub fn head(text: &str) -> &str {
    text.char_indices().nth(SHOWN_CHARS).map_or(text, |(index, _)| &text[..index])
}

pub fn shortened(line: &str) -> String {
    format!("{}{}", head(line), if head(line).len() < line.len() { "…" } else { "" })
}

/// Without blank lines, or the end of a long route.
pub fn answer_lines(output: &str) -> String {
    lines(output).into_iter().map(shortened).collect::<Vec<_>>().join("\n")
}

/// The end of each of the last lines, without those of a trace.
pub fn end_of_stderr(stderr: &str) -> String {
    let is_trace = |line: &&str| TRACE_MARKS.iter().any(|mark| line.starts_with(mark));
    let lines: Vec<_> = stderr.trim_end().lines().filter(|line| !is_trace(line)).collect();
    // AddressSanitizer follows the lines that matter with a long dump of memory.
    let summary = lines.iter().rposition(|line| line.starts_with("SUMMARY: AddressSanitizer"));
    let end = summary.map_or(lines.len(), |summary| summary + 1);
    let shown = lines[end.saturating_sub(SHOWN_LINES)..end].iter().map(|line| {
        let cut = line.char_indices().rev().nth(SHOWN_CHARS).map_or(0, |(index, _)| index);
        format!("{}{}", if cut > 0 { "…" } else { "" }, line[cut..].replace('\t', "    "))
    });
    shown.collect::<Vec<_>>().join("\n")
}

/// How it crashed, if it did.
pub fn ending(output: &Output) -> Option<Words<String>> {
    Some(match output.ending {
        Ending::Exited(_) if output.has_undefined_behaviour() => words!(
            "The sanitizer found undefined behaviour, such as an array overrun.",
            "Sanitizer 发现了未定义行为，例如数组越界。"
        ),
        Ending::Exited(0) | Ending::TimedOut | Ending::Flooded => return None,
        // Windows reports a fault as a status that is known by its hexadecimal form.
        Ending::Exited(code @ ..0) => words!("Exit status: {code:#X}", "退出码：{code:#X}"),
        Ending::Exited(code) => words!("Exit status: {code}", "退出码：{code}"),
        Ending::Aborted(ref cause) if cause.starts_with("signal") => {
            words!("Ended by {cause}", "被信号终止（{cause}）")
        }
        Ending::Aborted(ref cause) => words!("Ended by {cause}", "异常终止（{cause}）"),
    })
}
