//! Mazes at the edges of the judge's limits.

use std::sync::Arc;

use super::{canvas::Canvas, random::random};
use crate::{
    judge::{answers::admits, dice::Dice, sketch::Sketch},
    maze::{Cell, End, Grid, MAX_SIDE, Size},
    puzzle::{Mark, Promise, Puzzle},
    work::OutOfMemory,
};

/// Past this many cells only the most telling shapes are used, so that a check stays quick.
const LARGE: usize = 100_000;
/// A bug that shows at a modest size is quicker to shrink from there.
const MODEST_SIDES: [u16; 3] = [12, 35, 120];

/// Every shape runs from the top left to the bottom right.
#[derive(Clone, Copy)]
pub enum Shape {
    /// The longest route: one corridor, folded.
    Snake,
    /// The most states: open ground with every other tile near the start, and a barred target.
    Sealed,
    /// The same with the way open, so that each state is reached by very many routes.
    Furnished,
    Field,
    /// Nothing but the barrier, which is worth a test where it can be crossed.
    Solid,
    /// Open ground, with a barrier on a corner that is an end.
    Covered(End),
}

impl Shape {
    fn sketch(self, canvas: &Canvas, size: Size) -> Sketch {
        let (puzzle, last) = (canvas.puzzle, size.last_cell());
        let mut sketch = Sketch::new(size.rows(), size.columns(), |row, column| {
            let is_barred = match self {
                Self::Snake => row % 2 == 1 && column != [last.column, 0][usize::from(row / 2 % 2)],
                Self::Sealed => last.row - row < 3 && last.column - column < 3,
                Self::Solid => true,
                Self::Furnished | Self::Field | Self::Covered(_) => false,
            };
            if is_barred { canvas.barrier } else { canvas.floor }
        });
        let is_furnished = matches!(self, Self::Sealed | Self::Furnished);
        if is_furnished {
            furnish(canvas, &mut sketch);
        }
        for (end, cell) in [(End::Start, Cell::default()), (End::Target, last)] {
            let is_covered = matches!(self, Self::Covered(covered) if covered == end);
            let bare = if is_covered { canvas.barrier } else { canvas.floor };
            sketch.set(cell, puzzle.symbol(end).unwrap_or(bare));
        }
        if puzzle.end(End::Target) == Mark::AllKeys {
            lay_last_key(canvas, &mut sketch);
        }
        sketch
    }
}

/// Puts each tile with a rule on the ground, twice if it warps, with room to walk between them.
fn furnish(canvas: &Canvas, sketch: &mut Sketch) {
    let size = sketch.size();
    let copies = |&tile| vec![canvas.symbol(tile); 1 + usize::from(canvas.puzzle.tile(tile).warps)];
    let places = size.cells().filter(|cell| cell.row % 2 == 1 && cell.column % 2 == 1);
    for (cell, symbol) in places.zip(canvas.others.iter().flat_map(copies)) {
        sketch.set(cell, symbol);
    }
}

/// Where there is no target, the first key stands for it. Its door, if one is promised, is put
/// out of the way.
fn lay_last_key(canvas: &Canvas, sketch: &mut Sketch) {
    let (Some(key), size) = (canvas.puzzle.key_for(0), sketch.size()) else { return };
    let (key, mut place) = (canvas.symbol(key), size.last_cell());
    if let Some(cell) = sketch.find(key) {
        sketch.set(cell, canvas.floor);
    }
    if canvas.puzzle.promises(Promise::KeysInOrder)
        && let Some(&[_, door]) = canvas.keys_and_doors().first()
        && sketch.find(door).is_none()
    {
        let spare = sketch.find(canvas.barrier).unwrap_or(place);
        sketch.set(spare, door);
        if spare == place {
            place = size.cell(size.area().saturating_sub(2));
        }
    }
    sketch.set(place, key);
}

/// The mazes that the judge admits, each once.
#[derive(Default)]
struct Admitted(Vec<Grid>);

impl Admitted {
    fn add(&mut self, grid: Option<Grid>) -> Result<(), OutOfMemory> {
        if let Some(grid) = grid
            && !self.0.contains(&grid)
            && admits(&grid)?
        {
            self.0.push(grid);
        }
        Ok(())
    }

