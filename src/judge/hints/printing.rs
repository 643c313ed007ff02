//! A program that prints more than the answer, or less.

use super::lab::{Found, Lab, followed_by, would_pass};
use crate::{
    judge::{
        answers::{answer, right_output},
        general::{Shape, drawn},
        printout::{lines, read},
        source::SourceLanguage,
        trial::{Ending, Trial, Verdict},
    },
    language::words,
    work::OutOfMemory,
};

/// Where an answer may lie among other output.
#[derive(Clone, Copy)]
enum Place {
    FirstLines,
    LastLines,
    /// The lines that are in the judge's format.
    Apart,
    /// After a label or a prompt on the last line.
    LastWord,
}

impl Place {
    fn has_answer(self, Trial { cases, output, .. }: &Trial) -> Result<bool, OutOfMemory> {
        let mut printed = lines(&output.stdout);
        let count = lines(&right_output(cases)?).len().min(printed.len());
        match self {
            Self::FirstLines => printed.truncate(count),
            Self::LastLines => printed = printed.split_off(printed.len() - count),
            Self::Apart => printed.retain(|line| read(cases[0].puzzle(), line).is_some()),
            Self::LastWord => {
                let divides = |it: char| !it.is_ascii_alphanumeric() && it != '-';
                printed =
                    printed.pop().and_then(|it| it.rsplit(divides).next()).into_iter().collect();
            }
        }
        would_pass(cases, printed.join("\n"))
    }
}

/// The right answer is in the same place of its output on the failing maze, and on most of several
/// others. Among many numbers, one maze's answer would be there by chance.
pub async fn debug_output(lab: &mut Lab<'_>) -> Found {
    if lab.failure.verdict != Verdict::BadOutput || lab.failure.output.ending == Ending::Flooded {
        return Ok(None);
    }
    let mut places = Vec::new();
    for place in [Place::FirstLines, Place::LastLines, Place::Apart, Place::LastWord] {
        if place.has_answer(lab.failure)? {
            places.push((place, 0));
        }
    }
    for grid in lab.varied(if places.is_empty() { 0 } else { 5 }) {
        let trial = lab.trial(grid).await?;
        for (place, count) in &mut places {
            *count += usize::from(place.has_answer(&trial)?);
        }
    }
    if !places.iter().any(|&(_, count)| count >= 3) {
        return Ok(None);
    }
    let stderr = match lab.language() {
        Some(SourceLanguage::C) => "fprintf(stderr, …)",
        Some(SourceLanguage::Cpp) => "cerr / fprintf(stderr, …)",
        Some(SourceLanguage::Python) => "print(…, file=sys.stderr)",
        Some(SourceLanguage::Java) => "System.err.println(…)",
        None => "stderr",
    };
    Ok(Some(words!(
        "The right answer is there, but among other output, and a judge reads all of it. Print the answer once, with no prompt or label, and remove debugging lines or write them with {stderr}.",
        "正确答案已经输出了，但夹在别的内容里，而评测机会比较全部输出。答案只输出一次，不要加提示语；调试信息请删掉，或改用 {stderr} 输出。"
    )))
}

/// It prints nothing on mazes with no route, and is right on one that has a route.
pub async fn silent_no_route(lab: &mut Lab<'_>) -> Found {
    let is_silent = |Trial { output, .. }: &Trial| {
        output.ending == Ending::Exited(0) && output.stdout.trim().is_empty()
    };
    if !is_silent(lab.failure) {
        return Ok(None);
    }
    let sealed = drawn(lab.puzzle, (Shape::Sealed, 0), [5, 5], 0)?;
    let mut closed = lab.mazes(|_, answer| answer < 0);
    for grid in sealed.iter().chain([lab.failure.grid()]) {
        if answer(grid)? < 0 {
            closed.push(grid);
        }
    }
    let (mut is_so, mut is_ever_right) = (closed.len() > 1, false);
    for grid in closed.into_iter().take(2) {
        is_so = is_so && is_silent(&lab.trial(grid).await?);
    }
    for grid in lab.mazes(|_, answer| answer > 0).into_iter().take(if is_so { 4 } else { 0 }) {
        is_ever_right = is_ever_right || lab.passes(grid).await?;
    }
    let none = &lab.puzzle.output.unreachable;
    let symptom = words!(
        "The program prints nothing when it finds no route.",
        "找不到路线时，程序什么也没有输出。"
    );
    let remedy = words!(
        "Once the queue is empty it must print “{none}”.",
        "队列空了还没到终点，就要输出“{none}”。"
    );
    Ok(is_ever_right.then(|| followed_by(&symptom, &remedy)))
}
