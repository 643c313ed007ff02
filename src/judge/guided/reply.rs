//! An output that the user has typed or pasted.

use crate::{
    judge::{
        answers::{answer, worded},
        printout::{Answer, integer, read},
        replay::{RouteFault, replay},
        report::wanted,
    },
    language::{Language, Say},
    maze::Grid,
    puzzle::Promise,
    say,
    work::OutOfMemory,
};

#[derive(Clone, Debug)]
pub struct Reply {
    pub grid: Grid,
    /// The number, or the judge's words for no route.
    pub expected: String,
    /// `None` if nothing was printed.
    pub got: Option<String>,
    pub route_fault: Option<RouteFault>,
}

#[derive(Clone, Debug)]
pub enum ReplyError {
    /// It is no output for this maze.
    Unreadable(Grid),
    OutOfMemory(OutOfMemory),
}

impl From<OutOfMemory> for ReplyError {
    fn from(error: OutOfMemory) -> Self {
        Self::OutOfMemory(error)
    }
}

impl Reply {
    /// A number alone will do where the judge also wants a route.
    pub(super) fn read(grid: Grid, text: &str) -> Result<Self, ReplyError> {
        let puzzle = grid.puzzle();
        let text = text.trim_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
        let (got, route) = match read(puzzle, text).as_deref() {
            _ if integer(text).is_some() => (Some(text.to_owned()), None),
            Some([Answer { result, route }]) => (Some(result.clone()), route.clone()),
            // Such a program has no line for a search that finds nothing.
            Some([]) if puzzle.promises(Promise::Solvable) => (None, None),
            _ => return Err(ReplyError::Unreadable(grid)),
        };
        let route_fault = match (route.filter(|letters| !letters.is_empty()), &got) {
            (Some(letters), Some(result)) => replay(&grid, &letters, result)?,
            _ => None,
        };
        Ok(Self { expected: worded(puzzle, answer(&grid)?), got, route_fault, grid })
    }

    pub fn is_right(&self) -> bool {
        self.got.as_ref() == Some(&self.expected) && self.route_fault.is_none()
    }
}

impl Say for Reply {
    fn say(&self, language: Language) -> String {
        let expected = &self.expected;
        match self.route_fault {
            Some(fault) => fault.say(language),
            None if self.is_right() => say!(language, "That is right.", "这个输出是对的。"),
            None => say!(
                language,
                "That is wrong: the answer is “{expected}”.",
                "这个输出不对，正确答案是“{expected}”。"
            ),
        }
    }
}

impl Say for ReplyError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Unreadable(grid) => {
                let wanted = wanted(grid.puzzle(), language);
                say!(
                    language,
                    "The judge wants {wanted} and nothing else. If your program printed this, fix that first.",
                    "评测机只接受{wanted}。如果程序的输出就是这样，请先改正格式。"
                )
            }
            Self::OutOfMemory(error) => error.say(language),
        }
    }
}
