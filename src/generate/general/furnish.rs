//! Joining the zones by the puzzle's rule.

use super::{
    plot::Plot,
    roles::{Lock, Roles, first_layer},
    zones::{Link, MOST_ZONES, Zone},
};
use crate::{
    generate::random::Random,
    puzzle::{End, Layer, Mark, Promise, Puzzle, Tile},
    work::OutOfMemory,
};

/// How many zones a maze of this many cells should have.
pub(super) fn zones_wanted(puzzle: &Puzzle, roles: &Roles, cells: usize) -> usize {
    let roomy = (3 * cells.isqrt() / 2).isqrt().clamp(2, MOST_ZONES);
    if roles.has_locks() && !roles.lasting {
        // Switches never run out, and one in a large zone would be lost from sight.
        return roomy.max(cells.isqrt() / 3).min(MOST_ZONES);
    }
    let next = |lock: &Lock| roles.lock(puzzle, lock.layer);
    let locks = std::iter::successors(roles.lock(puzzle, first_layer(puzzle)), next);
    match locks.take(MOST_ZONES).count() + roles.pads.len() {
        0 => roomy,
        // The last key stands in for the goal.
        devices => roomy.min(devices + usize::from(puzzle.end(End::Target) != Mark::AllKeys)),
    }
}

pub(super) struct Furnisher<'a, 'b> {
    puzzle: &'a Puzzle,
    roles: &'a Roles,
    plot: &'a mut Plot<'b>,
    random: &'a mut Random,
    /// For each zone, the layer that it is entered in and the gate that it is entered by.
    entries: Vec<(Layer, Option<Tile>)>,
    levers: Vec<(Zone, Tile)>,
    pads_used: usize,
}

impl<'a, 'b> Furnisher<'a, 'b> {
    pub fn new(
        puzzle: &'a Puzzle,
        roles: &'a Roles,
        plot: &'a mut Plot<'b>,
        random: &'a mut Random,
    ) -> Self {
        let entries = vec![(first_layer(puzzle), None); plot.zones.seeds.len()];
        Self { puzzle, roles, plot, random, entries, levers: Vec::new(), pads_used: 0 }
    }

    pub async fn furnish(mut self) -> Result<(), OutOfMemory> {
        let zones = self.plot.zones;
        if !self.roles.has_locks() && !self.roles.pads.is_empty() && zones.goal != 0 {
            return self.join_by_pads().await;
        }
        let tree = zones.tree(self.random);
        for &link in &tree {
            self.plot.approach(link).await?;
        }
        // Each key lies in the zone that the one before it opened, so that all are needed.
        let (mut newest, mut is_past_goal) = (0, false);
        for &link in &tree {
            let source = if self.roles.lasting { newest } else { link.from };
            self.entries[link.to].0 = self.entries[source].0;
            let is_pads_turn = !self.roles.pads.is_empty() && self.random.chance(1, 3);
            if is_past_goal {
                self.plot.put(link.cell, self.roles.floor);
            } else {
                let is_joined = is_pads_turn && self.pair(link.from, link.to).await?
                    || self.lock(link, source).await?
                    || self.pair(link.from, link.to).await?;
                if !is_joined {
                    self.open(link);
                }
                (newest, is_past_goal) = (link.to, link.to == zones.goal);
            }
        }
        let spare = self.random.shuffled(zones.spare_links(&tree));
        if self.puzzle.end(End::Target) == Mark::AllKeys {
            return self.add_last_key(newest, &spare).await;
        }
        self.add_loops(&spare);
        Ok(())
    }

    /// The zones come in any order, since pads need no neighbours. Some are dead ends.
    async fn join_by_pads(&mut self) -> Result<(), OutOfMemory> {
        let zones = self.plot.zones;
        let middle = self.random.shuffled((2..zones.seeds.len()).collect());
        let (mut from, mut hops) = (0, Vec::new());
        for to in middle.into_iter().chain([zones.goal]) {
            let is_dead_end = !hops.is_empty() && self.random.chance(1, 4);
            if self.pair(from, to).await? && !is_dead_end {
                hops.push((from, to));
                from = to;
            }
        }
        // A second pair leaves a choice.
        for (from, to) in hops {
            if zones.size().area() > 200 * zones.seeds.len() && self.random.chance(1, 2) {
                self.pair(from, to).await?;
            }
        }
        Ok(())
    }

