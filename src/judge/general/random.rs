//! Seeded mazes in which the rules matter.

use std::{collections::BTreeSet, sync::Arc};

use super::canvas::Canvas;
use crate::{
    judge::{
        answers::{answer, states},
        dice::Dice,
        sketch::Sketch,
    },
    maze::{Cell, End, Grid, Size, is_well_formed},
    puzzle::{Effect, Parameter, Promise, Puzzle, Tile},
    work::OutOfMemory,
};

/// A puzzle may have few mazes with a route, or none.
const MOST_TRIES: usize = 30;
/// The effort to spend on finding one maze with a route, and on lengthening that route.
const TRYING: usize = 1 << 20;
const HARDENING: usize = 1 << 15;
const MOST_SWAPS: usize = 40;

/// About how many states it is worth to compile a maze's rules and search it.
pub fn effort(grid: &Grid) -> Result<usize, OutOfMemory> {
    let area = grid.size().area();
    Ok(states(grid)? / area * (area + 4 * grid.puzzle().tiles().len()))
}

/// A maze with no route hides most bugs, so few of these have none.
pub fn random(
    puzzle: &Arc<Puzzle>,
    dice: &mut Dice,
    (least, most): (u16, u16),
) -> Result<Option<Grid>, OutOfMemory> {
    let canvas = Canvas::new(puzzle);
    let must_be_open = puzzle.promises(Promise::Solvable);
    let may_be_closed = !must_be_open && dice.one_in(5);
    let (mut closed, mut spent) = (None, 0);
    for _ in 0..MOST_TRIES {
        let size = canvas.size(dice.between(least, most), dice.between(least, most));
        let values = values(puzzle, dice);
        let Some(sketch) = scattered(&canvas, dice, size) else { continue };
        let Some(grid) = canvas.finish(&sketch, &values).filter(is_well_formed) else { continue };
        let (result, effort) = (answer(&grid)?, effort(&grid)?);
        if result >= 0 {
            let swaps = if dice.one_in(2) { MOST_SWAPS.min(HARDENING / effort) } else { 0 };
            let (grid, result) = hardened(&canvas, dice, sketch, (grid, result), swaps)?;
            return Ok(Some(near_its_bound(grid, result as u32, dice)));
        }
        (closed, spent) = (Some(grid), spent + effort);
        if may_be_closed || (spent > TRYING && !must_be_open) {
            break;
        }
    }
    Ok(closed.filter(|_| !must_be_open))
}

/// Mostly low ones, which bind. A bound on the result starts out as high as it goes.
fn values(puzzle: &Puzzle, dice: &mut Dice) -> Vec<u32> {
    let parameters = puzzle.input.parameters.iter().enumerate();
    let value = |(index, parameter): (usize, &Parameter)| {
        let more = dice.pick(&[0, 0, 1, 1, 1, 2, 2, 3, 4, 6, 9, 40]);
        if puzzle.output.below == Some(index) { u32::MAX } else { parameter.limits.start() + more }
    };
    parameters.map(value).collect()
}

/// Often moves the bound on the result to where it just holds, or just fails.
fn near_its_bound(grid: Grid, result: u32, dice: &mut Dice) -> Grid {
    let Some(index) = grid.puzzle().output.below else { return grid };
    let bound = result.saturating_add(dice.pick(&[0, 1, 1, 2, 30, 100]));
    let moved = grid.with_value(index, bound).filter(is_well_formed);
    let may_close = !grid.puzzle().promises(Promise::Solvable);
    moved.filter(|_| may_close || bound > result).unwrap_or(grid)
}

/// Swaps cells as long as the route gets no shorter, which draws keys, doors and detours into it.
fn hardened(
    canvas: &Canvas,
    dice: &mut Dice,
    mut sketch: Sketch,
    mut best: (Grid, i32),
    swaps: usize,
) -> Result<(Grid, i32), OutOfMemory> {
    let (size, values) = (sketch.size(), best.0.puzzle().values());
    for _ in 0..swaps {
        let cells = [(); 2].map(|()| size.cell(dice.below(size.area())));
        let [Some(one), Some(other)] = cells.map(|cell| sketch.get(cell)) else { continue };
        if one == other {
            continue;
        }
        let mut swapped = sketch.clone();
        swapped.set(cells[0], other);
        swapped.set(cells[1], one);
        if let Some(grid) = canvas.finish(&swapped, &values).filter(is_well_formed) {
            let result = answer(&grid)?;
            if result >= best.1 {
                (sketch, best) = (swapped, (grid, result));
            }
        }
    }
    Ok(best)
}

