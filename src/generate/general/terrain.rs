//! Which cells are open. They are all joined side to side, and the two corners are among them.

use super::{pace::Pace, rooms};
use crate::{
    flood::{Flood, Keep},
    generate::{
        applese::{caves, corridors},
        random::Random,
        recipe::Style,
        stage::Stage,
    },
    maze::{Cell, Direction, Size},
    puzzle::{Tile, applese::WALL},
    rules::Node,
    work::{OutOfMemory, Progress},
};

pub(super) struct Terrain {
    pub size: Size,
    pub open: Vec<bool>,
}

impl Terrain {
    /// With `loops`, corridors offer more ways to choose from.
    pub async fn new(
        (style, size, density): (Style, Size, u32),
        loops: bool,
        random: &mut Random,
        pace: &Pace<'_>,
    ) -> Result<Self, OutOfMemory> {
        let stage = Stage { progress: &Progress::default(), number: 0, stages: 1 };
        let own = Random::new(random.below(u32::MAX));
        let walls_of = |tiles: Vec<Tile>| tiles.into_iter().map(|tile| tile != WALL).collect();
        let open = match style {
            Style::Corridors => walls_of(corridors::tiles(size, 0, own, stage).await?),
            Style::Caves => walls_of(caves::tiles(size, density + 20, own, stage).await?),
            Style::Mixed | Style::Rooms | Style::Bands => stage.filled(true, size.area()).await?,
        };
        let mut terrain = Self { size, open };
        match style {
            Style::Corridors => {
                let holes = (100 - density) / 8 + if loops { 12 } else { 0 };
                for (index, cell) in size.cells().enumerate() {
                    // A hole anywhere else would leave a square of floor.
                    let parts_rooms = terrain.is_narrow(cell) && !terrain.has_open_corner(cell);
                    terrain.open[index] |= parts_rooms && random.chance(holes, 100);
                    pace.pass(index).await;
                }
            }
            Style::Mixed => {
                for (index, open) in terrain.open.iter_mut().enumerate() {
                    *open = !random.chance(density, 125);
                    pace.pass(index).await;
                }
            }
            Style::Rooms | Style::Bands => {
                rooms::divide(&mut terrain.open, size, density, random, pace).await;
            }
            Style::Caves => {}
        }
        terrain.open[0] = true;
        terrain.open[size.area() - 1] = true;
        terrain.join(pace).await?;
        Ok(terrain)
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.open[self.size.index(cell)]
    }

    /// Whether it is open on two opposite sides and on no other, like a doorway.
    pub fn is_narrow(&self, cell: Cell) -> bool {
        let [up, right, down, left] = Direction::ALL.map(|way| self.is_open(cell.towards(way)));
        up == down && left == right && up != left
    }

    fn has_open_corner(&self, cell: Cell) -> bool {
        [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().any(|by| self.is_open(cell.moved(by)))
    }

    /// This cell if it is open, or else the next in reading order that is.
    pub fn open_from(&self, cell: Cell) -> Cell {
        let mut later = self.size.index(cell)..self.size.area();
        later.find(|&index| self.open[index]).map_or(cell, |index| self.size.cell(index))
    }

    /// Digs from each open cell to the first corner, through the fewest walls.
    async fn join(&mut self, pace: &Pace<'_>) -> Result<(), OutOfMemory> {
        let size = self.size;
        let moves = |from: Node, offers: &mut Vec<_>| {
            let around = from.cell.neighbours().into_iter();
            let inside = around.filter(|&cell| size.contains(cell));
            offers.extend(inside.map(|cell| (Node::new(cell, 0), u32::from(!self.is_open(cell)))));
        };
        let mut flood = Flood::new(size, 1, Keep::Parents)?;
        let corner = Node::new(Cell::default(), 0);
        flood.spread([corner], |_| false, moves, async |_| pace.pause().await).await?;
        for (index, cell) in size.cells().enumerate() {
            if self.open[index] {
                for node in flood.ancestry(Node::new(cell, 0)).skip(1) {
                    if std::mem::replace(&mut self.open[size.index(node.cell)], true) {
                        break;
                    }
                }
            }
            pace.pass(index).await;
        }
        Ok(())
    }
}
