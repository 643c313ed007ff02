//! The camera, and the scene that the state adds up to.

use super::{App, Finding, Mode};
use crate::{
    search::{Algorithm, Plan},
    view::{
        self, Arrangement, Camera, Group, Layout, Marks, Palette, Picture, Scene, Shown, Stage,
        Walker,
    },
};

impl App {
    pub(super) fn set_stage(&mut self, stage: Stage) {
        if [stage.width, stage.height, stage.ratio]
            .iter()
            .all(|length| (0.1..=20_000.0).contains(length))
        {
            self.stage = stage;
        }
    }

    /// Walk shows the right rules, whichever mistake is chosen for Watch.
    fn shown_algorithms(&self) -> Vec<Algorithm> {
        if self.settings.mode == Mode::Walk {
            vec![Algorithm::Bfs]
        } else {
            self.settings.algorithms()
        }
    }

    pub fn layout(&self) -> Layout {
        let layers = (!self.settings.merged).then(|| Plan::of(self.settings.algorithm).layers());
        let arrangement =
            Arrangement { size: self.grid().size(), groups: self.shown_algorithms().len(), layers };
        Layout::new(self.stage, arrangement, self.camera)
    }

    pub(super) fn aim(&mut self, camera: Camera) {
        if [camera.zoom, camera.row, camera.column].iter().all(|number| number.is_finite()) {
            self.camera = camera;
            self.camera = self.layout().camera;
        }
    }

    pub fn palette(&self) -> &'static Palette {
        if self.settings.dark { &Palette::DARK } else { &Palette::LIGHT }
    }

    pub fn draw(&mut self) -> &Picture {
        let (mut terrain, mut picture) =
            (std::mem::take(&mut self.terrain), std::mem::take(&mut self.picture));
        let layout = self.layout();
        let scene = Scene {
            grid: self.grid(),
            layout: &layout,
            palette: self.palette(),
            count_from: (!self.settings.count_from_zero).into(),
            groups: self.groups(),
            marks: self.marks(),
        };
        view::draw(&scene, &mut terrain, &mut picture);
        (self.terrain, self.picture) = (terrain, picture);
        &self.picture
    }

    fn groups(&self) -> Vec<Group<'_>> {
        let growth = self
            .playback
            .growth(self.rate(self.settings.speed))
            .filter(|_| !self.settings.reduced_motion);
        let player = self.walking.as_ref().map(|walking| Walker::standing(walking.walk.here()));
        let group = |(index, algorithm): (usize, Algorithm)| {
            let search = self.searches.get(index);
            Group {
                algorithm,
                plan: Plan::of(algorithm),
                search: search.map(|search| Shown {
                    moment: search.at(self.current_step()),
                    trail: &search.trail,
                    reach: &search.reach,
                    growth,
                }),
                walker: player.or_else(|| search?.walker(self.playback.finale?)),
            }
        };
        self.shown_algorithms().into_iter().enumerate().map(group).collect()
    }

    fn marks(&self) -> Marks<'_> {
        if let Some(walking) = &self.walking {
            let losses = walking.losses(self.grid()).into_iter();
            return Marks {
                alert: walking.hint(self.grid()).map(|next| next.to),
                walked: walking.walk.path(),
                wasted: losses
                    .map(|loss| loss.time as usize..(loss.time + loss.moves) as usize)
                    .collect(),
                ..Marks::default()
            };
        }
        let pointed = self.traced.map(|node| (node.cell, Some(node.layer))).or(self.hovered);
        let marks = Marks { pointed, selected: self.selected, ..Marks::default() };
        match &self.finding {
            Some(Finding::Breach(cells)) => Marks { stops: true, to_clear: cells, ..marks },
            Some(Finding::Fault { fault: Some(fault), .. }) => {
                Marks { alert: Some(fault.node), ..marks }
            }
            _ => marks,
        }
    }

    /// For the timeline: at each of `points` even steps, the queue's size in each layer of each search.
    pub fn queue_plot(&self, points: u32) -> Vec<u32> {
        let steps = u64::from(self.timeline().steps);
        let mut sizes = Vec::new();
        for search in &self.searches {
            for point in 0..points {
                let step = (steps * u64::from(point) / u64::from(points - 1).max(1)) as u32;
                let ended = step > search.steps();
                let near = search.run.recording().queue_sizes_near(step);
                sizes.extend(near.iter().map(|&size| if ended { 0 } else { size }));
            }
        }
        sizes
    }
}