    /// With each parameter as near to `value` as the limits allow, but with no bound on the result.
    fn draw(&mut self, canvas: &Canvas, sketch: &Sketch, value: u32) -> Result<(), OutOfMemory> {
        let mut values = vec![value; canvas.puzzle.input.parameters.len()];
        if let Some(bound) = canvas.puzzle.output.below {
            values[bound] = u32::MAX;
        }
        self.add(canvas.finish(sketch, &values))
    }
}

/// A shape at the allowed size nearest to these sides, with each parameter near to `value`, turned
/// some quarters. `None` if the judge would not give it.
pub fn drawn(
    puzzle: &Arc<Puzzle>,
    (shape, turns): (Shape, u8),
    [rows, columns]: [u16; 2],
    value: u32,
) -> Result<Option<Grid>, OutOfMemory> {
    let (canvas, mut mazes) = (Canvas::new(puzzle), Admitted::default());
    mazes.draw(&canvas, &shape.sketch(&canvas, canvas.size(rows, columns)).turned(turns), value)?;
    Ok(mazes.0.pop())
}

/// A maze with many states, but not so many that Python takes long. Its time shows a device's speed.
pub fn heavy_maze(puzzle: &Arc<Puzzle>) -> Result<Option<Grid>, OutOfMemory> {
    drawn(puzzle, (Shape::Furnished, 0), [100, 100], 1)
}

/// The smallest mazes, with the ends either way round, barred, or on a barrier.
pub fn smallest(puzzle: &Arc<Puzzle>) -> Result<Vec<Grid>, OutOfMemory> {
    let (canvas, mut mazes) = (Canvas::new(puzzle), Admitted::default());
    for (shape, rows, columns, turns) in [
        (Shape::Field, 1, 1, 0),
        (Shape::Covered(End::Start), 1, 1, 0),
        (Shape::Field, 1, 2, 0),
        (Shape::Field, 2, 1, 0),
        (Shape::Field, 1, 3, 2),
        (Shape::Field, 3, 1, 2),
        (Shape::Field, 2, 2, 0),
        (Shape::Covered(End::Start), 2, 2, 0),
        (Shape::Covered(End::Target), 2, 2, 0),
    ] {
        mazes.draw(&canvas, &shape.sketch(&canvas, canvas.size(rows, columns)).turned(turns), 0)?;
    }
    // Three barriers lie on the straight way, which a program may take if it has just enough.
    for value in [0, 2, 3] {
        mazes.draw(&canvas, &Shape::Solid.sketch(&canvas, canvas.size(3, 3)), value)?;
    }
    Ok(mazes.0)
}

/// The most telling first.
pub fn extremes(puzzle: &Arc<Puzzle>) -> Result<Vec<Grid>, OutOfMemory> {
    let (canvas, mut mazes, mut dice) = (Canvas::new(puzzle), Admitted::default(), Dice::new(0));
    let largest = canvas.size(MAX_SIDE, MAX_SIDE);
    let open = if puzzle.promises(Promise::Solvable) { Shape::Furnished } else { Shape::Sealed };
    mazes.draw(&canvas, &Shape::Snake.sketch(&canvas, largest), 0)?;
    mazes.draw(&canvas, &open.sketch(&canvas, largest), u32::MAX)?;
    mazes.add(random(puzzle, &mut dice, (MAX_SIDE, MAX_SIDE))?)?;
    for size in [canvas.size(1, MAX_SIDE), canvas.size(MAX_SIDE, 1)] {
        mazes.draw(&canvas, &Shape::Field.sketch(&canvas, size), 0)?;
    }
    // A row that takes the last layer, and one that would take one more.
    if let Some(index) = puzzle.layers_follow {
        let most = *puzzle.input.parameters[index].limits.end() as u16;
        for size in [most + 2, most + 3].map(|columns| canvas.size(1, columns)) {
            mazes.draw(&canvas, &Shape::Solid.sketch(&canvas, size), u32::MAX)?;
        }
    }
    let sizes = std::iter::once(largest).chain(MODEST_SIDES.map(|side| canvas.size(side, side)));
    for size in sizes.filter(|size| size.area() <= LARGE) {
        for shape in [Shape::Furnished, Shape::Solid, Shape::Snake] {
            mazes.draw(&canvas, &shape.sketch(&canvas, size), u32::MAX)?;
        }
        mazes.draw(&canvas, &Shape::Snake.sketch(&canvas, size).turned(2), 1)?;
    }
    Ok(mazes.0)
}
