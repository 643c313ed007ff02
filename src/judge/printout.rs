//! Reading what a program printed, in its judge's format.

use crate::puzzle::Puzzle;

/// What was printed for one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// An integer, or the judge's words for no route.
    pub result: String,
    /// Its letters, if the judge wants them and it claims that there is a route.
    pub route: Option<String>,
}

/// `None` if there is anything else in it. Each answer has a line, but the parts of one with a
/// route may be divided by any white space, as its judge allows.
pub fn read(puzzle: &Puzzle, stdout: &str) -> Option<Vec<Answer>> {
    let output = &puzzle.output;
    let split = |text| pieces(text, output.route.is_some());
    let (all, unreachable) = (split(stdout), split(&output.unreachable));
    let found = output.route.as_deref().map_or(Vec::new(), split);
    let (mut rest, mut answers) = (all.as_slice(), Vec::new());
    while !rest.is_empty() {
        if let Some([result, after @ ..]) = rest.strip_prefix(found.as_slice())
            && integer(result).is_some()
        {
            rest = after;
            let route = output.route.as_ref().map(|_| {
                let has_ended = rest.starts_with(&found) || rest.starts_with(&unreachable);
                let letters = if has_ended { None } else { rest.split_off_first() };
                letters.map_or(String::new(), |&letters| letters.to_owned())
            });
            answers.push(Answer { result: (*result).to_owned(), route });
        } else {
            rest = rest.strip_prefix(unreachable.as_slice())?;
            answers.push(Answer { result: output.unreachable.clone(), route: None });
        }
    }
    Some(answers)
}

/// The lines that are not blank, trimmed.
pub fn lines(text: &str) -> Vec<&str> {
    pieces(text, false)
}

fn pieces(text: &str, are_words: bool) -> Vec<&str> {
    let divides = |symbol: char| symbol == '\n' || (are_words && symbol.is_ascii_whitespace());
    text.split(divides).map(str::trim_ascii).filter(|piece| !piece.is_empty()).collect()
}

/// One integer as a judge would accept it: `+18` and `018` are not.
pub fn integer(text: &str) -> Option<i64> {
    text.parse().ok().filter(|number: &i64| number.to_string() == text)
}
