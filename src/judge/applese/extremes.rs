//! Mazes that take one quantity as far as the judge's limits let it go.

use crate::{
    judge::sketch::Sketch,
    maze::{Cell, Direction, Grid},
    puzzle::applese,
};

const SIDE: u16 = 100;
const LAST: u16 = SIDE - 1;

/// The most telling first.
pub fn extremes() -> Vec<Grid> {
    let (widest, rim) = (widest(), rim(SIDE, SIDE));
    let mut sketches = vec![
        longest(SIDE),
        field(SIDE, b'.'),
        widest.clone(),
        most_switches(SIDE),
        sealed(SIDE, b'@'),
        line(),
        line().turned(1),
        rim.clone(),
        field(SIDE, b'@').turned(2),
        Sketch::written("S#T"),
        Sketch::written("S@~w~T"),
        sealed(7, b'.'),
        widest.turned(2),
        rim.turned(2),
        line().turned(2),
        line().turned(3),
        widest.turned(1),
        widest.turned(3),
        rim.turned(1),
        rim.turned(3),
        longest(SIDE).turned(2),
        sealed(SIDE, b'.').turned(2),
        self::rim(SIDE, 3),
        self::rim(3, SIDE),
        self::rim(LAST, SIDE),
        self::rim(SIDE, LAST),
    ];
    // A bug that shows at a modest size is quicker to shrink from there.
    for side in [10, 16, 31] {
        sketches.extend([longest(side), most_switches(side), field(side, b'.')]);
    }
    sketches.iter().map(grid).collect()
}

fn grid(sketch: &Sketch) -> Grid {
    sketch.grid(applese::puzzle()).expect("a sketch has both ends")
}

/// One corridor from the top left, folded into diagonal stairs. They cover two thirds of the
/// cells, where straight folds cover half.
fn stairs(side: u16) -> Sketch {
    Sketch::new(side, side, |row, column| {
        let diagonal = row + column;
        let (along, across) = if diagonal / 3 % 2 == 0 { (row, column) } else { (column, row) };
        let is_gap = along == 0 || across == side - 1;
        if diagonal % 3 != 2 || is_gap { b'.' } else { b'#' }
    })
    .with(1, 0, b'#')
}

/// The target is beside the start but behind lava, and the only item is at the corridor's far end.
fn longest(side: u16) -> Sketch {
    let mut sketch = stairs(side).with(0, 0, b'T').with(0, 1, b'w').with(0, 2, b'S');
    let way = sketch.longest_way(Cell::new(0, 2));
    sketch.set(way[way.len() - 1], b'@');
    sketch
}

/// Every second cell of the corridor forces a switch.
fn most_switches(side: u16) -> Sketch {
    let mut sketch = stairs(side).with(0, 0, b'S');
    let way = sketch.longest_way(Cell::new(0, 0));
    for (&cell, &symbol) in way.iter().zip(b"@w@~".iter().cycle()) {
        sketch.set(cell, symbol);
    }
    sketch.set(way[way.len() - 1], b'T');
    sketch
}

/// Nearly every state comes before the target, and each by very many routes.
fn field(side: u16, ground: u8) -> Sketch {
    let last = side - 1;
    Sketch::new(side, side, |_, _| ground)
        .with(0, 0, b'S')
        .with(0, 1, b'@')
        .with(last, last, b'T')
        .with(last, last - 1, b'w')
        .with(last - 1, last, b'w')
}

/// The same with no way in, so that no search can stop early.
fn sealed(side: u16, ground: u8) -> Sketch {
    field(side, ground).with(side - 1, side - 2, b'#').with(side - 2, side - 1, b'#')
}

fn line() -> Sketch {
    Sketch::new(1, SIDE, |_, column| b"~@w@"[usize::from(column % 4)])
        .with(0, 0, b'S')
        .with(0, LAST, b'T')
}

/// The only route goes along all four edges.
fn rim(rows: u16, columns: u16) -> Sketch {
    Sketch::new(rows, columns, |row, column| {
        if row % (rows - 1) == 0 || column % (columns - 1) == 0 { b'.' } else { b'#' }
    })
    .with(0, 0, b'S')
    .with(1, 0, b'#')
    .with(2, 0, b'T')
}

/// A tree of nested H shapes, whose 256 tips are equally far from the start and fan out together.
fn widest() -> Sketch {
    let middle = Cell::new(SIDE / 2, SIDE / 2);
    let mut sketch = Sketch::new(SIDE, SIDE, |_, _| b'#').with(middle.row, middle.column, b'.');
    let mut tips = vec![middle];
    for length in [24, 12, 6, 3] {
        for arms in [[Direction::Left, Direction::Right], [Direction::Up, Direction::Down]] {
            let mut dig = |(mut cell, direction): (Cell, Direction)| {
                for _ in 0..length {
                    cell = cell.towards(direction);
                    sketch.set(cell, b'.');
                }
                cell
            };
            tips = tips.iter().flat_map(|&tip| arms.map(|arm| (tip, arm))).map(&mut dig).collect();
        }
    }

    loop {
        // A cell that touched anything older than a tip would be a short cut.
        let is_free = |&cell: &Cell| {
            let harmless = |next: &Cell| sketch.get(*next) != Some(b'.') || tips.contains(next);
            sketch.get(cell) == Some(b'#') && cell.neighbours().iter().all(harmless)
        };
        let mut grown: Vec<_> =
            tips.iter().flat_map(|&tip| tip.neighbours()).filter(is_free).collect();
        grown.sort_unstable();
        grown.dedup();
        if grown.is_empty() {
            break;
        }
        for &cell in &grown {
            sketch.set(cell, b'.');
        }
        tips = grown;
    }
    sketch.set(middle, b'S');
    sketch.set(middle.towards(Direction::Left), b'@');
    sketch.set(middle.towards(Direction::Right), b'@');
    sketch.set(tips[0], b'T');
    sketch
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Maze,
        mistakes::Algorithm,
        search::{Plan, Run},
    };

    #[test]
    fn each_extreme_is_as_the_manual_says() {
        let solve = |sketch: Sketch| Maze::from(grid(&sketch)).solve(Algorithm::Bfs).unwrap();
        let route = solve(most_switches(SIDE)).route;
        let switches = route.windows(2).filter(|pair| pair[0].element != pair[1].element).count();
        let grid = grid(&widest());
        let mut run = Run::new(&grid, Plan::of(Algorithm::Bfs)).unwrap();
        run.advance(&grid, u32::MAX).unwrap();
        let width = run.recording().largest_queue();
        let (time, states) = (solve(longest(SIDE)).time, solve(field(SIDE, b'.')).visited);
        assert_eq!((time, states, width, switches), (Some(13_069), 19_997, 2061, 3267));
    }
}
