//! Where the judge leaves the runs that it wants, and finds their outputs.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    future::poll_fn,
    task::Poll,
};

use super::trial::{Output, Trial};
use crate::{format::judge_text, maze::Grid, work::OutOfMemory};

/// A request to run the program once.
#[derive(Debug)]
pub struct Run {
    /// To be given back with the output.
    pub id: usize,
    /// For its standard input.
    pub input: String,
    /// It decides a timeout, so nothing that earlier runs left behind should compete with it.
    pub needs_quiet: bool,
}

#[derive(Default)]
pub struct Runs {
    requested: RefCell<VecDeque<Run>>,
    /// Requested, and not yet judged.
    open: RefCell<Vec<(usize, Grid)>>,
    outputs: RefCell<VecDeque<(usize, Output)>>,
    next_id: Cell<usize>,
    is_waiting: Cell<bool>,
}

/// The driver's side.
impl Runs {
    pub fn take_request(&self) -> Option<Run> {
        self.requested.borrow_mut().pop_front()
    }

    pub fn record(&self, id: usize, output: Output) {
        self.outputs.borrow_mut().push_back((id, output));
        self.is_waiting.set(false);
    }

    /// Whether the judge can do nothing until it gets an output.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting.get()
    }
}

/// The judge's side.
impl Runs {
    /// Gives the run's id. Ids count up.
    pub fn start(&self, grid: &Grid, needs_quiet: bool) -> usize {
        let id = self.next_id.replace(self.next_id.get() + 1);
        self.requested.borrow_mut().push_back(Run { id, input: judge_text(grid), needs_quiet });
        self.open.borrow_mut().push((id, grid.clone()));
        id
    }

    /// Whichever run ends next, with its id. An output that no open run awaits is dropped.
    pub async fn next_trial(&self) -> Result<(usize, Trial), OutOfMemory> {
        loop {
            let (id, output) = poll_fn(|_| {
                let next = self.outputs.borrow_mut().pop_front();
                self.is_waiting.set(next.is_none());
                next.map_or(Poll::Pending, Poll::Ready)
            })
            .await;
            let mut open = self.open.borrow_mut();
            if let Some(place) = open.iter().position(|run| run.0 == id) {
                return Ok((id, Trial::new(&open.swap_remove(place).1, output)?));
            }
        }
    }

    /// One run, when no other is open.
    pub async fn trial(&self, grid: &Grid) -> Result<Trial, OutOfMemory> {
        self.start(grid, false);
        Ok(self.next_trial().await?.1)
    }
}
