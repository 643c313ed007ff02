//! The result of a check, in words.

use std::time::Duration;

use applese_maze::{
    Algorithm,
    internal::{
        Cases, End, Language, Mark, Puzzle, Say, Tile,
        judge::{Diagnosis, Ending, Flaky, Output, Verdict},
        judge_input,
    },
    say,
};

use super::advice;
use crate::escape::escaped;

const SHOWN_CHARS: usize = 200;
const SHOWN_LINES: usize = 20;

/// A failed check.
pub struct Report {
    /// Counted from 1.
    pub test: usize,
    pub diagnosis: Diagnosis,
    pub link: Option<String>,
    /// A right output for the failing input.
    pub expected: String,
    pub time_limit: Duration,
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
    pub fn words(&self, tests: usize, language: Language) -> String {
        let Self { test, diagnosis: Diagnosis { trial, .. }, .. } = self;
        let (seconds, wanted) =
            (self.time_limit.as_secs_f64(), wanted(trial.grid().puzzle(), language));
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
                "bad-output on test {test} of {tests}. Print {wanted} and nothing else; use stderr for debugging.",
                "bad-output：第 {test} 个测试（共 {tests} 个）输出格式不对。只能输出{wanted}，调试信息请写到 stderr。"
            ),
            Verdict::WrongAnswer | Verdict::Passed => say!(
                language,
                "wrong-answer on test {test} of {tests}.",
                "wrong-answer：第 {test} 个测试（共 {tests} 个）答案错误。"
            ),
        };
        let (maze, got) = (judge_input(&trial.cases), self.output(language));
        let expected = column(&self.expected);
        let mut parts = vec![
            headline,
            format!("{}\n{}", self.caption(language), maze.trim_end()),
            say!(
                language,
                "Expected: {expected}\nGot:      {got}",
                "正确答案：{expected}\n你的输出：{got}"
            ),
        ];
        parts.extend(self.crash(language));
        parts.push(self.flakiness(language).unwrap_or_else(|| self.cause(language)));
        parts.extend(self.doubt(language));
        parts.extend(self.invitation(language));
        parts.join("\n\n")
    }

    fn caption(&self, language: Language) -> String {
        let what = match self.diagnosis.trial.cases.len() {
            1 => say!(language, "maze", "迷宫"),
            count => say!(language, "input ({count} cases)", "输入（{count} 组）"),
        };
        if self.diagnosis.flaky.is_some() {
            say!(
                language,
                "A maze on which it failed, but not every time:",
                "它在这个迷宫上出过错，但不是每次都错："
            )
        } else if self.diagnosis.fully_shrunk {
            say!(language, "The smallest failing {what} found:", "找到的最小出错{what}：")
        } else {
            say!(
                language,
                "The smallest failing {what} found before --shrink-time ran out:",
                "在 --shrink-time 用完之前找到的最小出错{what}："
            )
        }
    }

    fn output(&self, language: Language) -> String {
        let trial = &self.diagnosis.trial;
        let text = &trial.output.stdout;
        if trial.got().is_some() {
            column(text)
        } else if text.is_empty() {
            say!(language, "nothing", "没有输出")
        } else {
            format!("\"{}\"{}", escaped(head(text)), ellipsis(text))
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
        let trial = &self.diagnosis.trial;
        if trial.cases.len() > 1 {
            return self.cause_between_cases(language);
        }
        if let Some(fault) = trial.route_fault {
            return fault.say(language);
        }
        if self.diagnosis.suspects.is_empty() {
            return say!(
                language,
                "The cause is unknown: the program behaves like none of the known mistakes.",
                "原因未知：程序的表现与已知的错误写法都不一致。"
            );
        }
        let name = |&suspect: &Algorithm| {
            let advice = suspect.advice(self.diagnosis.trial.grid().puzzle(), language);
            say!(language, "Suspect: {suspect}\n{advice}", "可能的原因：{suspect}\n{advice}")
        };
        let mut lines: Vec<_> = self.diagnosis.suspects.iter().map(name).collect();
        if lines.len() > 1 {
            lines.push(say!(
                language,
                "These print the same on every maze that was tried, so it may be any one of them.",
                "这几种错误在试过的所有迷宫上输出都相同，可能是其中任何一种。"
            ));
        }
        lines.join("\n")
    }

    fn cause_between_cases(&self, language: Language) -> String {
        let trial = &self.diagnosis.trial;
        let (cases, case) = (trial.cases.len(), trial.case + 1);
        let printed = trial.answers.as_ref().map(Vec::len);
        let alone =
            say!(language, "It passes each of these cases by itself.", "每一组单独运行都能通过。");
        let reset = say!(
            language,
            "something is left over from the case before. Reset the visited array, the queue, the maze and the best result at the start of every case.",
            "上一组留下了东西。请在每一组开始时重置访问标记、队列、地图和当前最优解。"
        );
        match (trial.verdict, printed) {
            (Verdict::BadOutput, Some(printed)) if printed < cases => say!(
                language,
                "{alone} Together it answers only {printed} of {cases}: read and answer cases until there are no more.",
                "{alone}放在一起时，{cases} 组只回答了 {printed} 组：请循环读入，直到没有数据为止。"
            ),
            (Verdict::BadOutput, _) => say!(
                language,
                "{alone} Together they need one answer each, and each answer must end its line.",
                "{alone}放在一起时，每组要恰好有一个答案，而且每个答案后面都要换行。"
            ),
            (Verdict::WrongAnswer, _) => say!(
                language,
                "{alone} Together it gets case {case} wrong, so {reset}",
                "{alone}放在一起时第 {case} 组就错了，说明{reset}"
            ),
            _ => say!(
                language,
                "{alone} Together it fails, perhaps because {reset}",
                "{alone}放在一起就出错，可能是{reset}"
            ),
        }
    }

    /// A user's own file may allow more than the judge that it describes.
    fn doubt(&self, language: Language) -> Option<String> {
        let grid = self.diagnosis.trial.grid();
        let puzzle = grid.puzzle();
        let is_covered =
            |(end, cell)| puzzle.end(end) == Mark::Corner && grid.tile(cell) != Some(Tile::GROUND);
        puzzle.source.as_ref()?;
        if End::BOTH.iter().any(|&end| grid.ends(end).len() > 1) {
            Some(say!(
                language,
                "If the judge never has several starts or goals, put single = true under [rules] in the puzzle file.",
                "如果原题不会有多个起点或终点，请在谜题文件的 [rules] 下加上 single = true。"
            ))
        } else {
            grid.all_ends().any(is_covered).then(|| say!(
                language,
                "If the judge always leaves the two corners open, put promises = [\"open-corners\"] under [input] in the puzzle file.",
                "如果原题保证两个角都是空地，请在谜题文件的 [input] 下加上 promises = [\"open-corners\"]。"
            ))
        }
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

/// What the judge wants printed.
fn wanted(puzzle: &Puzzle, language: Language) -> String {
    let none = escaped(&puzzle.output.unreachable);
    let one = match &puzzle.output.route {
        Some(found) => {
            let found = escaped(found);
            say!(
                language,
                "“{none}”, or “{found}”, a number and a word of L, R, U and D,",
                "“{none}”，或者“{found}”、一个整数和一串 L、R、U、D"
            )
        }
        None if none.parse::<i64>().is_ok() => say!(language, "one integer", "一个整数"),
        None => {
            say!(language, "one integer, or exactly “{none}”,", "一个整数，或者一字不差的“{none}”")
        }
    };
    if puzzle.input.cases == Cases::One {
        return one;
    }
    say!(language, "{one} on a line for each case,", "{one}，每组一行")
}

/// An output's lines one under the other, to follow a label of ten columns.
fn column(output: &str) -> String {
    let lines = output.lines().map(str::trim_ascii).filter(|line| !line.is_empty());
    let shown = lines.map(|line| format!("{}{}", escaped(head(line)), ellipsis(line)));
    shown.collect::<Vec<_>>().join("\n          ")
}

fn ellipsis(text: &str) -> &'static str {
    if head(text).len() < text.len() { "…" } else { "" }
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

pub fn head(text: &str) -> &str {
    text.char_indices().nth(SHOWN_CHARS).map_or(text, |(index, _)| &text[..index])
}
