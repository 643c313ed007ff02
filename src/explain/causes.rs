//! Why a maze has no answer, beyond the cells that stand in the way.

use serde::Serialize;

use crate::{
    maze::{Cell, Grid},
    puzzle::{Effect, Tile},
    search::{answer, least_time},
    work::{OutOfMemory, Progress},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Causes {
    pub walled_start: bool,
    /// A door in the way, and the key that it needs and the maze lacks.
    pub keyless: Option<(Tile, Tile)>,
    /// A parameter, and a larger value of it with which there is an answer.
    pub parameter: Option<(usize, u32)>,
}

impl Causes {
    /// For a maze without an answer, and the cells that were found to be in its way.
    pub async fn find(
        grid: &Grid,
        cells: &[Cell],
        progress: &Progress,
    ) -> Result<Self, OutOfMemory> {
        let (puzzle, present) = (grid.puzzle(), grid.tiles_present());
        let lacking = |&effect| {
            let Effect::Has(bit) = effect else { return None };
            let sets = |tile| {
                present.contains(tile) && puzzle.tile(tile).effects.contains(&Effect::Set(bit))
            };
            puzzle.key_for(bit).filter(|_| !puzzle.tiles().any(sets))
        };
        let keyless = |door| Some((door, puzzle.tile(door).effects.iter().find_map(lacking)?));
        Ok(Self {
            walled_start: grid.is_wall(grid.start()),
            keyless: cells.iter().filter_map(|&cell| grid.tile(cell)).find_map(keyless),
            parameter: better_parameter(grid, progress).await?,
        })
    }
}

async fn better_parameter(
    grid: &Grid,
    progress: &Progress,
) -> Result<Option<(usize, u32)>, OutOfMemory> {
    let puzzle = grid.puzzle();
    if let Some(index) = puzzle.output.below.filter(|&index| Some(index) != puzzle.layers_follow)
        && let Some(time) = least_time(grid, progress).await?
    {
        return Ok(Some((index, time + puzzle.output.add + 1)));
    }
    let Some(index) = puzzle.layers_follow else { return Ok(None) };
    // Doubling finds a value that serves, and halving the gap then the least. A route needs no more
    // of a thing that is used up than the maze has cells.
    let most = grid.most_value(index).min(grid.size().area() as u32);
    let (mut fails, mut serves) = (puzzle.input.parameters[index].value, None);
    while fails < serves.map_or(most, |serves| serves - 1) {
        let value = serves.map_or((2 * fails + 1).min(most), |serves: u32| serves.midpoint(fails));
        if answer(&grid.with_value(index, value).ok_or(OutOfMemory)?, progress).await?.is_some() {
            serves = Some(value);
        } else {
            fails = value;
        }
    }
    Ok(serves.map(|value| (index, value)))
}
