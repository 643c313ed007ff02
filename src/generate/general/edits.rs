//! Small changes to a maze, in its symbols, so that they can move an end as well as paint a tile.

use super::{draft::is_outer_wall, pace::Pace, roles::Roles, routes::Routes};
use crate::{
    generate::{hunt::placement, random::Random},
    maze::{Cell, Direction, Grid},
    puzzle::{End, Tile},
    work::OutOfMemory,
};

/// Symbols that make sense only together, such as the two ends of a teleport.
pub(super) type Edit = Vec<(Cell, u8)>;

fn symbol(grid: &Grid, cell: Cell) -> Option<u8> {
    let end = grid.symbol_at(cell).and_then(|end| grid.puzzle().symbol(end));
    end.or(grid.tile(cell).map(|tile| grid.puzzle().tile(tile).symbol))
}

pub(super) struct Editor<'a> {
    maze: &'a Grid,
    roles: &'a Roles,
    symbols: Vec<u8>,
    /// Or else the start alone.
    route: Vec<Cell>,
    /// The cells that are neither floor nor wall.
    features: Vec<Cell>,
    unused_pads: Vec<Tile>,
}

impl<'a> Editor<'a> {
    pub async fn new(
        maze: &'a Grid,
        roles: &'a Roles,
        pace: &Pace<'_>,
    ) -> Result<Self, OutOfMemory> {
        let best = Routes::new(maze, pace)?.best().await?;
        let route = best.iter().flat_map(|best| &best.nodes).map(|node| node.cell);
        let is_feature = |&cell: &Cell| {
            let is_plain = [roles.floor, roles.wall].map(Some).contains(&maze.tile(cell));
            !is_plain || maze.symbol_at(cell).is_some()
        };
        let present = maze.tiles_present();
        Ok(Self {
            maze,
            roles,
            symbols: maze.size().cells().filter_map(|cell| symbol(maze, cell)).collect(),
            route: route.chain([maze.start()]).collect(),
            features: maze.size().cells().filter(is_feature).collect(),
            unused_pads: roles.pads.iter().copied().filter(|&pad| !present.contains(pad)).collect(),
        })
    }

    /// `None` if that leaves no start or no target.
    pub fn apply(&self, edits: &[Edit]) -> Option<Grid> {
        let (size, mut symbols) = (self.maze.size(), self.symbols.clone());
        for &(cell, symbol) in edits.iter().flatten().filter(|change| size.contains(change.0)) {
            symbols[size.index(cell)] = symbol;
        }
        Grid::from_symbols(self.maze.puzzle(), size, &symbols)
    }

    fn symbol_of(&self, tile: Tile) -> u8 {
        self.maze.puzzle().tile(tile).symbol
    }

    /// A few edits around one place on the route, which is often one of its ends.
    pub fn nearby(&self, random: &mut Random) -> Vec<Edit> {
        let ends = [self.route[0], self.maze.start()];
        let centre =
            if random.chance(1, 4) { random.pick(&ends) } else { random.pick(&self.route) };
        let count = 1 + random.below(2) * random.below(5);
        (0..count).filter_map(|_| self.edit(centre?, random)).collect()
    }

    fn edit(&self, centre: Cell, random: &mut Random) -> Option<Edit> {
        let mut near = || {
            let mut offset = || [-2, -1, -1, 0, 0, 0, 0, 1, 1, 2][random.below(10) as usize];
            centre.moved((offset(), offset()))
        };
        let (cell, neighbour, anywhere) = (near(), near(), random.cell(self.maze.size()));
        let other = if random.chance(1, 2) { neighbour } else { anywhere };
        let feature = random.pick(&self.features).unwrap_or(anywhere);
        let at = |cell| symbol(self.maze, cell);
        Some(match (random.below(8), self.unused_pads.first()) {
            (0, _) => vec![(cell, self.symbol_of(self.roles.floor))],
            (1 | 2, _) => vec![(cell, self.symbol_of(self.roles.wall))],
            (3, _) => vec![(cell, at(feature)?), (feature, at(cell)?)],
            (4, _) => vec![(other, at(feature)?)],
            (_, Some(&pad)) => vec![(cell, self.symbol_of(pad)), (other, self.symbol_of(pad))],
            (_, None) => vec![(cell, self.symbol_of(random.tile(self.maze.puzzle())))],
        })
    }

    /// Lays a trap over one end, with a wall round it and a passage out from its other end.
    pub async fn trap(
        &self,
        trap: &Grid,
        random: &mut Random,
        pace: &Pace<'_>,
    ) -> Result<Vec<Edit>, OutOfMemory> {
        let (maze, [floor, wall]) = (self.maze, [self.roles.floor, self.roles.wall]);
        let end = End::BOTH[random.below(2) as usize];
        let other = if end == End::Start { End::Target } else { End::Start };
        let (Some(&own), Some(&at), Some(&door)) =
            (trap.ends(end).first(), maze.ends(end).first(), trap.ends(other).first())
        else {
            return Ok(Vec::new());
        };
        let (laid_at, size) = (placement(own, at, random), trap.size());
        let way = Direction::ALL[random.below(4) as usize];
        let passage: Vec<Cell> = std::iter::successors(Some(door), |cell| Some(cell.towards(way)))
            .skip(1)
            .take(2)
            .collect();
        let mut edits = Vec::new();
        for down in -1..=size.rows() as i16 {
            for across in -1..=size.columns() as i16 {
                let cell = Cell::default().moved((down, across));
                let tile = trap.tile(cell).unwrap_or(wall);
                let tile = if tile == wall && passage.contains(&cell) { floor } else { tile };
                // The maze may have the trap's pad already.
                let spare = self.unused_pads.first().filter(|_| self.roles.pads.contains(&tile));
                if maze.end_at(laid_at(cell)).is_none() {
                    edits.push(vec![(
                        laid_at(cell),
                        self.symbol_of(spare.copied().unwrap_or(tile)),
                    )]);
                }
            }
        }
        if let Some(laid) = self.apply(&edits) {
            let may_clear =
                |cell| !is_outer_wall(maze, cell) && edits.iter().all(|edit| edit[0].0 != cell);
            let cells = Routes::new(&laid, pace)?.in_the_way(may_clear).await?;
            edits.extend(cells.into_iter().map(|cell| vec![(cell, self.symbol_of(floor))]));
        }
        edits.retain(|edit| symbol(maze, edit[0].0).is_some_and(|old| old != edit[0].1));
        Ok(edits)
    }
}
