//! A maze's rules, loose enough for every right way of writing them.

use crate::{
    maze::{End, Grid},
    puzzle::By,
    rules::{MoveKind, Node, Rules},
    work::OutOfMemory,
};

/// Turning round takes two.
const MOST_STAYS: u8 = 2;

/// One move, or a step with stays before or after it, which a program may queue as one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stride {
    pub to: Node,
    pub cost: u32,
    pub stays: u8,
}

pub(super) struct Course {
    pub grid: Grid,
    pub rules: Rules,
}

impl Course {
    /// Backwards is the same maze with its ends exchanged, where that has the same answer.
    pub fn new(grid: &Grid, is_backwards: bool) -> Result<Self, OutOfMemory> {
        let ends = || [End::Target, End::Start].map(|end| grid.ends(end).to_vec());
        let reversed = (is_backwards && Self::can_reverse(grid))
            .then(|| Grid::with_ends(grid.puzzle(), grid.size(), grid.tiles().to_vec(), ends()));
        let grid = reversed.flatten().map_or_else(|| grid.copy(), Ok)?;
        Ok(Self { rules: Rules::plain(&grid)?, grid })
    }

    pub fn can_reverse(grid: &Grid) -> bool {
        let puzzle = grid.puzzle();
        End::BOTH.iter().all(|&end| puzzle.symbol(end).is_some())
            && (puzzle.layers == 1 || puzzle.layers_follow.is_some())
            && puzzle.moves.iter().all(|rule| rule.by == By::Sides)
            && puzzle.tiles().all(|tile| !puzzle.tile(tile).warps)
    }

    pub fn is_goal(&self, node: Node) -> bool {
        self.rules.is_goal(&self.grid, node)
    }

    /// The cheapest stride to each state, cheapest first. One stands still, as a program does that
    /// queues a state again.
    pub fn strides(&self, from: Node) -> Vec<Stride> {
        let still = Stride { to: from, cost: 0, stays: 0 };
        let mut all = Vec::new();
        for before in self.with_stays(still) {
            all.push(before);
            for step in self.onward(before, false) {
                if before.stays == 0 { all.extend(self.with_stays(step)) } else { all.push(step) }
            }
        }
        all.sort_by_key(|stride| (stride.to, stride.cost, stride.stays));
        all.dedup_by_key(|stride| stride.to);
        all.sort_by_key(|stride| (stride.stays, stride.cost));
        all
    }

    fn with_stays(&self, stride: Stride) -> Vec<Stride> {
        let (mut all, mut done) = (vec![stride], 0);
        while let Some(&last) = all.get(done).filter(|last| last.stays < MOST_STAYS) {
            all.extend(self.onward(last, true));
            done += 1;
        }
        all
    }

    fn onward(&self, before: Stride, is_stay: bool) -> impl Iterator<Item = Stride> {
        let moves = self.rules.all_moves(&self.grid, before.to).into_iter();
        moves.filter(move |next| (next.kind == MoveKind::Stay) == is_stay).filter_map(move |next| {
            let (cost, stays) = (before.cost + next.cost.ok()?, before.stays + u8::from(is_stay));
            Some(Stride { to: next.to, cost, stays })
        })
    }
}
