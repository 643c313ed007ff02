//! Mistakes in the rules, the input or the output. They print the same however the loop is written.

use super::row::{Row, changed};
use crate::{
    maze::End,
    puzzle::{Effect, Tile},
    rules::Change,
};

pub static CLOSED_START: Row = changed! {
    avoids: Some(|grid, cell| grid.is_end(End::Start, cell)),
};

pub static COUNTS_STEPS: Row = changed! {
    prints: |puzzle, _, time| puzzle.score(Some(time)).map(|_| time),
};

pub static ACCEPTS_LIMIT: Row = changed! {
    prints: |puzzle, _, time| {
        let limit = puzzle.output.below.map(|index| puzzle.input.parameters[index].value);
        puzzle.score(Some(time)).or(limit.filter(|&limit| limit == time + puzzle.output.add))
    },
};

pub static WALLED_START: Row = changed! { starts_on: |_, _| true };

pub static LAST_START: Row = changed! {
    starts_on: |grid, cell| grid.ends(End::Start).last() == Some(&cell),
};

pub static FOUR_NEIGHBOURS: Row = changed! { tries: |(down, across)| down == 0 || across == 0 };

pub static NO_UP_LEFT: Row = changed! { tries: |offset| offset != (-1, -1) };

pub static NEVER_SHUTS: Row = changed! {
    reads_as: |puzzle, tile| {
        if matches!(puzzle.tile(tile).effects[..], [Effect::Is(0)]) { Tile::GROUND } else { tile }
    },
};

pub static SWAPPED_HEADER: Row = changed! {
    reshaped: true,
    padded: true,
    avoids: Some(Change::is_past_swapped_size),
    stops_on: Some(|grid, node| grid.is_end(End::Target, Change::unshaped(grid, node.cell))),
};

pub static OPTIONAL_TELEPORT: Row = changed! { may_skip_warps: true };
