//! The searches on the stage, and the one timeline that they share.

use std::rc::Rc;

use super::{
    command::Landmark,
    playback::{Playback, Timeline},
    program::Program,
    watched::Watched,
};
use crate::{
    maze::{Cell, Grid},
    mistakes::Form,
    puzzle::Layer,
    rules::{FEW_LAYERS, Node},
    work::OutOfMemory,
};

/// A maze of more cells is searched only when the user asks to see the search.
pub(super) const EAGER_CELLS: usize = 1100 * 1100;

#[derive(Default)]
pub(super) struct Searches {
    /// It stays while it is out of view, as in Walk.
    program: Option<Rc<Program>>,
    chosen: Vec<Option<Form>>,
    /// One for each that is chosen, or none on a huge maze and after running out of memory.
    running: Vec<Watched>,
    /// The state whose route is shown in place of the current one's.
    pub traced: Option<Node>,
}

impl Searches {
    pub fn running(&self) -> &[Watched] {
        &self.running
    }

    pub fn program(&self) -> Option<&Rc<Program>> {
        self.program.as_ref()
    }

    pub fn set_program(&mut self, program: Option<Rc<Program>>) {
        self.running.retain(|search| search.form.is_some());
        self.chosen.clear();
        self.program = program;
    }

    /// Whose searches are shown for these algorithms. `None` is the program, in the first one's place.
    pub fn sides(&self, algorithms: &[Form]) -> Vec<Option<Form>> {
        let side = |(index, &form)| (index > 0 || self.program.is_none()).then_some(form);
        algorithms.iter().enumerate().map(side).collect()
    }

    /// Starts these searches, keeping any that is running already.
    pub fn choose(
        &mut self,
        grid: &Grid,
        algorithms: &[Form],
        requested: bool,
    ) -> Result<(), OutOfMemory> {
        let chosen = self.sides(algorithms);
        if chosen == self.chosen && !(requested && self.running.is_empty()) {
            return Ok(());
        }
        self.chosen = chosen;
        let mut old = std::mem::take(&mut self.running);
        if requested || grid.size().area() <= EAGER_CELLS {
            let start = |(&side, &form)| match (
                old.iter().position(|old| old.form == side),
                side,
                &self.program,
            ) {
                (Some(index), ..) => Ok(old.swap_remove(index)),
                (_, None, Some(program)) => Watched::of_program(grid, program),
                _ => Watched::new(grid, form),
            };
            self.running =
                self.chosen.iter().zip(algorithms).map(start).collect::<Result<_, _>>()?;
        }
        Ok(())
    }

    /// Frees their memory, until they are requested again.
    pub fn stop(&mut self) {
        self.running.clear();
    }

    /// Does one slice of the search that is behind, so that Compare's timeline grows evenly.
    /// False if there was nothing to do.
    pub fn work(&mut self, grid: &Grid) -> Result<bool, OutOfMemory> {
        let unsettled = self.running.iter_mut().filter(|search| !search.is_settled());
        let Some(behind) = unsettled.min_by_key(|search| search.steps()) else { return Ok(false) };
        behind.work(grid)?;
        Ok(true)
    }

    pub fn timeline(&self) -> Timeline {
        let steps = self.running.iter().map(Watched::steps);
        let unfinished =
            self.running.iter().filter(|search| !search.run.is_done()).map(Watched::steps).min();
        let complete = unfinished.is_none() && !self.running.is_empty();
        Timeline { steps: unfinished.or(steps.max()).unwrap_or(0), complete }
    }

    /// The first step after this one that is a landmark in any search.
    pub fn next(&self, landmark: Landmark, step: u32) -> Option<u32> {
        self.running.iter().filter_map(|search| search.next(landmark, step)).min()
    }

    /// The longest search sets the waves of the timeline.
    pub fn leader(&self) -> Option<&Watched> {
        self.running.iter().rev().max_by_key(|search| search.steps())
    }

    /// The end of a wave, some waves after or before a step.
    pub fn wave_from(&self, step: u32, by: i32) -> u32 {
        self.leader().map_or(step.saturating_add_signed(by), |search| {
            search.waves.stepped(search.run.recording(), step, by)
        })
    }

    /// The cell that a step takes in the first search that has such a step.
    pub fn cell_at(&self, step: u32) -> Option<Cell> {
        let taken = self.running.iter().find_map(|search| search.run.recording().taken_at(step));
        taken.map(|entry| entry.node().cell)
    }

    /// Whether the route to the state in view is left out.
    pub fn hide_route(&self, playback: &Playback) -> bool {
        playback.is_racing() && self.traced.is_none()
    }

    /// Catches up with the step in view. False if that needs another frame.
    pub fn show(&mut self, grid: &Grid, playback: &Playback, now: f64, hidden: bool) -> bool {
        let (step, mut shown) = (playback.step(self.timeline()), true);
        let racing = self.hide_route(playback);
        for search in &mut self.running {
            let traced = (self.traced.filter(|node| node.layer < grid.puzzle().layers))
                .and_then(|node| search.known_entry(node, step, hidden));
            shown &= search.show(step, traced, playback.is_resting(now), racing);
        }
        shown
    }

    /// Where along the route Applese is after some more seconds, or `None` once its walk is over.
    /// That takes about five seconds, lingers on each of a few switches, and rests on the target.
    pub fn finale_after(&self, moves: f64, seconds: f64) -> Option<f64> {
        if !self.running.iter().all(Watched::is_settled) {
            return Some(moves);
        }
        let longest = self
            .running
            .iter()
            .filter_map(|search| search.run.goal().map(|_| search.route.length()))
            .max()?;
        let pace = (f64::from(longest) / 5.0).max(5.0);
        let lingers = |search: &Watched| {
            let switching = search
                .walker(moves)
                .is_some_and(|walker| walker.hop.from.layer != walker.hop.to.layer);
            switching && search.has_few_switches()
        };
        let moves = moves + seconds * if self.running.iter().any(lingers) { 1.8 } else { pace };
        (moves < f64::from(longest) + pace * 0.6).then_some(moves)
    }

    /// At each of `points` even steps, each search's queue: its size in each of a few layers, or in all of many.
    pub fn queue_plot(&self, points: u32, layers: &[Layer]) -> Vec<u32> {
        let steps = u64::from(self.timeline().steps);
        let mut sizes = Vec::new();
        for search in &self.running {
            for point in 0..points {
                let step = (steps * u64::from(point) / u64::from(points - 1).max(1)) as u32;
                let ended = step > search.steps();
                let near = search.run.recording().queue_sizes_near(step);
                let size = |&layer: &Layer| if ended { 0 } else { near[usize::from(layer)] };
                if layers.len() > FEW_LAYERS {
                    sizes.push(layers.iter().map(size).sum());
                } else {
                    sizes.extend(layers.iter().map(size));
                }
            }
        }
        sizes
    }
}
