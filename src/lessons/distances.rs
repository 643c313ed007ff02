//! Which moves lead towards the target, from any state.

use std::collections::VecDeque;

use crate::{
    maze::{Grid, Size},
    rules::{Elements, Node, Rules},
    search::Run,
    work::{OutOfMemory, Progress, filled},
};

const UNREACHED: u8 = 3;

/// Each state's time to the target, modulo 3. Every move can be made backwards, so neighbouring
/// states differ by at most 1, and the remainder is enough to tell nearer from farther.
#[derive(Debug)]
pub struct Distances {
    size: Size,
    remainders: Vec<[u8; 2]>,
}

impl Distances {
    pub async fn new(grid: &Grid, progress: &Progress) -> Result<Self, OutOfMemory> {
        let size = grid.size();
        let mut remainders = filled([UNREACHED; 2], size.area())?;
        remainders[size.index(grid.target())] = [0; 2];
        let mut queue: VecDeque<_> =
            (0..2).map(|layer| (Node::new(grid.target(), layer), 0)).collect();
        let mut taken = 0;
        while let Some((from, remainder)) = queue.pop_front() {
            Elements::PLAIN.moves(grid, from, |next| {
                if next.cost.is_ok() {
                    let known =
                        &mut remainders[size.index(next.to.cell)][usize::from(next.to.layer)];
                    if *known == UNREACHED {
                        *known = (remainder + 1) % 3;
                        queue.push_back((next.to, *known));
                    }
                }
            });
            taken += 1;
            if taken % Run::SLICE as usize == 0 {
                progress.report(taken, size.area() * 2).await;
            }
        }
        Ok(Self { size, remainders })
    }

    /// The time that a legal move wastes: 0 on a best route, else 1 or 2.
    /// `None` if the target cannot be reached.
    pub fn waste(&self, from: Node, to: Node) -> Option<u32> {
        let remainder =
            |node: Node| self.remainders[self.size.index(node.cell)][usize::from(node.layer)];
        (remainder(from) != UNREACHED).then(|| u32::from((remainder(to) + 4 - remainder(from)) % 3))
    }
}
