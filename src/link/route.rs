//! A walk as text: a letter for each step to a side and each switch. Any other move is `M` and the
//! state that it ends in, as in `M3_4_0`, and the choice of a start is `B` and its state.

use std::fmt::Write;

use super::LinkError;
use crate::{
    explain::{Choice, Walk},
    maze::{Cell, Direction, Grid},
    rules::Node,
};

pub type Route = Vec<Choice>;

const LETTERS: [(char, Option<Direction>); 5] = [
    ('U', Some(Direction::Up)),
    ('R', Some(Direction::Right)),
    ('D', Some(Direction::Down)),
    ('L', Some(Direction::Left)),
    ('S', None),
];

pub fn encode_route(route: &[Choice]) -> String {
    let mut text = String::new();
    for &choice in route {
        let (letter, Node { cell, layer }) = match choice {
            Choice::Go(way) => {
                text.extend(LETTERS.iter().find(|known| known.1 == way).map(|known| known.0));
                continue;
            }
            Choice::To(node) => ('M', node),
            Choice::Begin(node) => ('B', node),
        };
        _ = write!(text, "{letter}{}_{}_{layer}", cell.row, cell.column);
    }
    text
}

/// Each choice in turn. `None` stands for one that makes no sense.
pub fn choices_in(mut text: &str) -> impl Iterator<Item = Option<Choice>> {
    std::iter::from_fn(move || {
        let mut characters = text.chars();
        let (letter, rest) = (characters.next()?, characters.as_str());
        if let Some(known) = LETTERS.iter().find(|known| known.0 == letter) {
            text = rest;
            return Some(Some(Choice::Go(known.1)));
        }
        text = rest.trim_start_matches(|next: char| next.is_ascii_digit() || next == '_');
        let node = node_in(&rest[..rest.len() - text.len()]);
        Some(match letter {
            'M' => node.map(Choice::To),
            'B' => node.map(Choice::Begin),
            _ => None,
        })
    })
}

fn node_in(text: &str) -> Option<Node> {
    let mut numbers = text.split('_').map(|number| number.parse().ok());
    let node = Node::new(Cell::new(numbers.next()??, numbers.next()??), numbers.next()??);
    numbers.next().is_none().then_some(node)
}

/// Refuses a route that cannot be walked, since a part of it would pass for the whole.
pub(super) fn decode_route(grid: &Grid, text: &str) -> Result<Route, LinkError> {
    let mut route = Route::new();
    if text.is_empty() {
        return Ok(route);
    }
    let mut walk = Walk::new(grid)?;
    for choice in choices_in(text) {
        match choice {
            Some(choice) if walk.make(grid, choice).is_ok() => route.push(choice),
            _ => return Err(LinkError::BadRoute(route.len() + 1)),
        }
    }
    Ok(route)
}
