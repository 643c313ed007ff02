//! Mistakes in the rules.

use crate::{
    mistakes::row::{Row, changed},
    puzzle::applese::{ITEM, LAVA, POOL, WATER},
    rules::{Change, MoveKind},
};

pub static FORCED_SWITCH: Row = changed! {
    pays: |kind, tile, cost| (tile != ITEM || kind != MoveKind::Step).then_some(cost),
};

pub static FREE_SWITCH: Row = changed! { pays: |kind, _, _| Some(kind.has_step().into()) };

pub static WATER_TARGET: Row = changed! { ends_in: |layer| layer == WATER };

pub static SWAPPED_TERRAIN: Row = changed! {
    reads_as: |puzzle, tile| match tile {
        POOL if LAVA.index() < puzzle.tiles().len() => LAVA,
        LAVA => POOL,
        other => other,
    },
};

pub static SWAPPED_SIZE: Row = changed! { avoids: Some(Change::is_past_swapped_size) };
