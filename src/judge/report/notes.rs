//! What a report says besides its suspects, hints and fault.

use crate::{
    judge::{
        diagnose::{Diagnosis, Flaky},
        trial::{Ending, Trial},
    },
    language::{Say, Words, words},
    maze::{End, Grid},
    puzzle::{Mark, Tile},
};

/// `has_fault` is whether the report names a place in the program. `first` is the number of the
/// maze's first row and column.
pub fn remark(diagnosis: &Diagnosis, has_fault: bool, first: u32) -> Option<Words<String>> {
    let Diagnosis { trial, suspects, hints, .. } = diagnosis;
    let is_unexplained = suspects.is_empty() && hints.is_empty() && !has_fault;
    Some(if !diagnosis.is_admitted {
        words!(
            "The judge would never give this maze: it is past the limits, or breaks a promise of the statement. A right program may fail on it.",
            "评测机不会给出这个迷宫：它超出了数据范围，或者不满足题目的保证。正确的程序在它上面也可能出错。"
        )
    } else if let Some(flaky) = diagnosis.flaky {
        flaky.words()
    } else if let Some(fault) = trial.route_fault.filter(|_| trial.cases.len() == 1) {
        Words::of(|language| fault.say_counting_from(first, language))
    } else if is_unexplained && has_only_a_bad_status(trial) {
        words!(
            "The answer is right, but a judge takes any exit status other than 0 for a crash. End with status 0, as return 0 does in main.",
            "答案是对的，但只要退出码不是 0，评测机就判为运行错误。请让程序以 0 退出，例如在 main 里 return 0。"
        )
    } else if is_unexplained {
        words!(
            "The cause is unknown: the program behaves like none of the known mistakes.",
            "原因未知：程序的表现与已知的错误写法都不一致。"
        )
    } else if suspects.len() > 1 {
        words!(
            "These print the same on every maze that was tried, so it may be any one of them.",
            "这几种错误在试过的所有迷宫上输出都相同，可能是其中任何一种。"
        )
    } else {
        return None;
    })
}

/// A small status is the program's own choice, where a fault on Windows has a negative one.
fn has_only_a_bad_status(Trial { output, expected, .. }: &Trial) -> bool {
    matches!(output.ending, Ending::Exited(1..=255))
        && output.stderr.is_empty()
        && output.stdout.trim() == expected
}

impl Flaky {
    pub fn words(self) -> Words<String> {
        let Self { failures, runs } = self;
        words!(
            "The program fails at random: in {failures} of {runs} runs on this same maze, so the maze may not be the cause. Look for an uninitialised variable, an array overrun, random numbers, or the order of a hash set.",
            "程序的出错是随机的：在同一个迷宫上运行 {runs} 次，出错 {failures} 次，所以问题未必在这个迷宫。请检查未初始化的变量、数组越界、随机数，以及哈希集合的遍历顺序。"
        )
    }
}

/// A user's own file may allow more than the judge that it describes.
pub fn doubt(grid: &Grid) -> Option<Words<String>> {
    let puzzle = grid.puzzle();
    let is_covered =
        |(end, cell)| puzzle.end(end) == Mark::Corner && grid.tile(cell) != Some(Tile::GROUND);
    puzzle.source.as_ref()?;
    if End::BOTH.iter().any(|&end| grid.ends(end).len() > 1) {
        Some(words!(
            "If the judge never has several starts or goals, put single = true under [rules] in the puzzle file.",
            "如果原题不会有多个起点或终点，请在谜题文件的 [rules] 下加上 single = true。"
        ))
    } else {
        grid.all_ends().any(is_covered).then(|| words!(
            "If the judge always leaves the two corners open, put promises = [\"open-corners\"] under [input] in the puzzle file.",
            "如果原题保证两个角都是空地，请在谜题文件的 [input] 下加上 promises = [\"open-corners\"]。"
        ))
    }
}
