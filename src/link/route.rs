//! A walk's moves in a link: a letter for each.

use super::LinkError;
use crate::{
    explain::Walk,
    maze::{Direction, Grid},
};

/// A step to a side, or with no direction a switch.
pub type Route = Vec<Option<Direction>>;

const LETTERS: [(char, Option<Direction>); 5] = [
    ('U', Some(Direction::Up)),
    ('R', Some(Direction::Right)),
    ('D', Some(Direction::Down)),
    ('L', Some(Direction::Left)),
    ('S', None),
];

pub(super) fn encode_route(route: &[Option<Direction>]) -> String {
    let letter = |&made| LETTERS.iter().find(|known| known.1 == made).map(|known| known.0);
    route.iter().filter_map(letter).collect()
}

/// Refuses a route that cannot be walked, since a part of it would pass for the whole.
pub(super) fn decode_route(grid: &Grid, letters: &str) -> Result<Route, LinkError> {
    let mut route = Route::new();
    if letters.is_empty() {
        return Ok(route);
    }
    let mut walk = Walk::new(grid)?;
    for letter in letters.chars() {
        match LETTERS.iter().find(|known| known.0 == letter) {
            Some(&(_, made)) if walk.go(grid, made).is_ok() => route.push(made),
            _ => return Err(LinkError::BadRoute(route.len() + 1)),
        }
    }
    Ok(route)
}
