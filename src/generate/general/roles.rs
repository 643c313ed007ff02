//! What each of a puzzle's tiles is good for, going by its rule.

use std::collections::VecDeque;

use crate::puzzle::{By, Effect, End, Layer, Mark, MoveRule, Puzzle, Tile};

/// More would not be found in one zone.
const MOST_LEVERS: usize = 8;

#[derive(Clone)]
pub(super) struct Roles {
    pub floor: Tile,
    /// What the terrain is drawn in: a solid wall if there is one, or else what hinders most.
    pub wall: Tile,
    /// Open in some layers only.
    pub gates: Vec<Tile>,
    /// They change the layer, which opens gates or ends the route.
    levers: Vec<Tile>,
    /// They can be entered only so many times.
    pub cracks: Vec<Tile>,
    /// Dearer than the floor, the cheapest first.
    pub tolls: Vec<Tile>,
    /// Two of a kind are joined.
    pub pads: Vec<Tile>,
    pub others: Vec<Tile>,
    /// Whether a move goes further than to a side.
    pub leaps: bool,
    pub costs_differ: bool,
    /// Whether the levers are keys, which nothing takes away again.
    pub lasting: bool,
}

/// Levers, and a gate that was shut before they were pulled.
pub(super) struct Lock {
    pub levers: Vec<Tile>,
    /// `None` in a puzzle that only collects keys.
    pub gate: Option<Tile>,
    /// Afterwards.
    pub layer: Layer,
}

impl Roles {
    pub fn of(puzzle: &Puzzle) -> Self {
        let rule = |tile| puzzle.tile(tile);
        let listed =
            || puzzle.tiles().filter(|&tile| !rule(tile).is_wall && !rule(tile).is_unlisted);
        let hindrance =
            |&tile: &Tile| (rule(tile).warps, rule(tile).effects.len(), rule(tile).cost);
        let floor = listed().min_by_key(hindrance).unwrap_or(Tile::GROUND);
        let has = |tile, test: fn(&Effect) -> bool| rule(tile).effects.iter().any(test);
        let changes = |tile| has(tile, |effect| !matches!(effect, Effect::Is(_) | Effect::Has(_)));
        let allows = |tile, by: &By| special_moves(puzzle, tile, floor).any(|rule| rule.by == *by);

        let mut others: Vec<Tile> = listed().filter(|&tile| tile != floor).collect();
        let mut take = |test: &dyn Fn(Tile) -> bool| -> Vec<Tile> {
            others.extract_if(.., |tile| test(*tile)).collect()
        };
        let pads = take(&|tile| rule(tile).warps || allows(tile, &By::Same));
        let gates = take(&|tile| !rule(tile).effects.is_empty() && !changes(tile));
        let opens = !gates.is_empty() || puzzle.end(End::Target) == Mark::AllKeys;
        let levers = take(&|tile| opens && (changes(tile) || allows(tile, &By::Stay)));
        // One that is shut at the outset gives back what the others use up.
        let spends = |tile| puzzle.layers == 1 || puzzle.enter(tile, first_layer(puzzle)).is_ok();
        let cracks = take(&|tile| has(tile, |it| matches!(it, Effect::Add(_))) && spends(tile));
        let mut tolls = take(&|tile| rule(tile).cost > rule(floor).cost);
        tolls.sort_by_key(|&tile| rule(tile).cost);

        let solid = puzzle.tiles().find(|&tile| rule(tile).is_wall);
        let soft = cracks.first().or(tolls.last()).or(gates.last()).copied();
        let is_far = |&(down, across): &(i16, i16)| down.abs() + across.abs() > 1;
        let leaps =
            |rule: &MoveRule| matches!(&rule.by, By::Offsets(all) if all.iter().any(is_far));
        let (least, most) = puzzle.cost_range();
        let is_key = |&tile: &Tile| has(tile, |effect| matches!(effect, Effect::Set(_)));
        Self {
            floor,
            wall: solid.or(soft).unwrap_or(floor),
            leaps: puzzle.moves.iter().any(leaps),
            costs_differ: !tolls.is_empty() || least + rule(floor).cost != most,
            lasting: !levers.is_empty() && levers.iter().all(is_key),
            gates,
            levers,
            cracks,
            tolls,
            pads,
            others,
        }
    }

    pub fn has_locks(&self) -> bool {
        !self.gates.is_empty() || !self.levers.is_empty()
    }

    /// Whether anything but walking leads from zone to zone.
    pub fn has_devices(&self) -> bool {
        self.has_locks() || !self.pads.is_empty()
    }

    /// The lock with the fewest levers, for a walker in this layer.
    pub fn lock(&self, puzzle: &Puzzle, from: Layer) -> Option<Lock> {
        let opened = |layer| {
            let opens = |&gate: &Tile| {
                puzzle.enter(gate, from).is_err() && puzzle.enter(gate, layer).is_ok()
            };
            self.gates.iter().copied().find(opens)
        };
        // The moves themselves change the layer.
        if self.levers.is_empty() {
            let lock = |layer| Some(Lock { levers: Vec::new(), gate: Some(opened(layer)?), layer });
            return (0..puzzle.layers).find_map(lock);
        }
        let mut seen = vec![false; puzzle.layers.into()];
        *seen.get_mut(usize::from(from))? = true;
        let mut queue = VecDeque::from([(from, Vec::new())]);
        while let Some((before, pulled)) = queue.pop_front().filter(|it| it.1.len() < MOST_LEVERS) {
            for &lever in &self.levers {
                let Some(layer) = self.pull(puzzle, lever, before) else { continue };
                if std::mem::replace(&mut seen[usize::from(layer)], true) {
                    continue;
                }
                let (levers, gate) = ([&pulled[..], &[lever]].concat(), opened(layer));
                if gate.is_some() || self.gates.is_empty() {
                    return Some(Lock { levers, gate, layer });
                }
                queue.push_back((layer, levers));
            }
        }
        None
    }

    /// The layer after entering a lever, and staying on it if that does anything.
    fn pull(&self, puzzle: &Puzzle, lever: Tile, layer: Layer) -> Option<Layer> {
        let entered = puzzle.enter(lever, layer).ok()?;
        let mut stays = special_moves(puzzle, lever, self.floor).filter(|rule| rule.by == By::Stay);
        Some(stays.find_map(|rule| puzzle.leave(rule, entered)).unwrap_or(entered))
    }
}

/// The moves that a tile has and the floor lacks, and its jumps.
fn special_moves(puzzle: &Puzzle, tile: Tile, floor: Tile) -> impl Iterator<Item = &MoveRule> {
    let is_special = move |rule: &&MoveRule| rule.by == By::Same || !rule.on.contains(floor);
    puzzle.moves.iter().filter(move |rule| rule.on.contains(tile)).filter(is_special)
}

pub(super) fn first_layer(puzzle: &Puzzle) -> Layer {
    puzzle.first.iter().copied().find(|&layer| layer < puzzle.layers).unwrap_or(0)
}
