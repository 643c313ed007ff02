//! Seeded mazes of every texture.

use std::sync::Arc;

use crate::{
    generate::{Recipe, Style, generate},
    judge::{answers::answer, dice::Dice},
    maze::{Grid, Size},
    puzzle::Puzzle,
    work::{OutOfMemory, finish},
};

/// A scattered maze draws its symbols from one of these.
const MIXES: [&[u8]; 6] =
    [b"......#~w@", b".#~w@", b"..~w@", b"..........##~~ww@", b"~~ww@", b"....~ww@@"];

/// An answer of -1 hides most bugs, so few of these have it.
pub fn random(
    puzzle: &Arc<Puzzle>,
    dice: &mut Dice,
    (least, most): (u16, u16),
) -> Result<Option<Grid>, OutOfMemory> {
    let may_be_closed = dice.one_in(5);
    loop {
        let rows = dice.between(least, most);
        let columns = dice.between(least.max(if rows == 1 { 2 } else { 1 }), most);
        let size = Size::new(rows.into(), columns.into()).ok_or(OutOfMemory)?;
        let grid = if rows.min(columns) > 8 && dice.one_in(2) {
            styled(dice, size)?
        } else {
            scattered(puzzle, dice, size)?
        };
        if may_be_closed || answer(&grid)? >= 0 {
            return Ok(Some(grid));
        }
    }
}

fn styled(dice: &mut Dice, size: Size) -> Result<Grid, OutOfMemory> {
    let recipe = Recipe {
        style: dice.pick(&Style::APPLESE),
        size,
        density: dice.between(20, 80) as u8,
        seed: dice.any(),
        solvable: true,
    };
    finish(async |progress| generate(recipe, progress).await)
}

fn scattered(puzzle: &Arc<Puzzle>, dice: &mut Dice, size: Size) -> Result<Grid, OutOfMemory> {
    let mix = dice.pick(&MIXES);
    let start = dice.below(size.area());
    let target = (start + 1 + dice.below(size.area() - 1)) % size.area();
    let mut symbols: Vec<u8> = (0..size.area()).map(|_| dice.pick(mix)).collect();
    (symbols[start], symbols[target]) = (b'S', b'T');
    Grid::from_symbols(puzzle, size, &symbols).ok_or(OutOfMemory)
}
