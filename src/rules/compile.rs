//! From a puzzle, a spelling and a change to tables.

use super::{
    Change, MoveKind, Rules, Spelling, Stays,
    tables::{Arrival, Exit, Seen},
};
use crate::{
    maze::{Cell, Direction, Grid, Size},
    puzzle::{By, Effect, End, Layer, Mark, MoveRule, Puzzle, Refusal, Tile, TileSet},
    work::{OutOfMemory, filled},
};

/// With no more than these, every layer is compiled, whatever tiles the maze has.
pub const FEW_LAYERS: usize = 4;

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
    /// On to a tile that warps, without being carried on.
    Unwarped(Step<'a>),
}

impl Rules {
    /// The rules as the puzzle states them.
    pub fn plain(grid: &Grid) -> Result<Self, OutOfMemory> {
        Self::new(grid, Spelling::PLAIN, &Change::NONE)
    }

    pub fn new(grid: &Grid, spelling: Spelling, change: &Change) -> Result<Self, OutOfMemory> {
        let puzzle = grid.puzzle();
        let compiler = Compiler { puzzle, change, twins: twins(grid) };
        let (ways, seen) = (ways(puzzle, spelling, change), seen(grid, change)?);
        // A seen maze has an avoided copy of each tile.
        let off_grid = puzzle.tiles().len() * if seen.is_some() { 2 } else { 1 };
        let (layers, members) = (usize::from(puzzle.layers), members(grid)?);
        let ends_anywhere = puzzle.end(End::Target) == Mark::AllKeys;
        let few = layers <= FEW_LAYERS;
        let present = if few && !ends_anywhere { TileSet::ALL } else { grid.tiles_present() };
        let keys = if ends_anywhere { keys_among(puzzle, present) } else { 0 };
        let mut rules = Self {
            lists: filled(0..0, layers * (off_grid + 1))?,
            exits: Vec::new(),
            reachable: Vec::new(),
            jumps: filled(Vec::new(), layers * members.len())?,
            members,
            arrivals: Vec::new(),
            off_grid,
            twins: compiler.twins.clone(),
            ends_in: (0..puzzle.layers)
                .map(|it| it & keys == keys && (change.ends_in)(it))
                .collect(),
            ends_anywhere,
            seen,
        };
        // A maze with two of ten keys needs 4 of 1,024 layers.
        let mut reached = vec![few; layers];
        change.starts(grid).for_each(|start| reached[usize::from(start.layer)] = true);
        let listed =
            |reached: &[bool]| (0..).zip(reached).filter(|it| *it.1).map(|it| it.0).collect();
        let mut waiting: Vec<Layer> = listed(&reached);
        while let Some(layer) = waiting.pop() {
            rules.add_layer(&compiler, &ways, layer, &mut |tile, next| {
                if present.contains(tile)
                    && !std::mem::replace(&mut reached[usize::from(next)], true)
                {
                    waiting.push(next);
                }
            })?;
        }
        Ok(Self { reachable: listed(&reached), ..rules })
    }

    /// Compiles a layer, and tells `leads` which layer each move that meets a tile ends in.
    fn add_layer(
        &mut self,
        compiler: &Compiler,
        ways: &[Way],
        layer: Layer,
        leads: &mut dyn FnMut(Tile, Layer),
    ) -> Result<(), OutOfMemory> {
        let Self { lists, exits, arrivals, off_grid, .. } = self;
        let (puzzle, width, first) = (compiler.puzzle, *off_grid + 1, exits.len());
        arrivals.try_reserve(ways.len() * width)?;
        // The steps of one move meet each tile alike, so they share a row unless stays join it.
        let stand_alone = !ways.iter().any(|way| matches!(way, Way::StepThenStay(..)));
        let mut shared = None;
        for &way in ways {
            let row = arrivals.len();
            let Some(exit) = compiler.exit(way, layer, row as u32) else { continue };
            if let Way::Step(Step { rule, offset, .. }) = way
                && stand_alone
                && (compiler.change.tries)(offset)
            {
                match shared {
                    Some((same, arrivals)) if std::ptr::eq(same, rule) => {
                        exits.push(Exit { arrivals, ..exit });
                        continue;
                    }
                    _ => shared = Some((rule, exit.arrivals)),
                }
            }
            for tile in puzzle.tiles() {
                let arrival = compiler.arrival(way, layer, Some(tile));
                arrival.inspect(|arrival| leads(tile, arrival.layer));
                arrivals.push(arrival);
            }
            for place in row..row + *off_grid - puzzle.tiles().len() {
                arrivals.push(arrivals[place].map(left_out));
            }
            arrivals.push(compiler.arrival(way, layer, None));
            match exits[first..].last() {
                Some(last)
                    if matches!(way, Way::StepThenStay(..))
                        && last.offset == exit.offset
                        && last.on == exit.on =>
                {
                    join(&mut arrivals[last.arrivals as usize..], width);
                }
                _ => exits.push(exit),
            }
        }
        let all = first..exits.len();
        let row = &mut lists[usize::from(layer) * width..][..width];
        row.fill(all.start as u32..all.end as u32);
        for (list, tile) in row[..*off_grid].iter_mut().zip(puzzle.tiles().cycle()) {
            let allows = |exit: &Exit| exit.on.contains((compiler.change.reads_as)(puzzle, tile));
            if !exits[all.clone()].iter().all(allows) {
                let own: Vec<Exit> = exits[all.clone()].iter().copied().filter(allows).collect();
                *list = exits.len() as u32..(exits.len() + own.len()) as u32;
                exits.extend(own);
            }
        }
        for rule in puzzle.moves.iter().filter(|rule| rule.by == By::Same) {
            let way = Way::Step(Step { rule, offset: (0, 0), direction: None });
            for tile in puzzle.tiles().filter(|&tile| rule.on.contains(tile)) {
                let Some(arrival) = compiler.arrival(way, layer, Some(tile)) else { continue };
                leads(tile, arrival.layer);
                let group = usize::from(layer) * self.members.len() + tile.index();
                self.jumps[group].push(Arrival { kind: MoveKind::Jump, ..arrival });
            }
        }
        Ok(())
    }
}

