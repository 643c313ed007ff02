//! What an ordered maze must do, and how much searching has gone into finding one.

use crate::{
    maze::{End, Grid},
    mistakes::{Algorithm, Form},
    rules::Node,
    search::{Entry, Plan, Run, least_time},
    work::{OutOfMemory, Progress, filled},
};

/// Setting a search up costs about as much as taking this many states.
const SET_UP: usize = 100;

pub(super) struct Goal {
    /// On every shortest route.
    switches: u32,
    /// All must give a wrong answer. The last to give a right one is tried first.
    forms: Vec<Form>,
    /// In states, and not in time, so that a seed gives the same maze on every machine.
    pub spent: usize,
}

impl Goal {
    pub fn new(switches: u32, forms: Vec<Form>) -> Self {
        Self { switches, forms, spent: 0 }
    }

    /// The mistake's part alone.
    pub fn without_switches(&self) -> Self {
        Self::new(0, self.forms.clone())
    }

    pub fn mistake(&self) -> Option<Algorithm> {
        self.forms.first().map(|form| form.algorithm)
    }

    async fn run(&mut self, grid: &Grid, plan: Plan) -> Result<Run, OutOfMemory> {
        let run = Run::complete(grid, plan, &Progress::default()).await?;
        self.spent += SET_UP + run.recording().steps() as usize;
        Ok(run)
    }

    /// The answer. Most candidates fail, so this comes first and is charged for generously.
    pub async fn answer(&mut self, grid: &Grid) -> Result<Option<u32>, OutOfMemory> {
        self.spent += SET_UP + grid.size().area() / 2;
        least_time(grid, &Progress::default()).await
    }

    pub async fn is_met(&mut self, grid: &Grid) -> Result<bool, OutOfMemory> {
        let Some(answer) = self.answer(grid).await? else { return Ok(false) };
        if self.switches > 0 && self.fewest_switches(grid, answer).await? < self.switches {
            return Ok(false);
        }
        for index in 0..self.forms.len() {
            if self.run(grid, self.forms[index].plan(grid.puzzle())).await?.goal().map(Entry::time)
                == Some(answer)
            {
                self.forms[..=index].rotate_right(1);
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Over all shortest routes, in a puzzle whose moves all cost the same.
    async fn fewest_switches(&mut self, grid: &Grid, answer: u32) -> Result<u32, OutOfMemory> {
        let run = self.run(grid, Plan::of(Algorithm::Bfs)).await?;
        let (recording, size, layers) = (run.recording(), grid.size(), grid.puzzle().layers);
        let index = |node: Node| usize::from(node.layer) * size.area() + size.index(node.cell);
        let is_at = |node, time| recording.newest(node).is_some_and(|entry| entry.time() == time);
        let mut fewest = filled(u32::MAX, size.area() * usize::from(layers))?;
        for from in (1..).map_while(|step| recording.taken_at(step)) {
            let so_far = if from.kind().is_none() { 0 } else { fewest[index(from.node())] };
            run.rules().moves(grid, from.node(), |next| {
                if next.cost.is_ok_and(|cost| is_at(next.to, from.time() + cost)) {
                    let known = &mut fewest[index(next.to)];
                    *known = (so_far + u32::from(next.kind.has_stay())).min(*known);
                }
            });
        }
        self.spent += recording.steps() as usize;
        let in_each_layer = |&cell| (0..layers).map(move |layer| Node::new(cell, layer));
        let arrivals = grid
            .ends(End::Target)
            .iter()
            .flat_map(in_each_layer)
            .filter(|&node| is_at(node, answer));
        Ok(arrivals.map(|node| fewest[index(node)]).min().unwrap_or(0))
    }
}
