//! Where the judge leaves the runs that it wants, and finds their outputs.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    future::poll_fn,
    task::Poll,
};

use super::{
    answers::states,
    trial::{Output, Trial, Verdict},
};
use crate::{format::judge_input, maze::Grid, work::OutOfMemory};

/// Room for any answer but a route.
const OUTPUT_BYTES: usize = 64 << 10;
/// A search in Python takes a few times as many.
const STATES_A_SECOND: usize = 100_000;

/// A time limit that a right program meets in any usual language: 2, and more for a large input.
pub fn usual_seconds(cases: &[Grid]) -> Result<u32, OutOfMemory> {
    Ok(2 + (all_states(cases)? / STATES_A_SECOND) as u32)
}

fn all_states(cases: &[Grid]) -> Result<usize, OutOfMemory> {
    cases.iter().map(states).sum()
}

/// A request to run the program once.
#[derive(Debug)]
pub struct Run {
    /// To be given back with the output.
    pub id: usize,
    /// For its standard input.
    pub input: String,
    /// It decides a timeout, so nothing that earlier runs left behind should compete with it.
    pub needs_quiet: bool,
    /// See [`usual_seconds`].
    pub usual_seconds: u32,
    /// More bytes than this on stdout are a flood.
    pub most_output: usize,
    /// Whether to set `APPLESE_TRACE=1`, and keep up to 16 MiB of stderr.
    pub traced: bool,
    /// A time limit for this run, in place of the usual one and of the user's.
    pub own_seconds: Option<f64>,
    /// Whether to keep its standard input open and empty, so that a program that reads it waits.
    pub withholds_input: bool,
}

impl Run {
    /// A plain run with the usual limits.
    pub fn on(cases: &[Grid]) -> Result<Self, OutOfMemory> {
        let has_route = cases[0].puzzle().output.route.is_some();
        Ok(Self {
            id: 0,
            input: judge_input(cases),
            needs_quiet: false,
            usual_seconds: usual_seconds(cases)?,
            most_output: OUTPUT_BYTES + if has_route { all_states(cases)? } else { 0 },
            traced: false,
            own_seconds: None,
            withholds_input: false,
        })
    }
}

#[derive(Default)]
pub struct Runs {
    requested: RefCell<VecDeque<Run>>,
    /// Requested, and not yet judged.
    open: RefCell<Vec<(usize, Vec<Grid>)>>,
    outputs: RefCell<VecDeque<(usize, Output)>>,
    next_id: Cell<usize>,
    is_waiting: Cell<bool>,
    timeouts: Cell<u32>,
    quickest_pass: Cell<Option<f64>>,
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
    pub fn start(&self, cases: &[Grid], needs_quiet: bool) -> Result<usize, OutOfMemory> {
        Ok(self.request(Run { needs_quiet, ..Run::on(cases)? }, cases))
    }

    fn request(&self, run: Run, cases: &[Grid]) -> usize {
        let id = self.next_id.replace(self.next_id.get() + 1);
        self.requested.borrow_mut().push_back(Run { id, ..run });
        self.open.borrow_mut().push((id, cases.to_vec()));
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
                let trial = Trial::new(open.swap_remove(place).1, output)?;
                self.count(&trial);
                return Ok((id, trial));
            }
        }
    }

    fn count(&self, Trial { verdict, output, .. }: &Trial) {
        self.timeouts.set(self.timeouts.get() + u32::from(*verdict == Verdict::Timeout));
        if *verdict == Verdict::Passed && self.quickest_pass().is_none_or(|it| output.seconds < it)
        {
            self.quickest_pass.set(Some(output.seconds));
        }
    }

    /// How many runs have timed out so far.
    pub fn timeouts(&self) -> u32 {
        self.timeouts.get()
    }

    /// In seconds. `None` if the program has passed nothing so far.
    pub fn quickest_pass(&self) -> Option<f64> {
        self.quickest_pass.get()
    }

    /// One run, when no other is open.
    pub async fn trial(&self, cases: &[Grid]) -> Result<Trial, OutOfMemory> {
        self.judged(Run::on(cases)?, cases).await
    }

    /// The same, with the program's trace in its stderr.
    pub async fn traced(&self, cases: &[Grid]) -> Result<Trial, OutOfMemory> {
        self.judged(Run { traced: true, ..Run::on(cases)? }, cases).await
    }

    /// The same for any run. Its output is judged as that of these cases.
    pub async fn judged(&self, run: Run, cases: &[Grid]) -> Result<Trial, OutOfMemory> {
        self.request(run, cases);
        Ok(self.next_trial().await?.1)
    }
}