/// Every bit that these tiles can set.
fn keys_among(puzzle: &Puzzle, tiles: TileSet) -> Layer {
    let tiles = puzzle.tiles().filter(|&tile| tiles.contains(tile));
    let effects = tiles.flat_map(|tile| &puzzle.tile(tile).effects);
    effects
        .fold(0, |keys, effect| if let Effect::Set(bit) = effect { keys | 1 << bit } else { keys })
}

/// For each tile that can be jumped from, its cells. Empty in a puzzle without jumps.
fn members(grid: &Grid) -> Result<Vec<Vec<Cell>>, OutOfMemory> {
    let puzzle = grid.puzzle();
    let jumps = || puzzle.moves.iter().filter(|rule| rule.by == By::Same);
    if jumps().next().is_none() {
        return Ok(Vec::new());
    }
    let has_jumps = |&tile: &Tile| jumps().any(|rule| rule.on.contains(tile));
    let (wanted, mut members): (TileSet, _) =
        (puzzle.tiles().filter(has_jumps).collect(), vec![Vec::new(); puzzle.tiles().len()]);
    for row in 0..grid.size().rows() {
        for (column, tile) in (0..).zip(grid.row(row)).filter(|it| wanted.contains(*it.1)) {
            members[tile.index()].try_reserve(1)?;
            members[tile.index()].push(Cell::new(row, column));
        }
    }
    Ok(members)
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
        By::Stay | By::Same => Vec::new(),
        By::Offsets(offsets) => offsets.clone(),
    };
    let side = |offset| Direction::ALL.into_iter().find(|side| side.offset() == offset);
    offsets.into_iter().map(|offset| Step { rule, offset, direction: side(offset) }).collect()
}

fn ways<'a>(puzzle: &'a Puzzle, spelling: Spelling, change: &Change) -> Vec<Way<'a>> {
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
        Stays::Usual | Stays::Joined | Stays::OwnMove => {
            add(plain().collect(), stays().map(Way::Stay).collect());
        }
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
    ways.extend(steps.iter().filter(|_| change.may_skip_warps).map(|&step| Way::Unwarped(step)));
    ways
}

/// A tile warps only where a maze has exactly two of it.
fn twins(grid: &Grid) -> Vec<Option<[Cell; 2]>> {
    let puzzle = grid.puzzle();
    let warping: TileSet = puzzle.tiles().filter(|&tile| puzzle.tile(tile).warps).collect();
    let mut found = vec![Vec::new(); puzzle.tiles().len()];
    if puzzle.tiles().any(|tile| warping.contains(tile)) {
        for (index, tile) in grid.tiles().iter().enumerate().filter(|it| warping.contains(*it.1)) {
            if found[tile.index()].len() <= 2 {
                found[tile.index()].push(grid.size().cell(index));
            }
        }
    }
    found.into_iter().map(|cells| cells.try_into().ok()).collect()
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
        let read = grid.tile(change.read_from(grid, cell));
        *tile = Tile(read.unwrap_or(Tile::GROUND).0 + if avoided { count } else { 0 });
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
            Way::Step(step) | Way::StepThenStay(step, _) | Way::Unwarped(step) => (step.rule, step),
            Way::StayThenStep(stay, step) => (stay, step),
        };
        self.puzzle.leave(first, layer)?;
        Some(Exit { offset: step.offset, direction: step.direction, on: first.on, arrivals })
    }

    /// `tile` is `None` off the grid.
    fn arrival(&self, way: Way, layer: Layer, tile: Option<Tile>) -> Option<Arrival> {
        let read = tile.map(|tile| (self.change.reads_as)(self.puzzle, tile));
        let stay = |rule: &MoveRule, layer| {
            self.puzzle
                .leave(rule, layer)
                .filter(|_| read.is_some_and(|tile| rule.on.contains(tile)))
        };
        let right = match way {
            Way::Step(step) => self.step(step, layer, read)?,
            Way::Unwarped(step) => {
                let warp = self.step(step, layer, read).filter(|it| it.kind == MoveKind::Warp)?;
                Arrival { kind: MoveKind::Step, ..warp }
            }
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
        Some(self.puzzle.enter(tile, layer).map_or_else(refused, |layer| {
            Arrival {
                kind: if self.twins[tile.index()].is_some() {
                    MoveKind::Warp
                } else {
                    MoveKind::Step
                },
                layer,
                cost: (self.change.tries)(step.offset)
                    .then_some((step.rule.cost + self.puzzle.tile(tile).cost) as u16)
                    .ok_or(Refusal::LeftOut),
                more: false,
            }
        }))
    }
}