    /// False if the pads have run out, or there is no room.
    async fn pair(&mut self, from: Zone, to: Zone) -> Result<bool, OutOfMemory> {
        let Some(&pad) = self.roles.pads.get(self.pads_used) else { return Ok(false) };
        let Some(here) = self.plot.spot(from).await? else { return Ok(false) };
        let Some(there) = self.plot.spot(to).await? else { return Ok(false) };
        self.plot.put(here, pad);
        self.plot.put(there, pad);
        self.pads_used += 1;
        Ok(true)
    }

    /// Puts a gate in the link, and what opens it in `source`.
    async fn lock(&mut self, link: Link, source: Zone) -> Result<bool, OutOfMemory> {
        let Some(lock) = self.roles.lock(self.puzzle, self.entries[source].0) else {
            return Ok(false);
        };
        let has_room = self.add_levers(&lock, source).await?;
        if has_room {
            self.plot.put(link.cell, lock.gate.unwrap_or(self.roles.floor));
            self.entries[link.to] = (lock.layer, lock.gate);
        }
        Ok(has_room)
    }

    async fn add_levers(&mut self, lock: &Lock, zone: Zone) -> Result<bool, OutOfMemory> {
        for &lever in &lock.levers {
            if !self.levers.contains(&(zone, lever)) {
                let Some(spot) = self.plot.spot(zone).await? else { return Ok(false) };
                self.plot.put(spot, lever);
                self.levers.push((zone, lever));
            }
        }
        Ok(true)
    }

    /// A gap, or else a wall that can be had for a price.
    fn open(&mut self, link: Link) {
        let Roles { wall, floor, cracks, tolls, .. } = self.roles;
        let is_last = link.to == self.plot.zones.goal;
        let tile = match cracks.first() {
            Some(&crack) if is_last && self.puzzle.layers > 1 && self.random.chance(1, 2) => crack,
            _ if tolls.contains(wall) && (is_last || self.random.chance(1, 2)) => *wall,
            _ => *floor,
        };
        self.plot.put(link.cell, tile);
    }

    /// The route ends on this key, so its door may stand anywhere.
    async fn add_last_key(&mut self, zone: Zone, spare: &[Link]) -> Result<(), OutOfMemory> {
        let Some(lock) = self.roles.lock(self.puzzle, self.entries[zone].0) else { return Ok(()) };
        let (terrain, tiles) = (&self.plot.zones.terrain, &self.plot.tiles);
        let walls = terrain.size.cells().zip(tiles).filter(|pair| *pair.1 == self.roles.wall);
        let wall = walls.map(|pair| pair.0).max_by_key(|&cell| terrain.is_narrow(cell));
        let place = match spare.first().map(|link| link.cell).or(wall) {
            None if lock.gate.is_some() => self.plot.spot(zone).await?,
            place => place,
        };
        if self.add_levers(&lock, zone).await?
            && let Some((cell, gate)) = place.zip(lock.gate)
        {
            self.plot.put(cell, gate);
        }
        Ok(())
    }

    /// Other ways between the zones, none of which makes the rule needless.
    fn add_loops(&mut self, spare: &[Link]) {
        let roles = self.roles;
        let is_soft = !self.puzzle.tile(roles.wall).is_wall;
        for link in spare {
            if roles.lasting {
                // The later zone has the higher layer, and its own door lets no one in early.
                let [one, other] = [link.from, link.to].map(|zone| self.entries[zone]);
                let (_, gate) = std::cmp::max_by_key(one, other, |entry| entry.0);
                if let Some(gate) = gate.filter(|_| !self.puzzle.promises(Promise::KeysInOrder))
                    && self.random.chance(1, 3)
                {
                    self.plot.put(link.cell, gate);
                }
            } else if !roles.has_locks() && !is_soft && roles.cracks.is_empty() {
                let leads_to_goal = [link.from, link.to].contains(&self.plot.zones.goal);
                if !leads_to_goal && self.random.chance(if roles.costs_differ { 3 } else { 1 }, 6) {
                    self.plot.put(link.cell, roles.floor);
                }
            }
        }
    }
}
