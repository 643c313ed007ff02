//! The scene that the state adds up to, and the buffers that drawing it reuses.

use super::{focus, inquiry::Finding, settings::Settings, snapshot::Snapshot};
use crate::{
    maze::Damage,
    mistakes::Form,
    rules::{Change, FEW_LAYERS},
    view::{self, Group, Layout, Marks, Overlay, Palette, Picture, Scene, Shown, Terrain, Walker},
};

#[derive(Default)]
pub(super) struct Renderer {
    terrain: Terrain,
    picture: Picture,
}

impl Renderer {
    pub fn forget(&mut self, damage: Damage) {
        self.terrain.forget(damage);
    }

    pub fn draw(&mut self, state: Snapshot) -> &Picture {
        let layout = &state.viewport.layout();
        let scene = Scene {
            grid: state.grid(),
            census: &state.layering.census,
            layout,
            palette: palette(state.settings),
            count_from: (!state.settings.count_from_zero).into(),
            language: state.settings.language,
            shading: state.shading(),
            arrows: state.settings.arrows,
            small: false,
            groups: &groups(state, layout),
            marks: &marks(state),
        };
        view::draw(&scene, &mut self.terrain, &mut self.picture);
        &self.picture
    }
}

pub(super) fn palette(settings: &Settings) -> &'static Palette {
    if settings.dark { &Palette::DARK } else { &Palette::LIGHT }
}

fn groups<'a>(state: Snapshot<'a>, layout: &Layout) -> Vec<Group<'a>> {
    let Snapshot { settings, playback, .. } = state;
    let growth = playback.growth(state.rate(settings.speed)).filter(|_| !settings.reduced_motion);
    let player = state.walking().map(|walking| Walker::standing(walking.walk.here()));
    let calm = !state.analysis.searches.hide_route(playback);
    let group = |(index, form): (usize, Option<Form>)| {
        let best = state.best_route();
        let search = best.or(state.searches().get(index));
        let shown = search.map(|search| Shown {
            moment: search.at(state.step()),
            trail: if best.is_some() { Some(&search.route) } else { calm.then_some(&search.trail) },
            reach: &search.reach,
            ranking: search.run.ranking(),
            growth,
        });
        let crowded = shown.filter(|_| state.layering.census.layers.len() > FEW_LAYERS);
        Group {
            algorithm: form.map(|form| form.algorithm),
            change: form.map_or(Change::NONE, |form| form.plan(state.grid().puzzle()).change),
            search: shown,
            walker: player.or_else(|| search?.walker(playback.finale?)),
            reached: focus::reached(state, index),
            opening: state.layering.opening(index),
            overlay: crowded.map(|it| Overlay::of(layout, it.moment, it.trail)).unwrap_or_default(),
        }
    };
    state
        .analysis
        .searches
        .sides(&settings.drawn_algorithms())
        .into_iter()
        .enumerate()
        .map(group)
        .collect()
}

fn marks(state: Snapshot<'_>) -> Marks<'_> {
    if let Some(walking) = state.walking() {
        let losses = walking.losses(state.answer_hidden()).into_iter();
        return Marks {
            alert: walking.hinted(state.grid()),
            walked: walking.walk.path(),
            wasted: losses
                .map(|loss| loss.after as usize..(loss.after + loss.moves) as usize)
                .collect(),
            ..Marks::default()
        };
    }
    let traced = state.analysis.searches.traced.map(|node| (node.cell, Some(node.layer)));
    let pointed = traced.or(state.viewport.hovered());
    let editing = state.drawing.shown(state.settings, state.viewport);
    let wrong_step = state.wrong_step_in_view().map(|wrong| wrong.state.node);
    let marks = Marks {
        pointed,
        editing,
        wrong_step,
        selected: state.viewport.selected(),
        ..Marks::default()
    };
    match state.finding() {
        Some(Finding::Breach { cells, reach, .. }) => {
            Marks { stops: reach.is_some(), to_clear: cells, about: *reach, ..marks }
        }
        Some(Finding::Exposed(Some(cells))) => Marks { to_clear: cells, ..marks },
        Some(Finding::Fault { fault: Some(fault), algorithm }) => {
            Marks { alert: Some(fault.node), about: Some(*algorithm), ..marks }
        }
        _ => marks,
    }
}
