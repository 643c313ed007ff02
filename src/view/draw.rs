//! The order in which a scene is drawn.

use super::{
    Picture, Scene, Terrain, arrows, editing, frame, ground, marks, opening, overview, route,
    strip, tiles,
};

/// Replaces a picture's contents with a scene.
pub fn draw(scene: &Scene, terrain: &mut Terrain, picture: &mut Picture) {
    picture.clear(scene.palette.background);
    for pane in &scene.layout.panes {
        picture.clip(Some(pane.view));
        if scene.layout.is_far() {
            overview::draw(scene, pane, scene.layout.panes.len(), terrain, picture);
        } else {
            ground::draw(scene, pane, picture);
        }
        route::draw_line(scene, pane, picture);
    }
    // Arcs cross from pane to pane, over the ground and under the numbers.
    picture.clip(None);
    frame::draw(scene, picture);
    let arcs = route::draw_switches(scene, picture);
    for pane in &scene.layout.panes {
        picture.clip(Some(pane.view));
        tiles::draw(scene, pane, &arcs, picture);
        arrows::draw(scene, pane, picture);
        editing::draw(scene, pane, picture);
        marks::draw(scene, pane, picture);
    }
    picture.clip(None);
    if scene.has_openings() {
        strip::draw(scene, terrain, picture);
        opening::draw(scene, picture);
    }
    marks::draw_walkers(scene, picture);
}
