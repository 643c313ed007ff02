//! Mistakes in the rules.

use crate::{
    mistakes::row::Row,
    puzzle::applese::{ITEM, LAVA, POOL, WATER},
    rules::{Change, MoveKind},
};

pub static FORCED_SWITCH: Row = Row::changed(Change {
    pays: |kind, tile, cost| (tile != ITEM || kind != MoveKind::Step).then_some(cost),
    ..Change::NONE
});

pub static FREE_SWITCH: Row =
    Row::changed(Change { pays: |kind, _, _| Some(kind.has_step().into()), ..Change::NONE });

pub static WATER_TARGET: Row =
    Row::changed(Change { ends_in: |layer| layer == WATER, ..Change::NONE });

pub static SWAPPED_TERRAIN: Row = Row::changed(Change {
    reads_as: |puzzle, tile| match tile {
        POOL if LAVA.index() < puzzle.tiles().len() => LAVA,
        LAVA => POOL,
        other => other,
    },
    ..Change::NONE
});

pub static SWAPPED_SIZE: Row =
    Row::changed(Change { avoids: Some(Change::is_past_swapped_size), ..Change::NONE });
