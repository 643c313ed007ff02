//! Following a printed route through its maze.

use crate::{
    language::{Language, Say},
    maze::{Cell, Direction, Grid},
    puzzle::Refusal,
    rules::{Node, Rules},
    say,
    work::OutOfMemory,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    NotALetter(char),
    Refused(char, Refusal),
    /// The route ends, but not at a target.
    EndsShort,
    /// The route arrives, but with this result and not the one that was printed.
    Miscounted(u64),
}

/// Where a route first goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RouteFault {
    /// How many steps were good, and where they lead.
    pub steps: usize,
    pub cell: Cell,
    pub problem: Problem,
    /// Whether its letters are a route when read from the last to the first.
    pub is_backwards: bool,
}

/// `None` if the letters lead from a start to a target, with the printed result.
pub fn replay(grid: &Grid, letters: &str, result: &str) -> Result<Option<RouteFault>, OutOfMemory> {
    let rules = Rules::plain(grid)?;
    // Of several starts, the one that gets furthest is taken to be meant.
    let fault = |letters: &str| {
        let faults = Rules::starts(grid).map(|start| follow(grid, &rules, start, letters, result));
        faults.collect::<Option<Vec<_>>>()?.into_iter().max_by_key(|fault| fault.steps)
    };
    Ok(fault(letters).map(|found| {
        let is_backwards = fault(&letters.chars().rev().collect::<String>()).is_none();
        RouteFault { is_backwards, ..found }
    }))
}

fn follow(
    grid: &Grid,
    rules: &Rules,
    mut node: Node,
    letters: &str,
    result: &str,
) -> Option<RouteFault> {
    let fault = |steps, node: Node, problem| {
        Some(RouteFault { steps, cell: node.cell, problem, is_backwards: false })
    };
    let mut score = u64::from(grid.puzzle().output.add);
    for (steps, letter) in letters.chars().enumerate() {
        let Some(index) = "URDL".find(letter) else {
            return fault(steps, node, Problem::NotALetter(letter));
        };
        let mut made = Err(Refusal::Closed);
        rules.moves(grid, node, |next| {
            if next.direction == Some(Direction::ALL[index]) {
                made = next.cost.map(|cost| (next.to, cost));
            }
        });
        match made {
            Ok((to, cost)) => (node, score) = (to, score + u64::from(cost)),
            Err(refusal) => return fault(steps, node, Problem::Refused(letter, refusal)),
        }
    }
    if !rules.is_goal(grid, node) {
        return fault(letters.len(), node, Problem::EndsShort);
    }
    fault(letters.len(), node, Problem::Miscounted(score)).filter(|_| score.to_string() != result)
}

impl Say for RouteFault {
    fn say(&self, language: Language) -> String {
        self.say_counting_from(1, language)
    }

    fn say_counting_from(&self, first: u32, language: Language) -> String {
        let (steps, step) = (self.steps, self.steps + 1);
        let (row, column) = (u32::from(self.cell.row) + first, u32::from(self.cell.column) + first);
        let mut text = match self.problem {
            Problem::NotALetter(letter) => say!(
                language,
                "Step {step} of the route is {letter:?}, which is not L, R, U or D.",
                "路线的第 {step} 步是 {letter:?}，不是 L、R、U、D 之一。"
            ),
            Problem::Refused(letter, refusal) => {
                let what = match refusal {
                    Refusal::OffGrid => say!(language, "leaves the maze", "走出了迷宫"),
                    Refusal::Wall => say!(language, "runs into a wall", "撞到了墙"),
                    _ => say!(language, "is against the rules", "违反了规则"),
                };
                say!(
                    language,
                    "Step {step} of the route, {letter} from row {row}, column {column}, {what}.",
                    "路线的第 {step} 步从第 {row} 行第 {column} 列走 {letter}，{what}。"
                )
            }
            Problem::EndsShort if steps == 0 => {
                say!(language, "The route's letters are missing.", "没有输出路线的字母。")
            }
            Problem::EndsShort => say!(
                language,
                "The route ends at row {row}, column {column}, which is not the target.",
                "路线停在第 {row} 行第 {column} 列，那里不是终点。"
            ),
            Problem::Miscounted(score) => say!(
                language,
                "The route comes to {score}, but another number is printed before it.",
                "按这条路线算出来是 {score}，但它前面输出的是另一个数。"
            ),
        };
        if self.is_backwards {
            text += &say!(
                language,
                " Read backwards it does arrive: reverse the letters after tracing them from the target.",
                "把它倒过来就能走到终点：从终点回溯得到的字母要先反转再输出。"
            );
        }
        text
    }
}
