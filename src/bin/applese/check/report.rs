//! The result of a check, laid out for a terminal.

use applese_maze::{
    internal::{
        Language, Words,
        judge::{self, Diagnosis, Got, Place, SourceLanguage, Suspect, Verdict},
    },
    say,
};

use super::advice;
use crate::escape::escaped;

/// A failed check.
pub struct Report {
    /// Counted from 1.
    pub test: usize,
    pub diagnosis: Diagnosis,
    pub parts: judge::Report,
    /// `None` for a command.
    pub built_from: Option<SourceLanguage>,
    pub link: Option<String>,
    /// Whether the link holds the program's own run.
    pub is_run_linked: bool,
    /// A right output for the failing input.
    pub expected: String,
}

pub fn passed(tests: usize, was_built: bool, language: Language) -> String {
    let caveat = judge::no_proof((!was_built).then(|| advice::sanitizer_flags(cfg!(windows))));
    format!("{}\n{}", judge::passed(tests, Place::Terminal).get(language), caveat.get(language))
}

impl Report {
    pub fn words(&self, language: Language) -> String {
        let (parts, said) = (&self.parts, |words: &Words<String>| lines(words.get(language), ""));
        let (expected, got) = (column(&parts.expected), self.output(language));
        let mut paragraphs = vec![
            said(&parts.headline),
            format!("{}\n{}", said(&parts.caption), parts.input.trim_end()),
            say!(
                language,
                "Expected: {expected}\nGot:      {got}",
                "正确答案：{expected}\n你的输出：{got}"
            ),
        ];
        paragraphs.extend(self.ending(language));
        paragraphs.extend(self.fault(language));
        paragraphs.extend(parts.hints.iter().map(|hint| said(&hint.words)));
        let suspect = |Suspect { id, advice, .. }: &Suspect| {
            let advice = said(advice);
            say!(language, "Suspect: {id}\n{advice}", "可能的原因：{id}\n{advice}")
        };
        let causes = parts.suspects.iter().map(suspect).chain(parts.remark.iter().map(said));
        paragraphs.push(causes.collect::<Vec<_>>().join("\n"));
        paragraphs.extend(parts.doubt.iter().map(said));
        paragraphs.extend(self.how_to_trace(language));
        paragraphs.extend(self.invitation(language));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs.join("\n\n")
    }

    fn output(&self, language: Language) -> String {
        match &self.parts.got {
            Got::Other { head, is_cut } => {
                format!("\"{}\"{}", escaped(head), if *is_cut { "…" } else { "" })
            }
            got => column(got.words().get(language)),
        }
    }

    /// How it crashed, and the end of stderr.
    pub fn ending(&self, language: Language) -> Option<String> {
        let (ending, stderr) = (&self.parts.ending, &self.parts.stderr);
        let mut all = Vec::from_iter(ending.as_ref().map(|words| lines(words.get(language), "")));
        if !stderr.is_empty() {
            let stderr = lines(stderr, "  ");
            all.push(say!(
                language,
                "The end of stderr:\n  {stderr}",
                "stderr 的结尾：\n  {stderr}"
            ));
        }
        (!all.is_empty()).then(|| all.join("\n"))
    }

    fn fault(&self, language: Language) -> Option<String> {
        let fault = self.parts.fault.as_ref()?;
        let mut words = lines(fault.words.get(language), "");
        if let Some(step) = fault.step {
            words = say!(
                language,
                "The first wrong step is step {step} (rows and columns count from 1):\n{words}",
                "第一个出错的步骤是第 {step} 步（行和列从 1 数起）：\n{words}"
            );
        }
        Some(match (fault.line, &fault.code) {
            (Some(line), Some(code)) => {
                format!("{words}\n{line:>5} | {}", escaped(&code.replace('\t', " ")))
            }
            // A crash's words name its line already.
            (Some(line), None) if fault.step.is_some() => {
                say!(language, "{words}\nThat is at line {line}.", "{words}\n位置在第 {line} 行。")
            }
            _ => words,
        })
    }

    pub fn flakiness(&self, language: Language) -> Option<String> {
        Some(self.diagnosis.flaky?.words().get(language).to_owned())
    }

    /// Such a program fails the sample, and like none of this puzzle's mistakes.
    pub fn may_be_for_another_puzzle(&self) -> bool {
        self.built_from.is_some() && self.test == 1 && self.diagnosis.suspects.is_empty()
    }

    /// For a search that went wrong unseen, as with an array for its queue.
    fn how_to_trace(&self, language: Language) -> Option<String> {
        let Diagnosis { trial, watch, hints, flaky, .. } = &self.diagnosis;
        let is_search_to_blame = matches!(trial.verdict, Verdict::WrongAnswer | Verdict::Timeout)
            && hints.is_empty()
            && flaky.is_none();
        let source = self.built_from.filter(|_| is_search_to_blame && watch.is_none())?;
        Some(advice::on_tracing(source, language))
    }

    fn invitation(&self, language: Language) -> Option<String> {
        let link = self.link.as_ref()?;
        Some(if self.is_run_linked {
            say!(
                language,
                "Watch your program beside a right search:\n{link}",
                "对比观看你的程序与正确的搜索：\n{link}"
            )
        } else if self.diagnosis.suspects.is_empty() {
            say!(
                language,
                "Watch a right search on this maze:\n{link}",
                "观看正确的搜索如何走这个迷宫：\n{link}"
            )
        } else {
            say!(
                language,
                "Watch the mistake beside a right search:\n{link}",
                "对比观看错误写法与正确的搜索：\n{link}"
            )
        })
    }
}

/// Escaped, with an indent before each line but the first.
fn lines(text: &str, indent: &str) -> String {
    text.split('\n').map(escaped).collect::<Vec<_>>().join(&format!("\n{indent}"))
}

/// To follow a label of ten columns.
fn column(text: &str) -> String {
    lines(text, "          ")
}
