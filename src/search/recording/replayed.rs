//! The recording of a search that another program made.

use super::{Entry, Recording};
use crate::{
    flood::Table,
    maze::Grid,
    rules::{Jumped, Move, MoveKind, Node, Rules},
    search::Replay,
    work::OutOfMemory,
};

impl Recording {
    /// The replay must keep its promises on this grid.
    pub(in crate::search) fn of_replay(
        grid: &Grid,
        rules: &Rules,
        replay: &Replay,
    ) -> Result<Self, OutOfMemory> {
        let mut recording = Self::new(grid.size(), rules.layers())?;
        let mut oldest = Table::new(grid.size(), rules.layers())?;
        let (mut from, mut moves) = (None, Vec::new());
        loop {
            let step = recording.steps();
            let later = &replay.pushes[recording.entry_count() as usize..];
            for push in later.iter().take_while(|push| push.step == step) {
                let to = push.state.node;
                let from = from.unwrap_or(to);
                let kind = kind_of(from, to, &moves);
                let entry = Entry::new(to, push.state.time, step, kind, from.layer != to.layer);
                let (id, first) = (recording.queue(entry, false)?, oldest.slot(to)?);
                if *first == 0 {
                    *first = id + 1;
                }
            }
            recording.end_step();
            let Some(take) = replay.takes.get(step as usize) else { break };
            let taken = recording.take(take.push)?.node();
            from = Some(taken);
            moves.clear();
            if rules.reachable().binary_search(&taken.layer).is_ok() {
                moves = rules.moves_tried(grid, taken, &Jumped::default(), 3).0;
            }
        }
        recording.close_spans();
        recording.oldest = Some(oldest);
        Ok(recording)
    }
}

/// How a push is drawn, given the moves that the rules have from its parent. It may be none of them.
fn kind_of(from: Node, to: Node, moves: &[Move]) -> MoveKind {
    let legal = |to| moves.iter().find(|next| next.to == to && next.cost.is_ok());
    match legal(to) {
        Some(next) => next.kind,
        None if from.cell == to.cell => MoveKind::Stay,
        None if legal(Node::new(from.cell, to.layer)).is_some() => MoveKind::StayThenStep,
        None => MoveKind::Step,
    }
}
