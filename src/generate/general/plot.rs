//! Zones with tiles on them, and places for more that are off the way.

use super::{
    pace::Pace,
    roles::Roles,
    zones::{Link, Zone, Zones},
};
use crate::{
    flood::{Flood, Keep},
    maze::Cell,
    puzzle::Tile,
    rules::Node,
    work::{OutOfMemory, filled},
};

pub(super) struct Plot<'a> {
    pub zones: &'a Zones,
    pub tiles: Vec<Tile>,
    floor: Tile,
    /// For each zone, the paths that join its seed, its doors and its spots.
    ways: Vec<Vec<Cell>>,
    /// The ends and the spots.
    taken: Vec<Cell>,
    pace: &'a Pace<'a>,
}

impl<'a> Plot<'a> {
    pub fn new(zones: &'a Zones, roles: &Roles, pace: &'a Pace<'a>) -> Result<Self, OutOfMemory> {
        let mut tiles = filled(roles.wall, zones.size().area())?;
        for (tile, _) in tiles.iter_mut().zip(&zones.terrain.open).filter(|pair| *pair.1) {
            *tile = roles.floor;
        }
        let ways = zones.seeds.iter().map(|&seed| vec![seed]).collect();
        Ok(Self { zones, tiles, floor: roles.floor, ways, taken: Vec::new(), pace })
    }

    pub fn put(&mut self, cell: Cell, tile: Tile) {
        self.tiles[self.zones.size().index(cell)] = tile;
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.tiles[self.zones.size().index(cell)] == self.floor && !self.taken.contains(&cell)
    }

    /// Keeps a cell, and a path to it, free for an end.
    pub async fn reserve(&mut self, cell: Cell) -> Result<(), OutOfMemory> {
        self.taken.push(cell);
        self.pave(cell).await
    }

    /// Keeps the paths to both sides of a link free.
    pub async fn approach(&mut self, link: Link) -> Result<(), OutOfMemory> {
        for cell in link.cell.neighbours() {
            self.pave(cell).await?;
        }
        Ok(())
    }

    async fn pave(&mut self, cell: Cell) -> Result<(), OutOfMemory> {
        if let Some(zone) = self.zones.at(cell) {
            self.extend(zone, Some(cell)).await?;
        }
        Ok(())
    }

    /// The cell of a zone that is furthest off its ways, so that nothing lies behind it. In a zone
    /// that is all ways, any that is free.
    pub async fn spot(&mut self, zone: Zone) -> Result<Option<Cell>, OutOfMemory> {
        self.extend(zone, None).await?;
        let spot = self.ways[zone].iter().rev().copied().find(|&cell| self.is_free(cell));
        self.taken.extend(spot);
        Ok(spot)
    }

    /// Adds a path to a cell, or else to the furthest.
    async fn extend(&mut self, zone: Zone, to: Option<Cell>) -> Result<(), OutOfMemory> {
        let size = self.zones.size();
        let is_floor = |&cell: &Cell| {
            self.zones.at(cell).is_some() && self.tiles[size.index(cell)] == self.floor
        };
        let moves = |from: Node, offers: &mut Vec<_>| {
            let around = from.cell.neighbours().into_iter();
            offers.extend(around.filter(is_floor).map(|cell| (Node::new(cell, 0), 1)));
        };
        let ways = self.ways[zone].iter().copied().filter(is_floor).map(|cell| Node::new(cell, 0));
        let mut flood = Flood::new(size, 1, Keep::Parents)?;
        let pause = async |_| self.pace.pause().await;
        let spread = flood.spread(ways, |node| Some(node.cell) == to, moves, pause).await?;
        let path: Vec<Node> = spread.last.iter().flat_map(|last| flood.ancestry(last.0)).collect();
        self.ways[zone].extend(path.iter().rev().skip(1).map(|node| node.cell));
        Ok(())
    }
}
