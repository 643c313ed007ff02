//! A *trap* is a small maze that a mistake gets wrong. Walled in around one end of a larger maze,
//! with its other end as the only door, it usually makes the larger one go wrong too.

use super::goal::Goal;
use crate::{
    generate::{hunt::placement, random::Random},
    maze::{Cell, End, Grid, Size},
    mistakes::counterexample,
    puzzle::Tile,
    work::OutOfMemory,
};

/// Random mazes to try before starting from the mistake's own.
const DRAWS: u32 = 600;
/// Random changes to try on that one, so that each seed has its own.
const CHANGES: u32 = 12;

/// A trap with this end in a corner if possible, since a maze's end may be in one.
pub(super) async fn find(
    maze: &Grid,
    end: End,
    goal: &mut Goal,
    random: &mut Random,
) -> Result<Option<Grid>, OutOfMemory> {
    let (puzzle, mut own) = (maze.puzzle(), goal.without_switches());
    let mut found = None;
    for _ in 0..DRAWS {
        let [rows, columns] = [1, 2].map(|least| (least + random.below(3)) as usize);
        let Some(size) = Size::new(rows, columns).filter(|size| size.area() > 1) else { continue };
        let (corner, other) = (Cell::default(), random.cell(size));
        let (start, target) = if end == End::Start { (corner, other) } else { (other, corner) };
        let tiles = (0..size.area()).map(|_| random.tile(puzzle)).collect();
        if let Some(trap) = Grid::new(puzzle, size, tiles, start, target)
            && own.is_met(&trap).await?
        {
            found = Some(trap);
            break;
        }
    }
    if found.is_none()
        && let Some(mut trap) = goal.mistake().and_then(|mistake| counterexample(puzzle, mistake))
    {
        for _ in 0..CHANGES {
            let cell = random.cell(trap.size());
            if let Some(old) = trap.paint(cell, random.tile(puzzle))
                && !own.is_met(&trap).await?
            {
                trap.paint(cell, old);
            }
        }
        found = Some(trap);
    }
    goal.spent += own.spent;
    Ok(found)
}

/// The maze with a trap laid over one end, turned at random. `None` if it doesn't fit that way.
pub(super) fn lay(maze: &Grid, trap: &Grid, end: End, random: &mut Random) -> Option<Grid> {
    let puzzle = maze.puzzle();
    let wall = puzzle.tiles().find(|&tile| puzzle.tile(tile).is_wall)?;
    let place = placement(trap.end(end), maze.end(end), random);
    if !trap.size().cells().all(|cell| maze.size().contains(place(cell))) {
        return None;
    }
    let outside = |cell: Cell| {
        let around = cell.neighbours().into_iter();
        around.filter(|&next| !trap.size().contains(next)).map(place)
    };

    let mut laid = maze.clone();
    for (cell, &tile) in trap.size().cells().zip(trap.tiles()) {
        laid.paint(place(cell), tile);
        for next in outside(cell) {
            laid.paint(next, wall);
        }
    }
    // What the door and its porch hold decides the layer in which the trap is entered or left.
    let door = trap.end(if end == End::Start { End::Target } else { End::Start });
    let mut open_tile =
        || Some(random.tile(puzzle)).filter(|&tile| tile != wall).unwrap_or(Tile::GROUND);
    laid.paint(place(door), open_tile());
    for porch in outside(door) {
        laid.paint(porch, open_tile());
    }
    Some(laid)
}
