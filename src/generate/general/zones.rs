//! A terrain cut into zones that touch nowhere, not even at a corner.

use super::{pace::Pace, terrain::Terrain};
use crate::{
    flood::Buckets,
    generate::random::Random,
    maze::{Cell, Direction, Size},
    work::{OutOfMemory, filled},
};

pub(super) type Zone = usize;

pub(super) const MOST_ZONES: usize = 60;
const NO_ZONE: u8 = u8::MAX;
/// A new seed is the loneliest of this many cells.
const SEED_CHOICES: usize = 10;

/// A wall between two zones.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub from: Zone,
    pub to: Zone,
    pub cell: Cell,
}

pub(super) struct Zones {
    /// With the walls between the zones.
    pub terrain: Terrain,
    /// The cell that each zone grew from. The first is the start's.
    pub seeds: Vec<Cell>,
    pub goal: Zone,
    labels: Vec<u8>,
    /// For each two zones that are a wall apart, a good place for a door.
    doorways: Vec<Vec<Option<Cell>>>,
}

impl Zones {
    /// There are fewer than `count` where they have no room. `goal` is a cell for the goal's zone.
    pub async fn new(
        terrain: Terrain,
        (start, goal): (Cell, Option<Cell>),
        count: usize,
        random: &mut Random,
        pace: &Pace<'_>,
    ) -> Result<Self, OutOfMemory> {
        let mut seeds = vec![start];
        for zone in 1..count {
            let gap = |cell: &Cell| {
                seeds.iter().map(|seed| seed.chebyshev_distance(*cell)).min().unwrap_or(0)
            };
            let choices = (0..SEED_CHOICES).map(|_| terrain.open_from(random.cell(terrain.size)));
            let seed = goal.filter(|_| zone == 1).or_else(|| choices.max_by_key(gap));
            match seed.filter(|seed| gap(seed) > 1) {
                Some(seed) => seeds.push(seed),
                None => break,
            }
        }
        let mut zones = Self {
            labels: filled(NO_ZONE, terrain.size.area())?,
            goal: usize::from(seeds.len() > 1),
            doorways: vec![vec![None; seeds.len()]; seeds.len()],
            terrain,
            seeds,
        };
        zones.grow(pace).await?;
        zones.find_doorways(random, pace).await;
        Ok(zones)
    }

    pub fn size(&self) -> Size {
        self.terrain.size
    }

    pub fn at(&self, cell: Cell) -> Option<Zone> {
        let label = self.size().contains(cell).then(|| self.labels[self.size().index(cell)]);
        label.filter(|&label| label != NO_ZONE).map(Zone::from)
    }

    /// A watershed: all grow at once, and a cell that two would share becomes a wall. Narrow cells
    /// wait until no other is left, so that the walls stand in doorways and not across rooms.
    async fn grow(&mut self, pace: &Pace<'_>) -> Result<(), OutOfMemory> {
        let (size, mut queue) = (self.size(), Buckets::new());
        let mut queued = filled(false, size.area())?;
        for (zone, &seed) in self.seeds.iter().enumerate() {
            queued[size.index(seed)] = true;
            queue.push(0, (seed, zone as u8))?;
        }
        let mut taken = 0;
        while let Some((_, (cell, label))) = queue.pop(false) {
            let mut around = (-1..=1).flat_map(|down| (-1..=1).map(move |across| (down, across)));
            if around.all(|by| self.at(cell.moved(by)).is_none_or(|zone| zone == label.into())) {
                self.labels[size.index(cell)] = label;
                for next in cell.neighbours() {
                    if self.terrain.is_open(next)
                        && !std::mem::replace(&mut queued[size.index(next)], true)
                    {
                        queue.push(self.terrain.is_narrow(next).into(), (next, label))?;
                    }
                }
            }
            taken += 1;
            pace.pass(taken).await;
        }
        for (open, &label) in self.terrain.open.iter_mut().zip(&self.labels) {
            *open = label != NO_ZONE;
        }
        Ok(())
    }

    /// Picks at random, and from the straight ways through if there are any.
    async fn find_doorways(&mut self, random: &mut Random, pace: &Pace<'_>) {
        let mut seen = vec![vec![[0; 2]; self.seeds.len()]; self.seeds.len()];
        for (index, cell) in self.size().cells().enumerate() {
            pace.pass(index).await;
            if self.terrain.open[index] {
                continue;
            }
            let beside = Direction::ALL.map(|way| self.at(cell.towards(way)));
            let beside = || beside.into_iter().flatten();
            let Some((low, high)) = beside().min().zip(beside().max()) else { continue };
            let (straight, counts) = (self.terrain.is_narrow(cell), &mut seen[low][high]);
            let parts_two = low != high && beside().all(|zone| zone == low || zone == high);
            if parts_two && (straight || counts[1] == 0) {
                counts[usize::from(straight)] += 1;
                if random.chance(1, counts[usize::from(straight)]) {
                    (self.doorways[low][high], self.doorways[high][low]) = (Some(cell), Some(cell));
                }
            }
        }
    }

    /// A tree of links, in which each comes after the one that leads to it. It wanders depth first,
    /// and takes in the goal's zone as late and as deep as it can.
    pub fn tree(&self, random: &mut Random) -> Vec<Link> {
        let mut depths = vec![None; self.seeds.len()];
        (depths[self.goal], depths[0]) = (Some(0), Some(0));
        let mut links = Vec::new();
        self.wander(0, &mut depths, &mut links, random);
        let ways_in = (0..self.seeds.len()).filter_map(|from| self.link(from, self.goal));
        let reached = ways_in.filter(|link| depths[link.from].is_some());
        if let Some(last) = reached.max_by_key(|link| depths[link.from]) {
            links.push(last);
            self.wander(self.goal, &mut depths, &mut links, random);
        }
        links
    }

    fn wander(
        &self,
        from: Zone,
        depths: &mut [Option<u32>],
        links: &mut Vec<Link>,
        random: &mut Random,
    ) {
        for to in random.shuffled((0..self.seeds.len()).collect()) {
            if let Some(link) = self.link(from, to).filter(|_| depths[to].is_none()) {
                depths[to] = depths[from].map(|depth| depth + 1);
                links.push(link);
                self.wander(to, depths, links, random);
            }
        }
    }

    /// The links that a tree leaves out.
    pub fn spare_links(&self, tree: &[Link]) -> Vec<Link> {
        let pairs = (0..self.seeds.len()).flat_map(|to| (0..to).map(move |from| (from, to)));
        let links = pairs.filter_map(|(from, to)| self.link(from, to));
        links.filter(|link| tree.iter().all(|used| used.cell != link.cell)).collect()
    }

    fn link(&self, from: Zone, to: Zone) -> Option<Link> {
        self.doorways[from][to].map(|cell| Link { from, to, cell })
    }
}
