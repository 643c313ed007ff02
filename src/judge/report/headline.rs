//! A report's first sentence.

use crate::{
    judge::trial::{Trial, Verdict},
    language::{Language, Words, words},
    puzzle::{Cases, Puzzle},
    say,
};

/// Where a report is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A headline there begins with the verdict's id, for scripts.
    Terminal,
    Page,
}

/// The circumstances of a run.
#[derive(Clone, Copy, Debug)]
pub struct Occasion {
    pub place: Place,
    /// The test's number and how many there were. `None` for a maze of the user's.
    pub test: Option<(usize, usize)>,
    /// The time limit.
    pub seconds: f64,
    /// The number of a maze's first row and column.
    pub first_number: u32,
}

pub fn passed(tests: usize, place: Place) -> Words<String> {
    match place {
        Place::Terminal => {
            words!("passed: {tests} of {tests} tests.", "passed：{tests} 个测试全部通过。")
        }
        Place::Page => words!("Passed all {tests} tests.", "{tests} 个测试全部通过。"),
    }
}

/// What a pass doesn't show, with the flags that make the user's compiler catch an overrun.
pub fn no_proof(flags: Option<&str>) -> Words<String> {
    match flags {
        Some(flags) => words!(
            "That is no proof. An array overrun can go unnoticed here and still fail at the judge: for C or C++, compile with {flags} and check again.",
            "这并不能证明程序正确。数组越界在这里可能没有症状，到了评测机上却会出错：C 或 C++ 请加上 {flags} 编译后再检查一次。"
        ),
        None => words!(
            "That is no proof: the judge has other mazes, and may allow less time and memory.",
            "这并不能证明程序正确：评测机用的是别的迷宫，时间和内存限制也可能更严。"
        ),
    }
}

pub fn headline(trial: &Trial, occasion: Occasion, language: Language) -> String {
    let (verdict, puzzle) = (trial.verdict, trial.grid().puzzle());
    let on = match occasion.test {
        Some((test, tests)) => {
            say!(language, "on test {test} of {tests}", "第 {test} 个测试（共 {tests} 个）")
        }
        None => say!(language, "on this maze", "在这个迷宫上"),
    };
    let (id, name) = match verdict {
        Verdict::Passed => ("passed", "Right answer"),
        Verdict::WrongAnswer => ("wrong-answer", "Wrong answer"),
        Verdict::Timeout => ("timeout", "Too slow"),
        Verdict::Crash => ("crash", "Crash"),
        Verdict::BadOutput => ("bad-output", "Wrong output format"),
    };
    let label = match occasion.place {
        Place::Terminal => say!(language, "{id}", "{id}："),
        Place::Page => say!(language, "{name}", ""),
    };
    let (seconds, wanted) = (occasion.seconds, wanted(puzzle, language));
    match verdict {
        Verdict::Passed => say!(language, "{label} {on}.", "{label}{on}答案正确。"),
        Verdict::WrongAnswer => say!(language, "{label} {on}.", "{label}{on}答案错误。"),
        Verdict::Crash => say!(language, "{label} {on}.", "{label}{on}运行出错。"),
        Verdict::Timeout => {
            say!(language, "{label}: over {seconds} s {on}.", "{label}{on}运行超过 {seconds} 秒。")
        }
        Verdict::BadOutput if trial.output.stdout.trim().is_empty() => say!(
            language,
            "{label} {on}. It printed nothing. Print {wanted} to standard output.",
            "{label}{on}没有任何输出。应当输出{wanted}。"
        ),
        Verdict::BadOutput => say!(
            language,
            "{label} {on}. Print {wanted} and nothing else; use stderr for debugging.",
            "{label}{on}输出格式不对。只能输出{wanted}，调试信息请写到 stderr。"
        ),
    }
}

/// What the judge wants printed.
pub fn wanted(puzzle: &Puzzle, language: Language) -> String {
    let none = &puzzle.output.unreachable;
    let one = match &puzzle.output.route {
        Some(found) => say!(
            language,
            "“{none}”, or “{found}”, a number and a word of L, R, U and D,",
            "“{none}”，或者“{found}”、一个整数和一串 L、R、U、D"
        ),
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
