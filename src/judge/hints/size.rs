//! A program that has too little room for a large maze.

use super::lab::{Found, Lab, followed_by, mentions};
use crate::{
    judge::{
        answers::{answer, states},
        error::Stop,
        general::{Shape, drawn},
        source::SourceLanguage,
        trial::{Ending, Verdict},
    },
    language::words,
    maze::Grid,
    puzzle::Promise,
};

const OVERFLOWS: [&str; 6] = [
    "stack overflow",
    "stack-overflow",
    "overflowed its stack",
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack size",
];
const WINDOWS_OVERFLOW: u32 = 0xC000_00FD;
/// No recursion that enters each state once overflows on fewer. Python allows 1,000 calls.
const DEEP: usize = 300;
/// A wrong search doesn't pass a corridor of this length and then fail a longer one.
const SHORT_CORRIDOR: u16 = 4;
/// The same for the side of a square, which has room for one of each tile.
const SMALL_SQUARE: u16 = 8;

/// The system, the runtime or a sanitizer says so.
pub fn stack_overflow(lab: &Lab) -> Found {
    let output = &lab.failure.output;
    let is_said = match &output.ending {
        Ending::Aborted(cause) => mentions(cause, &OVERFLOWS),
        Ending::Exited(status) => *status as u32 == WINDOWS_OVERFLOW,
        Ending::TimedOut | Ending::Flooded => false,
    };
    // An exception in a thread leaves the exit status at 0, with nothing printed.
    let has_died = lab.failure.verdict == Verdict::Crash || output.stdout.trim().is_empty();
    if !(is_said || has_died && mentions(&output.stderr, &OVERFLOWS)) {
        return Ok(None);
    }
    let is_small = states(lab.failure.grid())? < DEEP;
    let remedy = match lab.language() {
        Some(SourceLanguage::Python | SourceLanguage::Java) if is_small => words!(
            "On a maze this small, a recursion never ends: mark a state before going on from it.",
            "迷宫这么小也会溢出，说明递归停不下来：先标记状态，再从它往下走。"
        ),
        _ if is_small => words!(
            "On a maze this small, either a recursion never ends, or a large array is declared inside a function and should be global.",
            "迷宫这么小也会溢出，要么是递归停不下来，要么是在函数里开了大数组，应该改成全局变量。"
        ),
        Some(SourceLanguage::Python) => words!(
            "A recursion can go as deep as there are states, and Python allows only 1,000 calls unless sys.setrecursionlimit raises that. Search with a deque and a loop instead.",
            "递归的深度可以和状态数一样大，而 Python 默认只允许 1000 层（可用 sys.setrecursionlimit 调高）。请改用 deque 加循环来搜索。"
        ),
        _ => words!(
            "A recursion can go as deep as there are states. Search with a queue and a loop instead, and keep large arrays out of functions.",
            "递归的深度可以和状态数一样大。请改用队列加循环来搜索，大数组也不要开在函数里。"
        ),
    };
    Ok(Some(followed_by(&words!("The program overflows its stack.", "程序栈溢出了。"), &remedy)))
}

/// The failing maze is large, and plain mazes of one shape pass up to some size and fail past it.
pub async fn size(lab: &mut Lab<'_>) -> Found {
    if lab.failure.verdict == Verdict::Timeout {
        return Ok(None);
    }
    let (size, [rows, columns]) = (lab.failure.grid().size(), &lab.puzzle.input.limits);
    let (most_rows, most_columns) = (rows.end(), columns.end());
    if !lab.puzzle.promises(Promise::Square) {
        let sides = (SHORT_CORRIDOR, size.rows());
        if let Some(pair) = threshold(lab, Shape::Field, sides, |side| [side, 1]).await? {
            let [good, bad] = pair.map(|grid| grid.size().rows());
            return Ok(Some(words!(
                "The program fails only past a number of rows: it passes an empty corridor of {good} rows, and fails one of {bad}. The judge has up to {most_rows}, so look for an array or a number that is too small.",
                "程序只在行数较多时出错：{good} 行的空走廊能通过，{bad} 行就不行了。评测数据最多有 {most_rows} 行，请检查是不是有数组或数值开小了。"
            )));
        }
        let sides = (SHORT_CORRIDOR, size.columns());
        if let Some(pair) = threshold(lab, Shape::Field, sides, |side| [1, side]).await? {
            let [good, bad] = pair.map(|grid| grid.size().columns());
            return Ok(Some(words!(
                "The program fails only past a number of columns: it passes an empty corridor of {good} columns, and fails one of {bad}. The judge has up to {most_columns}, so look for an array or a number that is too small.",
                "程序只在列数较多时出错：{good} 列的空走廊能通过，{bad} 列就不行了。评测数据最多有 {most_columns} 列，请检查是不是有数组或数值开小了。"
            )));
        }
    }
    if size.area() <= usize::from(SMALL_SQUARE).pow(2) {
        return Ok(None);
    }
    // Twice the side, since a plain maze may have fewer states or a shorter route than the failing one.
    let sides = (SMALL_SQUARE, 2 * size.area().isqrt() as u16);
    for shape in [Shape::Field, Shape::Furnished, Shape::Sealed, Shape::Snake] {
        let Some(pair) = threshold(lab, shape, sides, |side| [side, side]).await? else { continue };
        let [good, bad] =
            pair.each_ref().map(|it| format!("{}×{}", it.size().rows(), it.size().columns()));
        return Ok(Some(if matches!(shape, Shape::Snake) {
            let [short, long] = [answer(&pair[0])?, answer(&pair[1])?];
            words!(
                "The program fails only past a length of route: it passes a winding corridor of {good} whose answer is {short}, and fails one of {bad} whose answer is {long}. Look for an “infinity” or a type that is too small, or a recursion that goes too deep.",
                "程序只在路线很长时出错：{good}、答案为 {short} 的蛇形走廊能通过，{bad}、答案为 {long} 的就不行了。请检查“无穷大”或数据类型是不是太小，递归是不是太深。"
            )
        } else {
            words!(
                "The program fails only past a number of states: it passes an open maze of {good}, and fails one of {bad}. The judge has up to {most_rows}×{most_columns}, so look for an array that is too small, above all one that serves as the queue.",
                "程序只在状态较多时出错：{good} 的空旷迷宫能通过，{bad} 的就不行了。评测数据最大是 {most_rows}×{most_columns}，请检查数组是不是开小了，尤其是用作队列的数组。"
            )
        }));
    }
    Ok(None)
}

/// The largest maze of a shape that passes and the smallest that fails, as near as there is time for.
/// `None` unless it fails at the high side and passes at the low one.
async fn threshold(
    lab: &mut Lab<'_>,
    shape: Shape,
    (mut low, mut high): (u16, u16),
    sides: fn(u16) -> [u16; 2],
) -> Result<Option<[Grid; 2]>, Stop> {
    let value = lab.failure.grid().puzzle().values().into_iter().min().unwrap_or_default();
    let puzzle = lab.puzzle;
    let draw = |side| drawn(puzzle, (shape, 0), sides(side), value);
    let (true, Some(mut good), Some(mut bad)) = (low < high, draw(low)?, draw(high)?) else {
        return Ok(None);
    };
    if lab.passes(&bad).await? || !lab.passes(&good).await? {
        return Ok(None);
    }
    while high - low > 1 && lab.seconds_left > 0.0 {
        let middle = low.midpoint(high);
        let Some(grid) = draw(middle)? else { break };
        if lab.passes(&grid).await? {
            (low, good) = (middle, grid);
        } else {
            (high, bad) = (middle, grid);
        }
    }
    Ok(Some([good, bad]))
}
