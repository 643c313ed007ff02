//! The order in which a scene is drawn.

use super::{Picture, Scene, Terrain, editing, frame, marks, overview, route, tiles};

/// Replaces a picture's contents with a scene.
pub fn draw(scene: &Scene, terrain: &mut Terrain, picture: &mut Picture) {
    picture.clear(scene.palette.background);
    let detailed = !scene.layout.is_overview();
    for pane in &scene.layout.panes {
        picture.clip(Some(pane.view));
        if detailed {
            tiles::draw_ground(scene, pane, picture);
        } else {
            overview::draw(scene, pane, terrain, picture);
        }
        route::draw_line(scene, pane, picture);
    }
    // Links cross from pane to pane, over the ground and under the numbers.
    picture.clip(None);
    route::draw_links(scene, picture);
    frame::draw(scene, picture);
    for pane in &scene.layout.panes {
        if detailed {
            picture.clip(Some(pane.view));
            tiles::draw_states(scene, pane, picture);
        }
        editing::draw(scene, pane, picture);
        marks::draw(scene, pane, picture);
    }
    picture.clip(None);
    marks::draw_walkers(scene, picture);
}
