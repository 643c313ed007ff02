//! The result of a check, in words and as JSON.

use std::time::Duration;

use applese_maze::{
    Algorithm,
    internal::{
        Language,
        judge::{Diagnosis, Ending, Flaky, Output, Verdict},
        judge_text,
    },
    say,
};
use serde::Serialize;
use serde_json::Value;

use super::{advice, escape::escaped};

const SHOWN_CHARS: usize = 200;
const SHOWN_LINES: usize = 20;

/// A failed check.
pub struct Report {
    /// Counted from 1.
    pub test: usize,
    pub diagnosis: Diagnosis,
    pub link: Option<String>,
}

#[derive(Serialize)]
pub struct Json<'a> {
    verdict: Verdict,
    tests: usize,
    maze: Option<String>,
    expected: Option<i32>,
    got: Option<Value>,
    suspects: &'a [Algorithm],
    link: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flaky: Option<Flaky>,
}

impl<'a> Json<'a> {
    pub fn new(tests: usize, failure: Option<&'a Report>) -> Self {
        let trial = failure.map(|failure| &failure.diagnosis.trial);
        Self {
            verdict: trial.map_or(Verdict::Passed, |trial| trial.verdict),
            tests: failure.map_or(tests, |failure| failure.test),
            maze: trial.map(|trial| judge_text(&trial.grid)),
            expected: trial.map(|trial| trial.expected),
            got: trial.and_then(|trial| match trial.verdict {
                Verdict::BadOutput => Some(head(&trial.output.stdout).into()),
                _ => trial.got().map(Value::from),
            }),
            suspects: failure.map_or(&[], |failure| &failure.diagnosis.suspects),
            link: failure.and_then(|failure| failure.link.as_deref()),
            flaky: failure.and_then(|failure| failure.diagnosis.flaky),
        }
    }
}

pub fn passed(tests: usize, language: Language) -> String {
    let flags = advice::sanitizer_flags(cfg!(windows));
    say!(
        language,
        "passed: {tests} of {tests} tests.\nThat is no proof. An array overrun can go unnoticed here and still fail at the judge: for C or C++, compile with {flags} and check again.",
        "passed：{tests} 个测试全部通过。\n这并不能证明程序正确。数组越界在这里可能没有症状，到了评测机上却会出错：C 或 C++ 请加上 {flags} 编译后再检查一次。"
    )
}

impl Report {
    pub fn words(&self, tests: usize, time_limit: Duration, language: Language) -> String {
        let Self { test, diagnosis: Diagnosis { trial, fully_shrunk, .. }, .. } = self;
        let (expected, seconds) = (trial.expected, time_limit.as_secs_f64());
        let headline = match trial.verdict {
            Verdict::Timeout => say!(
                language,
                "timeout: over {seconds} s on test {test} of {tests}.",
                "timeout：第 {test} 个测试（共 {tests} 个）运行超过 {seconds} 秒。"
            ),
            Verdict::Crash => say!(
                language,
                "crash on test {test} of {tests}.",
                "crash：第 {test} 个测试（共 {tests} 个）运行出错。"
            ),
            Verdict::BadOutput => say!(
                language,
                "bad-output on test {test} of {tests}. Print one integer and nothing else; use stderr for debugging.",
                "bad-output：第 {test} 个测试（共 {tests} 个）输出格式不对。只能输出一个整数，调试信息请写到 stderr。"
            ),
            Verdict::WrongAnswer | Verdict::Passed => say!(
                language,
                "wrong-answer on test {test} of {tests}.",
                "wrong-answer：第 {test} 个测试（共 {tests} 个）答案错误。"
            ),
        };
        let caption = if self.diagnosis.flaky.is_some() {
            say!(
                language,
                "A maze on which it failed, but not every time:",
                "它在这个迷宫上出过错，但不是每次都错："
            )
        } else if *fully_shrunk {
            say!(language, "The smallest failing maze found:", "找到的最小出错迷宫：")
        } else {
            say!(
                language,
                "The smallest failing maze found before --shrink-time ran out:",
                "在 --shrink-time 用完之前找到的最小出错迷宫："
            )
        };
        let (maze, got) = (judge_text(&trial.grid), self.output(language));
        let mut parts = vec![
            headline,
            format!("{caption}\n{}", maze.trim_end()),
            say!(
                language,
                "Expected: {expected}\nGot:      {got}",
                "正确答案：{expected}\n你的输出：{got}"
            ),
        ];
        parts.extend(self.crash(language));
        parts.push(self.flakiness(language).unwrap_or_else(|| self.cause(language)));
        parts.extend(self.invitation(language));
        parts.join("\n\n")
    }

