//! A program whose time goes before its search.

use super::lab::{Found, Lab, followed_by};
use crate::{
    judge::{runs::Run, source::SourceLanguage, trial::Verdict},
    language::words,
};

/// Given longer, it passes the smallest maze, but no pass ever took less than half the time limit.
pub async fn slow_start(lab: &mut Lab<'_>) -> Found {
    let limit = lab.failure.output.seconds;
    let is_slow = |lab: &Lab| lab.quickest_pass().map(|seconds| seconds > limit / 2.0);
    let longer = lab.seconds_left.min(3.0 * limit + 2.0);
    if lab.failure.verdict != Verdict::Timeout || is_slow(lab) == Some(false) || longer < limit {
        return Ok(None);
    }
    let smallest = lab.mazes(|_, answer| answer > 0).into_iter().chain([lab.failure.grid()]);
    let smallest = Vec::from_iter(smallest.min_by_key(|grid| grid.size().area()).cloned());
    let trial = lab.run(&smallest, |run: &mut Run| run.own_seconds = Some(longer)).await?;
    if trial.verdict != Verdict::Passed || is_slow(lab) != Some(true) {
        return Ok(None);
    }
    let (time, cells) = ((trial.output.seconds * 1000.0) as u32, trial.grid().size().area());
    let symptom = words!(
        "The program starts slowly: it needs {time} ms even for a maze of {cells} cells, so the time does not go on the search.",
        "程序启动很慢：只有 {cells} 个格子的迷宫也要 {time} 毫秒，可见时间不是花在搜索上。"
    );
    let remedy = match lab.language() {
        Some(SourceLanguage::C | SourceLanguage::Cpp) => words!(
            "Look for a pause such as Sleep or system(\"pause\"), and for huge arrays that are filled whatever the maze's size.",
            "请检查有没有 Sleep、system(\"pause\") 之类的等待，或者不管迷宫多大都要初始化的超大数组。"
        ),
        Some(SourceLanguage::Python) => words!(
            "Look for a heavy import, a sleep, and for huge lists: make them only as large as the maze.",
            "请检查有没有很慢的 import、sleep 或超大的列表：列表按迷宫的实际大小来建。"
        ),
        Some(SourceLanguage::Java) => words!(
            "Compile it with javac first, and make arrays only as large as the maze. Java itself may need a longer time limit.",
            "请先用 javac 编译，数组按迷宫的实际大小来开。Java 本身也可能需要更长的时间限制。"
        ),
        None => words!(
            "Look for a pause, for huge arrays, and for a command that compiles it on every run.",
            "请检查有没有等待、超大的数组，或者命令是不是每次运行都要重新编译。"
        ),
    };
    Ok(Some(followed_by(&symptom, &remedy)))
}
