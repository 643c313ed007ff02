//! What one maze has of its puzzle's layers and tiles.

use crate::{
    maze::{Cell, Grid},
    puzzle::{Layer, Tile},
    rules::{FEW_LAYERS, Hop, MoveKind, Node, Rules},
    search::{Entry, Recording},
};

/// With more signs than this, none stands out.
const MOST_LANDMARKS: usize = 200;

#[derive(Debug)]
pub struct Census {
    /// Those that it can reach, in order. There is at least one.
    pub layers: Vec<Layer>,
    pub tiles: Vec<Tile>,
    /// The cells of its keys, doors, pads and switches, if they are few.
    pub(super) landmarks: Vec<Cell>,
    /// The cells that warp to each other.
    twins: Vec<[Cell; 2]>,
}

impl Census {
    pub fn of(grid: &Grid) -> Self {
        let puzzle = grid.puzzle();
        let layers = if usize::from(puzzle.layers) <= FEW_LAYERS {
            (0..puzzle.layers).collect()
        } else {
            let reachable = Rules::plain(grid).map(|rules| rules.reachable().to_vec());
            reachable.ok().filter(|layers| !layers.is_empty()).unwrap_or(vec![0])
        };
        let mut census = Self {
            layers,
            tiles: puzzle.tiles().collect(),
            landmarks: Vec::new(),
            twins: Vec::new(),
        };
        // Counting reads every cell, so it is skipped in a puzzle with no signs or warps.
        if puzzle.tiles().map(|it| puzzle.tile(it)).any(|it| it.warps || it.look.sign.is_some()) {
            census.count(grid);
        }
        census
    }

    fn count(&mut self, grid: &Grid) {
        let (puzzle, mut found) = (grid.puzzle(), vec![Vec::new(); self.tiles.len()]);
        for (index, tile) in grid.tiles().iter().enumerate() {
            if found[tile.index()].len() <= MOST_LANDMARKS {
                found[tile.index()].push(grid.size().cell(index));
            }
        }
        self.tiles.retain(|tile| !found[tile.index()].is_empty());
        for &tile in &self.tiles {
            let (rule, cells) = (puzzle.tile(tile), &found[tile.index()]);
            if let (true, &[one, other]) = (rule.warps, cells.as_slice()) {
                self.twins.push([one, other]);
            }
            if rule.look.sign.is_some() && !rule.look.is_obstacle() {
                self.landmarks.extend(cells);
            }
        }
        if self.landmarks.len() > MOST_LANDMARKS {
            self.landmarks.clear();
        }
    }

    pub(super) fn twin(&self, cell: Cell) -> Option<Cell> {
        let &[one, other] = self.twins.iter().find(|pair| pair.contains(&cell))?;
        Some(if cell == one { other } else { one })
    }

    /// How a move is drawn, last part first. A warp steps on to one pad, and then leaps to its twin.
    pub(super) fn hops(
        &self,
        kind: MoveKind,
        from: Node,
        to: Node,
    ) -> impl Iterator<Item = Hop> + use<> {
        let pad = (kind == MoveKind::Warp).then(|| self.twin(to.cell)).flatten();
        let entered = pad.map(|pad| Node::new(pad, to.layer));
        let leap = entered.map(|from| Hop { from, to });
        leap.into_iter().chain(kind.hops(from, entered.unwrap_or(to)))
    }

    /// The same for the move to an entry.
    pub fn hops_to(
        &self,
        recording: &Recording,
        entry: Entry,
    ) -> impl Iterator<Item = Hop> + use<> {
        let from = recording.parent(entry).unwrap_or(entry);
        self.hops(entry.kind().unwrap_or(MoveKind::Step), from.node(), entry.node())
    }
}
