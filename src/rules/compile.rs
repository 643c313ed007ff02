//! From a puzzle, a spelling and a change to tables.

use super::{
    Change, MoveKind, Rules, Spelling, Stays,
    tables::{Arrival, Exit, Seen},
};
use crate::{
    maze::{Cell, Direction, Grid, Size},
    puzzle::{By, Layer, MoveRule, Puzzle, Refusal, Tile},
    work::{OutOfMemory, filled},
};

/// One offset of one of the file's moves.
#[derive(Clone, Copy)]
struct Step<'a> {
    rule: &'a MoveRule,
    offset: (i16, i16),
    direction: Option<Direction>,
}

/// What a program queues as one move.
#[derive(Clone, Copy)]
enum Way<'a> {
    Step(Step<'a>),
    Stay(&'a MoveRule),
    StepThenStay(Step<'a>, &'a MoveRule),
    StayThenStep(&'a MoveRule, Step<'a>),
}

impl Rules {
    /// The rules as the puzzle states them.
    pub fn plain(grid: &Grid) -> Result<Self, OutOfMemory> {
        Self::new(grid, Spelling::PLAIN, &Change::NONE)
    }

    pub fn new(grid: &Grid, spelling: Spelling, change: &Change) -> Result<Self, OutOfMemory> {
        let puzzle = grid.puzzle();
        let compiler = Compiler { puzzle, change, twins: twins(grid) };
        let (ways, seen) = (ways(puzzle, spelling), seen(grid, change)?);
        // A seen maze has an avoided copy of each tile.
        let off_grid = puzzle.tiles().len() * if seen.is_some() { 2 } else { 1 };
        let mut arrivals = Vec::new();
        arrivals.try_reserve_exact(usize::from(puzzle.layers) * ways.len() * (off_grid + 1))?;
        let mut exits = Vec::new();
        for layer in 0..puzzle.layers {
            let mut own: Vec<Exit> = Vec::new();
            for &way in &ways {
                let Some(exit) = compiler.exit(way, layer, arrivals.len() as u32) else { continue };
                let met = puzzle.tiles().map(|tile| compiler.arrival(way, layer, Some(tile)));
                arrivals.extend(met.clone());
                if seen.is_some() {
                    arrivals.extend(met.map(|arrival| arrival.map(left_out)));
                }
                arrivals.push(compiler.arrival(way, layer, None));
                match own.last() {
                    Some(last)
                        if matches!(way, Way::StepThenStay(..))
                            && last.offset == exit.offset
                            && last.on == exit.on =>
                    {
                        join(&mut arrivals[last.arrivals as usize..], off_grid + 1);
                    }
                    _ => own.push(exit),
                }
            }
            for tile in puzzle.tiles().cycle().take(off_grid).map(change.reads_as) {
                exits.push(own.iter().filter(|exit| exit.on.contains(tile)).copied().collect());
            }
            exits.push(own);
        }
        let ends_in = (0..puzzle.layers).map(change.ends_in).collect();
        Ok(Self { exits, arrivals, off_grid, twins: compiler.twins, ends_in, seen })
    }
}

/// Makes the last of these rows a part of the exit that has the others.
fn join(rows: &mut [Option<Arrival>], width: usize) {
    let last = rows.len() - width;
    for tile in 0..width {
        let Some(arrival) = rows[last + tile].take() else { continue };
        let mut place = tile;
        while let Some(earlier) = &mut rows[place] {
            earlier.more = true;
            place += width;
        }
        rows[place] = Some(arrival);
    }
}

fn left_out(arrival: Arrival) -> Arrival {
    Arrival { cost: arrival.cost.and(Err(Refusal::LeftOut)), ..arrival }
}

fn steps(rule: &MoveRule, spelling: Spelling) -> Vec<Step<'_>> {
    let offsets = match &rule.by {
        By::Sides => spelling.directions.map(Direction::offset).to_vec(),
        By::Stay => Vec::new(),
        By::Offsets(offsets) => offsets.clone(),
    };
    let side = |offset| Direction::ALL.into_iter().find(|side| side.offset() == offset);
    offsets.into_iter().map(|offset| Step { rule, offset, direction: side(offset) }).collect()
}

fn ways(puzzle: &Puzzle, spelling: Spelling) -> Vec<Way<'_>> {
    let stays = || puzzle.moves.iter().filter(|rule| rule.by == By::Stay);
    let steps: Vec<Step> = puzzle.moves.iter().flat_map(|rule| steps(rule, spelling)).collect();
    let plain = || steps.iter().map(|&step| Way::Step(step));
    let entering = |&step| stays().map(move |stay| Way::StepThenStay(step, stay));
    let leaving = |&step| stays().map(move |stay| Way::StayThenStep(stay, step));
    let mut ways = Vec::new();
    let mut add = |steps: Vec<_>, stays: Vec<_>| {
        ways.extend(if spelling.stay_first { [stays, steps] } else { [steps, stays] }.concat());
    };
    match spelling.stays_in(puzzle) {
        Stays::Usual | Stays::OwnMove => add(plain().collect(), stays().map(Way::Stay).collect()),
        Stays::OnEntry => {
            for step in &steps {
                add(vec![Way::Step(*step)], entering(step).collect());
            }
        }
        Stays::OnLeaving => {
            for step in &steps {
                add(vec![Way::Step(*step)], leaving(step).collect());
            }
        }
        Stays::OnLeavingApart => add(plain().collect(), steps.iter().flat_map(leaving).collect()),
    }
    ways
}

