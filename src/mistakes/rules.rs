//! Mistakes in the rules, the input or the output. They print the same however the loop is written.

use super::row::Row;
use crate::{
    maze::End,
    puzzle::{Effect, Tile},
    rules::Change,
};

pub static CLOSED_START: Row = Row::changed(Change {
    avoids: Some(|grid, cell| grid.is_end(End::Start, cell)),
    ..Change::NONE
});

pub static COUNTS_STEPS: Row = Row::changed(Change {
    prints: |puzzle, _, time| puzzle.score(Some(time)).map(|_| time),
    ..Change::NONE
});

pub static ACCEPTS_LIMIT: Row = Row::changed(Change {
    prints: |puzzle, _, time| {
        let limit = puzzle.output.below.map(|index| puzzle.input.parameters[index].value);
        puzzle.score(Some(time)).or(limit.filter(|&limit| limit == time + puzzle.output.add))
    },
    ..Change::NONE
});

pub static WALLED_START: Row = Row::changed(Change { starts_on: |_, _| true, ..Change::NONE });

pub static LAST_START: Row = Row::changed(Change {
    starts_on: |grid, cell| grid.ends(End::Start).last() == Some(&cell),
    ..Change::NONE
});

pub static FOUR_NEIGHBOURS: Row =
    Row::changed(Change { tries: |(down, across)| down == 0 || across == 0, ..Change::NONE });

pub static NO_UP_LEFT: Row =
    Row::changed(Change { tries: |offset| offset != (-1, -1), ..Change::NONE });

pub static NEVER_SHUTS: Row = Row::changed(Change {
    reads_as: |puzzle, tile| {
        if matches!(puzzle.tile(tile).effects[..], [Effect::Is(0)]) { Tile::GROUND } else { tile }
    },
    ..Change::NONE
});

pub static SWAPPED_HEADER: Row = Row::changed(Change {
    reshaped: true,
    padded: true,
    avoids: Some(Change::is_past_swapped_size),
    stops_on: Some(|grid, node| grid.is_end(End::Target, Change::unshaped(grid, node.cell))),
    ..Change::NONE
});

pub static OPTIONAL_TELEPORT: Row = Row::changed(Change { may_skip_warps: true, ..Change::NONE });
