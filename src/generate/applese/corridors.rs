//! Corridors: a labyrinth dug depth first, with flooded stretches and a few loops.
//!
//! The digger has an element, floods corridors only with what that element may enter, and leaves an
//! item wherever it switches. So every room can be reached, but only with the right switches.

use crate::{
    generate::{random::Random, stage::Stage},
    maze::{Cell, Direction, Size},
    puzzle::{
        Tile,
        applese::{ITEM, LAVA, POOL, WALL},
    },
    work::OutOfMemory,
};

const STEPS_PER_REPORT: usize = 1 << 14;
/// One wall in this many gets a hole, which makes a loop.
const WALLS_PER_HOLE: u32 = 14;
/// The most rooms between a junction and the item that it takes to go on from there.
const LONGEST_DETOUR: u32 = 3;

/// A room on the digger's way back.
#[derive(Clone, Copy)]
struct Visit {
    room: Cell,
    /// Pool or lava: what the digger may enter here.
    liquid: Tile,
    flooded: bool,
}

pub(in crate::generate) async fn tiles(
    size: Size,
    density: u32,
    random: Random,
    stage: Stage<'_>,
) -> Result<Vec<Tile>, OutOfMemory> {
    let mut digger = Digger {
        size,
        tiles: stage.filled(WALL, size.area()).await?,
        room_rows: room_lines(size.rows()),
        room_columns: room_lines(size.columns()),
        density,
        random,
    };
    let rooms = digger.room_rows.len() * digger.room_columns.len();
    let mut trail = Vec::new();
    trail.try_reserve_exact(rooms)?;
    trail.push(Visit { room: Cell::new(0, 0), liquid: POOL, flooded: false });
    digger.tiles[0] = Tile::GROUND;

    let mut just_dug = false;
    // The rooms left in which a junction can make use of the item in the last dead end.
    let mut reach: Option<u32> = None;
    let mut steps = 0;
    while let Some(visit) = trail.last_mut() {
        if let Some(room) = digger.fresh_neighbour(visit.room) {
            if reach.take().is_some() {
                visit.liquid = other(visit.liquid);
            }
            let next = digger.dig(*visit, room);
            trail.push(next);
            just_dug = true;
        } else {
            let room = visit.room;
            trail.pop();
            let Some(back) = trail.last() else { break };
            // An item in a dead end asks for a detour, which both elements must be able to walk.
            if std::mem::take(&mut just_dug) {
                reach = digger.hide_item(room).then_some(LONGEST_DETOUR);
            }
            reach = reach.and_then(|rooms| rooms.checked_sub(1));
            if reach.is_some() {
                digger.drain(back.room, room);
            }
            digger.make_holes(room);
        }
        steps += 1;
        if steps % STEPS_PER_REPORT == 0 {
            stage.report(steps, 2 * rooms).await;
        }
    }
    Ok(digger.tiles)
}

/// The rows or columns that rooms lie on: every other one, and always the first and the last.
fn room_lines(side: u16) -> Vec<u16> {
    let mut lines: Vec<u16> = (0..side).step_by(2).collect();
    if side == 2 {
        lines.push(1);
    } else if side.is_multiple_of(2) {
        let half = lines.len() / 2;
        lines[half..].iter_mut().for_each(|line| *line += 1);
    }
    lines
}

fn other(liquid: Tile) -> Tile {
    if liquid == POOL { LAVA } else { POOL }
}

/// It draws the same numbers at every density, so a seed keeps its walls.
struct Digger {
    size: Size,
    tiles: Vec<Tile>,
    room_rows: Vec<u16>,
    room_columns: Vec<u16>,
    density: u32,
    random: Random,
}

impl Digger {
    /// The index of a room's tile, if there is such a room.
    fn index(&self, room: Cell) -> Option<usize> {
        let row = self.room_rows.get(usize::from(room.row))?;
        let column = self.room_columns.get(usize::from(room.column))?;
        Some(self.size.index(Cell::new(*row, *column)))
    }

    fn room(&mut self, room: Cell) -> &mut Tile {
        let index = self.index(room).expect("the digger stays inside");
        &mut self.tiles[index]
    }

    /// The tiles between two neighbouring rooms; none if either is outside.
    fn passage(&mut self, from: Cell, to: Cell) -> impl Iterator<Item = &mut Tile> {
        let stride = if from.row == to.row { 1 } else { usize::from(self.size.columns()) };
        let ends = self.index(from).zip(self.index(to));
        let between = ends.map_or(0..0, |(a, b)| a.min(b) + stride..a.max(b));
        self.tiles[between].iter_mut().step_by(stride)
    }

    fn fresh_neighbour(&mut self, room: Cell) -> Option<Cell> {
        let (mut fresh, mut count) = ([room; 4], 0);
        for direction in Direction::ALL {
            let next = room.towards(direction);
            fresh[count] = next;
            count += usize::from(self.index(next).is_some_and(|at| self.tiles[at] == WALL));
        }
        (count > 0).then(|| fresh[self.random.below(count as u32) as usize])
    }

    fn dig(&mut self, from: Visit, room: Cell) -> Visit {
        let (new_stretch, floods) =
            (self.random.chance(1, 2), self.random.chance(self.density, 125));
        let flooded = if new_stretch { floods } else { from.flooded };
        let floor = if flooded { from.liquid } else { Tile::GROUND };
        self.passage(from.room, room).for_each(|tile| *tile = floor);
        let switches = self.random.chance(self.density, 900) && self.may_hold_item(room);
        *self.room(room) = if switches { ITEM } else { floor };
        Visit { room, liquid: if switches { other(from.liquid) } else { from.liquid }, flooded }
    }

    /// The target's room is open ground.
    fn may_hold_item(&self, room: Cell) -> bool {
        self.index(room) != Some(self.size.area() - 1)
    }

    /// Whether it left an item in this dead end.
    fn hide_item(&mut self, room: Cell) -> bool {
        let hides = self.random.chance(self.density, 130) && self.may_hold_item(room);
        if hides {
            *self.room(room) = ITEM;
        }
        hides
    }

    /// Dries two neighbouring rooms and the passage between them.
    fn drain(&mut self, from: Cell, to: Cell) {
        self.passage(from, to).for_each(|tile| *tile = Tile::GROUND);
        let room = self.room(from);
        if *room != ITEM {
            *room = Tile::GROUND;
        }
    }

    /// Now and then opens a short cut, most often for one element only.
    fn make_holes(&mut self, room: Cell) {
        for direction in [Direction::Right, Direction::Down] {
            if self.random.chance(1, WALLS_PER_HOLE) {
                let liquid = [POOL, LAVA][self.random.below(2) as usize];
                let floor =
                    if self.random.chance(self.density, 60) { liquid } else { Tile::GROUND };
                self.passage(room, room.towards(direction))
                    .filter(|tile| **tile == WALL)
                    .for_each(|tile| *tile = floor);
            }
        }
    }
}