/// A tile warps only where a maze has exactly two of it.
fn twins(grid: &Grid) -> Vec<Option<[Cell; 2]>> {
    let pair = |tile: Tile| {
        let mut cells = (0..)
            .zip(grid.tiles())
            .filter(|pair| *pair.1 == tile)
            .map(|pair| grid.size().cell(pair.0));
        let both = [cells.next()?, cells.next()?];
        cells.next().is_none().then_some(both)
    };
    let puzzle = grid.puzzle();
    puzzle.tiles().map(|tile| puzzle.tile(tile).warps.then(|| pair(tile)).flatten()).collect()
}

fn seen(grid: &Grid, change: &Change) -> Result<Option<Seen>, OutOfMemory> {
    if change.avoids.is_none() && !change.padded {
        return Ok(None);
    }
    let longer = grid.size().rows().max(grid.size().columns()).into();
    let size = Size::new(longer, longer).filter(|_| change.padded).unwrap_or(grid.size());
    if !grid.puzzle().holds(size.area()) {
        return Err(OutOfMemory);
    }
    let count = grid.puzzle().tiles().len() as u8;
    let mut tiles = filled(Tile::GROUND, size.area())?;
    for (cell, tile) in size.cells().zip(&mut tiles) {
        let avoided = change.avoids.is_some_and(|avoids| avoids(grid, cell));
        *tile = Tile(grid.tile(cell).unwrap_or(Tile::GROUND).0 + if avoided { count } else { 0 });
    }
    Ok(Some(Seen { size, tiles }))
}

struct Compiler<'a> {
    puzzle: &'a Puzzle,
    change: &'a Change,
    twins: Vec<Option<[Cell; 2]>>,
}

impl Compiler<'_> {
    /// `None` if the layer doesn't have this way out.
    fn exit(&self, way: Way, layer: Layer, arrivals: u32) -> Option<Exit> {
        let (first, step) = match way {
            Way::Stay(rule) => (rule, Step { rule, offset: (0, 0), direction: None }),
            Way::Step(step) | Way::StepThenStay(step, _) => (step.rule, step),
            Way::StayThenStep(stay, step) => (stay, step),
        };
        self.puzzle.leave(first, layer)?;
        Some(Exit { offset: step.offset, direction: step.direction, on: first.on, arrivals })
    }

    /// `tile` is `None` off the grid.
    fn arrival(&self, way: Way, layer: Layer, tile: Option<Tile>) -> Option<Arrival> {
        let read = tile.map(self.change.reads_as);
        let stay = |rule: &MoveRule, layer| {
            self.puzzle
                .leave(rule, layer)
                .filter(|_| read.is_some_and(|tile| rule.on.contains(tile)))
        };
        let right = match way {
            Way::Step(step) => self.step(step, layer, read)?,
            Way::Stay(rule) => Arrival {
                kind: MoveKind::Stay,
                layer: stay(rule, layer)?,
                cost: Ok(rule.cost as u16),
                more: false,
            },
            Way::StepThenStay(step, rule) => {
                let step = self.step(step, layer, read)?;
                let cost = Ok(step.cost.ok()? + rule.cost as u16);
                Arrival {
                    kind: MoveKind::StepThenStay,
                    layer: stay(rule, step.layer)?,
                    cost,
                    ..step
                }
            }
            Way::StayThenStep(rule, step) => {
                let step = self.step(step, self.puzzle.leave(rule, layer)?, read)?;
                let cost = step.cost.map(|cost| cost + rule.cost as u16);
                Arrival { kind: MoveKind::StayThenStep, cost, ..step }
            }
        };
        let paid = |cost: u16| (self.change.pays)(right.kind, tile?, cost.into());
        let cost = right.cost.and_then(|cost| paid(cost).ok_or(Refusal::LeftOut));
        Some(Arrival { cost: cost.map(|cost| cost as u16), ..right })
    }

    fn step(&self, step: Step, layer: Layer, tile: Option<Tile>) -> Option<Arrival> {
        let layer = self.puzzle.leave(step.rule, layer)?;
        let refused =
            |refusal| Arrival { kind: MoveKind::Step, layer, cost: Err(refusal), more: false };
        let Some(tile) = tile else { return Some(refused(Refusal::OffGrid)) };
        Some(self.puzzle.enter(tile, layer).map_or_else(refused, |layer| Arrival {
            kind: if self.twins[tile.index()].is_some() { MoveKind::Warp } else { MoveKind::Step },
            layer,
            cost: Ok((step.rule.cost + self.puzzle.tile(tile).cost) as u16),
            more: false,
        }))
    }
}
