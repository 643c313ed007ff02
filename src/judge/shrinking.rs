//! From a failing input to a small one that the judge could give too.

use super::{
    answers::{admits, states},
    error::Stop,
    options::Options,
    runs::Runs,
    suspects::prints_the_same,
    trial::{Trial, Verdict},
};
use crate::{
    explain::shrink,
    maze::{Grid, is_well_formed},
    mistakes::Form,
    work::{OutOfMemory, Progress},
};

/// The judge's own work on a candidate, which on a large maze outweighs a quick program's.
const SECONDS_A_STATE: f64 = 5e-8;

pub struct Shrinking<'a> {
    runs: &'a Runs,
    progress: &'a Progress,
    seconds_left: f64,
    most_timeouts: u32,
    pub best: Trial,
    /// Whether nothing has been cut short.
    pub is_in_time: bool,
}

impl<'a> Shrinking<'a> {
    pub fn new(runs: &'a Runs, first: Trial, options: Options, progress: &'a Progress) -> Self {
        let Options { shrink_seconds: seconds_left, most_timeouts, .. } = options;
        Self { runs, progress, seconds_left, most_timeouts, best: first, is_in_time: true }
    }

    /// Leaves one case, or else the fewest and smallest that fail only together.
    pub async fn drop_cases(&mut self) -> Result<(), OutOfMemory> {
        self.try_alone().await?;
        let outcome = self.shrink_together().await;
        self.note(outcome)?;
        self.try_alone().await
    }

    async fn shrink_together(&mut self) -> Result<(), Stop> {
        if self.best.cases.len() == 1 {
            return Ok(());
        }
        let mut count = usize::MAX;
        while self.best.cases.len() < std::mem::replace(&mut count, self.best.cases.len()) {
            for index in (0..count).rev() {
                let mut cases = self.best.cases.clone();
                cases.remove(index);
                if !cases.is_empty() {
                    self.fails(&cases, None).await?;
                }
            }
        }
        // A smaller case may need less of the one before it, and the other way round.
        while self.best.cases.len() > 1 {
            let before = self.best.cases.clone();
            for index in (0..before.len()).rev() {
                self.shrink_case(index, None).await?;
            }
            if self.best.cases == before {
                break;
            }
        }
        Ok(())
    }

    /// A case that fails by itself, in any way, is the simpler story.
    async fn try_alone(&mut self) -> Result<(), OutOfMemory> {
        if self.best.cases.len() > 1 {
            for grid in self.best.cases.clone() {
                let trial = self.runs.trial(&[grid]).await?;
                if trial.verdict != Verdict::Passed {
                    self.best = trial;
                    break;
                }
            }
        }
        Ok(())
    }

    /// Shrinks an input of one case, as far as `shown` agrees with the program.
    pub async fn shrink_only_maze(
        &mut self,
        counterexamples: &[Grid],
        shown: Option<Form>,
    ) -> Result<(), OutOfMemory> {
        let [grid] = self.best.cases.as_slice() else { return Ok(()) };
        let area = grid.size().area();
        let outcome = async {
            // Shrinking the sample seldom arrives at a maze as plain as these.
            for plain in counterexamples.iter().filter(|plain| plain.size().area() < area) {
                if self.fails(std::slice::from_ref(plain), shown).await? {
                    break;
                }
            }
            self.shrink_case(0, shown).await
        }
        .await;
        self.note(outcome)
    }

    async fn shrink_case(&mut self, index: usize, shown: Option<Form>) -> Result<(), Stop> {
        let mut cases = self.best.cases.clone();
        let (grid, progress) = (cases[index].clone(), self.progress);
        let fails = async |grid: &Grid| {
            self.spend(grid.size().area() as f64 * SECONDS_A_STATE / 10.0)?;
            if !is_well_formed(grid) {
                return Ok(false);
            }
            self.spend(states(grid)? as f64 * SECONDS_A_STATE)?;
            cases[index] = grid.clone();
            Ok(admits(grid)? && self.fails(&cases, shown).await?)
        };
        shrink(grid, progress, fails).await.1
    }

    /// Whether these cases fail in the same way. If so, they are now the best.
    async fn fails(&mut self, cases: &[Grid], shown: Option<Form>) -> Result<bool, Stop> {
        self.spend(0.0)?;
        let trial = self.runs.trial(cases).await?;
        self.seconds_left -= trial.output.seconds;
        let fails = trial.fails_like(&self.best)
            && shown.map_or(Ok(true), |form| prints_the_same(form, &trial))?;
        if fails {
            self.best = trial;
        }
        Ok(fails)
    }

    fn spend(&mut self, seconds: f64) -> Result<(), Stop> {
        self.seconds_left -= seconds;
        let has_time = self.seconds_left > 0.0 && self.runs.timeouts() < self.most_timeouts;
        if has_time { Ok(()) } else { Err(Stop::OutOfTime) }
    }

    fn note(&mut self, outcome: Result<(), Stop>) -> Result<(), OutOfMemory> {
        match outcome {
            Ok(()) => {}
            Err(Stop::OutOfTime) => self.is_in_time = false,
            Err(Stop::OutOfMemory(error)) => return Err(error),
        }
        Ok(())
    }
}