    fn output(&self, language: Language) -> String {
        let trial = &self.diagnosis.trial;
        let text = &trial.output.stdout;
        if let Some(got) = trial.got() {
            got.to_string()
        } else if text.is_empty() {
            say!(language, "nothing", "没有输出")
        } else {
            let more = if head(text).len() < text.len() { "…" } else { "" };
            format!("\"{}\"{more}", escaped(head(text)))
        }
    }

    /// The exit status and the end of stderr.
    pub fn crash(&self, language: Language) -> Option<String> {
        let output = &self.diagnosis.trial.output;
        let mut lines = vec![ending(output, language)?];
        let stderr: Vec<_> = output.stderr.trim_end().lines().collect();
        if !stderr.is_empty() {
            lines.push(say!(language, "The end of stderr:", "stderr 的结尾："));
        }
        // AddressSanitizer follows the lines that matter with a long dump of memory.
        let summary = stderr.iter().rposition(|line| line.starts_with("SUMMARY: AddressSanitizer"));
        let end = summary.map_or(stderr.len(), |summary| summary + 1);
        for line in &stderr[end.saturating_sub(SHOWN_LINES)..end] {
            let cut = line.char_indices().rev().nth(SHOWN_CHARS).map_or(0, |(index, _)| index);
            let more = if cut > 0 { "…" } else { "" };
            lines.push(format!("  {more}{}", escaped(&line[cut..].replace('\t', "    "))));
        }
        Some(lines.join("\n"))
    }

    pub fn flakiness(&self, language: Language) -> Option<String> {
        let Flaky { failures, runs } = self.diagnosis.flaky?;
        Some(say!(
            language,
            "The program fails at random: in {failures} of {runs} runs on this same maze, so the maze may not be the cause. Look for an uninitialised variable, an array overrun, random numbers, or the order of a hash set.",
            "程序的出错是随机的：在同一个迷宫上运行 {runs} 次，出错 {failures} 次，所以问题未必在这个迷宫。请检查未初始化的变量、数组越界、随机数，以及哈希集合的遍历顺序。"
        ))
    }

    fn cause(&self, language: Language) -> String {
        if self.diagnosis.suspects.is_empty() {
            return say!(
                language,
                "The cause is unknown: the program behaves like none of the known mistakes.",
                "原因未知：程序的表现与已知的错误写法都不一致。"
            );
        }
        let name = |&suspect: &Algorithm| {
            let advice = suspect.row().mistake().map_or("", |mistake| mistake.advice.get(language));
            say!(language, "Suspect: {suspect}\n{advice}", "可能的原因：{suspect}\n{advice}")
        };
        self.diagnosis.suspects.iter().map(name).collect::<Vec<_>>().join("\n")
    }

    fn invitation(&self, language: Language) -> Option<String> {
        let link = self.link.as_ref()?;
        Some(if self.diagnosis.suspects.is_empty() {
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

/// How it crashed, if it did.
fn ending(output: &Output, language: Language) -> Option<String> {
    Some(match output.ending {
        Ending::Exited(_) if output.has_undefined_behaviour() => say!(
            language,
            "The sanitizer found undefined behaviour, such as an array overrun.",
            "Sanitizer 发现了未定义行为，例如数组越界。"
        ),
        Ending::Exited(0) | Ending::TimedOut | Ending::Flooded => return None,
        // Windows reports a fault as a status that is known by its hexadecimal form.
        Ending::Exited(code @ ..0) => say!(language, "Exit status: {code:#X}", "退出码：{code:#X}"),
        Ending::Exited(code) => say!(language, "Exit status: {code}", "退出码：{code}"),
        Ending::Aborted(ref signal) => {
            say!(language, "Ended by {signal}", "被信号终止（{signal}）")
        }
    })
}

fn head(text: &str) -> &str {
    text.char_indices().nth(SHOWN_CHARS).map_or(text, |(index, _)| &text[..index])
}
