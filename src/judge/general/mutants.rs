//! Mutation testing: a maze tests a rule only if its answer changes when that rule is changed.

use std::sync::Arc;

use crate::{
    judge::answers::{answer, planned},
    maze::{Direction, End, Grid},
    mistakes::{Form, mistakes},
    puzzle::{By, MoveRule, Puzzle, Tile, TileSet},
    search::{Better, Order, Plan, VisitedKey},
    work::OutOfMemory,
};

/// A file may list thousands of offsets or first layers.
const MOST_REWRITTEN: usize = 48;

/// A program that has one thing wrong.
pub enum Mutant {
    /// It has other moves, or other first layers.
    Rewritten(Arc<Puzzle>),
    /// It takes one tile for another.
    Misreads(Tile, Tile),
    Searches(Box<Plan>),
    /// It keeps only the first or the last of several ends.
    OneEnd {
        end: End,
        first: bool,
    },
    /// It is out by one in a parameter.
    Miscounts(usize, i32),
}

/// The catalogue's mistakes come first.
pub fn mutants(puzzle: &Arc<Puzzle>) -> Vec<Mutant> {
    let plain = Plan { better: Better::Refused, ..Plan::DIJKSTRA };
    let tied = |first_wins| Order::TimeThenCell { first_wins };
    let plans = [
        plain,
        Plan { key: VisitedKey::Cell, ..plain },
        Plan { key: VisitedKey::FirstTakenCell, order: tied(true), ..Plan::DIJKSTRA },
        Plan { key: VisitedKey::FirstTakenCell, order: tied(false), ..Plan::DIJKSTRA },
        Plan { order: Order::Oldest, ..plain },
        Plan { order: Order::Newest, ..plain },
        Plan { order: Order::Estimate, ..plain },
    ];
    let known = mistakes(puzzle).map(|mistake| Form::from(mistake).plan(puzzle));
    let mut mutants: Vec<_> = known.chain(plans).map(Box::new).map(Mutant::Searches).collect();
    for end in End::BOTH.into_iter().filter(|&end| puzzle.allows_several(end)) {
        mutants.extend([true, false].map(|first| Mutant::OneEnd { end, first }));
    }
    for index in 0..puzzle.input.parameters.len() {
        mutants.extend([-1, 1].map(|by| Mutant::Miscounts(index, by)));
    }
    let wall = puzzle.tiles().find(|&tile| puzzle.tile(tile).is_wall);
    for tile in puzzle.tiles().filter(|&tile| tile != Tile::GROUND) {
        let others = wall.into_iter().chain([Tile::GROUND]).filter(|&other| other != tile);
        mutants.extend(others.map(|other| Mutant::Misreads(tile, other)));
    }
    mutants.extend(rewritten(puzzle).take(MOST_REWRITTEN).map(Arc::new).map(Mutant::Rewritten));
    mutants
}

fn rewritten(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let moves = puzzle.moves.iter().enumerate().flat_map(move |(index, rule)| {
        miswritten(rule).map(move |rule| {
            let mut puzzle = puzzle.clone();
            puzzle.moves[index] = rule;
            puzzle
        })
    });
    let firsts = (0..puzzle.first.len()).filter(|_| puzzle.first.len() > 1).map(|index| {
        let mut puzzle = puzzle.clone();
        puzzle.first.remove(index);
        puzzle
    });
    firsts.take(MOST_REWRITTEN / 4).chain(moves)
}

/// The move made from nowhere or from anywhere, with no effects, and without each of its offsets.
fn miswritten(rule: &MoveRule) -> impl Iterator<Item = MoveRule> {
    let offsets = match &rule.by {
        By::Sides => Direction::ALL.map(Direction::offset).to_vec(),
        By::Offsets(offsets) if offsets.len() > 1 => offsets.clone(),
        _ => Vec::new(),
    };
    let whole = [
        Some(MoveRule { on: TileSet::from_iter([]), ..rule.clone() }),
        (rule.on != TileSet::ALL).then(|| MoveRule { on: TileSet::ALL, ..rule.clone() }),
        (!rule.effects.is_empty()).then(|| MoveRule { effects: Vec::new(), ..rule.clone() }),
    ];
    whole.into_iter().flatten().chain((0..offsets.len()).map(move |index| MoveRule {
        by: By::Offsets([&offsets[..index], &offsets[index + 1..]].concat()),
        ..rule.clone()
    }))
}

impl Mutant {
    pub fn fails_on(&self, grid: &Grid, right: i32) -> Result<bool, OutOfMemory> {
        if let Self::Searches(plan) = self {
            return Ok(planned(grid, **plan)? != right);
        }
        self.sees(grid).map_or(Ok(false), |seen| Ok(answer(&seen)? != right))
    }

    /// The maze that it would solve rightly. `None` if that is this one.
    fn sees(&self, grid: &Grid) -> Option<Grid> {
        let (mut puzzle, mut tiles) = (Arc::clone(grid.puzzle()), grid.tiles().to_vec());
        let (mut values, mut ends) =
            (puzzle.values(), End::BOTH.map(|end| grid.ends(end).to_vec()));
        match *self {
            Self::Rewritten(ref other) => puzzle = other.with_values(&values)?,
            Self::Misreads(tile, other) if tiles.contains(&tile) => {
                tiles.iter_mut().filter(|own| **own == tile).for_each(|own| *own = other);
            }
            Self::OneEnd { end, first } if grid.ends(end).len() > 1 => {
                let all = grid.ends(end);
                ends[end as usize] = vec![*if first { all.first() } else { all.last() }?];
            }
            Self::Miscounts(index, by) => {
                values[index] = values[index].checked_add_signed(by)?;
                puzzle = puzzle.with_values(&values)?;
            }
            _ => return None,
        }
        Grid::with_ends(&puzzle, grid.size(), tiles, ends)
    }
}