/// `None` if it is too small for what it was to hold.
fn scattered(canvas: &Canvas, dice: &mut Dice, size: Size) -> Option<Sketch> {
    let puzzle = canvas.puzzle;
    let mut mix = vec![canvas.floor; dice.pick(&[2, 4, 4, 8])];
    mix.extend(vec![canvas.barrier; dice.pick(&[0, 1, 1, 2, 2, 3])]);
    let mut items = Vec::new();
    for end in End::BOTH {
        let count = if puzzle.allows_several(end) { dice.pick(&[1, 1, 1, 2, 3]) } else { 1 };
        items.extend(puzzle.symbol(end).iter().flat_map(|&symbol| vec![symbol; count]));
    }
    let in_order = puzzle.promises(Promise::KeysInOrder);
    if in_order {
        let pairs = canvas.keys_and_doors();
        let count = 1 + dice.below(pairs.len().min(size.area() / 4).max(1));
        items.extend(pairs.iter().take(count).flatten());
    }
    let is_placed = |&tile: &Tile| in_order && bit(puzzle, tile).is_some();
    for tile in chosen(canvas, dice, size).into_iter().filter(|tile| !is_placed(tile)) {
        let rule = puzzle.tile(tile);
        let is_key = rule.effects.iter().any(|effect| matches!(effect, Effect::Set(_)));
        if rule.warps {
            items.extend([rule.symbol; 2]);
        } else if is_key || dice.one_in(4) {
            items.extend(vec![rule.symbol; dice.pick(&[1, 1, 2]) + size.area() / 2000]);
        } else {
            mix.extend(vec![rule.symbol; dice.pick(&[1, 1, 2])]);
        }
    }
    let mut sketch = Sketch::new(size.rows(), size.columns(), |_, _| dice.pick(&mix));
    // A corner that may be a wall seldom is, or few mazes would have a route.
    if puzzle.promises(Promise::OpenCorners) || !dice.one_in(8) {
        for end in End::BOTH.into_iter().filter(|&end| puzzle.symbol(end).is_none()) {
            sketch.set(size.cell(end as usize * (size.area() - 1)), canvas.floor);
        }
    }
    let mut taken = BTreeSet::new();
    for &symbol in (items.len() <= size.area()).then_some(&items)? {
        let mut places = std::iter::repeat_with(|| dice.below(size.area()));
        sketch.set(size.cell(places.find(|&place| taken.insert(place))?), symbol);
    }
    // With a ring to cross at the end, it matters in which layer a route gets there.
    if dice.one_in(2) {
        mix.retain(|&symbol| symbol != canvas.floor);
        mix.push(canvas.barrier);
        let target = puzzle.symbol(End::Target).and_then(|symbol| sketch.find(symbol));
        let (target, symbol) = (target.unwrap_or(size.last_cell()), dice.pick(&mix));
        let is_ring = |cell: &Cell| cell.distance(target) == 1 && *cell != Cell::default();
        for cell in size.cells().filter(is_ring).filter(|&cell| !taken.contains(&size.index(cell)))
        {
            sketch.set(cell, symbol);
        }
    }
    Some(sketch)
}

fn bit(puzzle: &Puzzle, tile: Tile) -> Option<u8> {
    puzzle.tile(tile).effects.iter().find_map(|effect| effect.bit())
}

/// A few of the tiles with rules, or nearly all if there are few. A door mostly comes with its key.
fn chosen(canvas: &Canvas, dice: &mut Dice, size: Size) -> Vec<Tile> {
    let (puzzle, others) = (canvas.puzzle, &canvas.others);
    let count = if others.len() <= 4 {
        dice.pick(&[1, 2, 3, 8, 8])
    } else {
        1 + dice.below((size.area() / 8).clamp(1, 4))
    };
    let drawn: Vec<Tile> =
        (0..count).filter(|_| !others.is_empty()).map(|_| dice.pick(others)).collect();
    let is_kin = |tile| {
        let own = bit(puzzle, tile);
        own.is_some() && drawn.iter().any(|&other| bit(puzzle, other) == own)
    };
    let is_chosen = |&tile: &Tile| drawn.contains(&tile) || (is_kin(tile) && !dice.one_in(8));
    others.iter().copied().filter(is_chosen).collect()
}
