//! From a recording, a step and a viewport to a list of things to draw. No browser types.

mod camera;
mod frame;
mod geometry;
mod layout;
mod marks;
mod overview;
mod palette;
mod picture;
mod route;
mod scene;
mod terrain;
mod thumbnail;
mod tiles;

pub use camera::Camera;
pub use geometry::{Point, Rect};
pub use layout::{Arrangement, Hit, Layout, Stage};
pub use palette::Palette;
pub use picture::Picture;
pub use scene::{Group, Growth, Marks, Scene, Shown, Walker};
pub use terrain::Terrain;
pub use thumbnail::thumbnail;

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
        marks::draw(scene, pane, picture);
    }
    picture.clip(None);
    marks::draw_walkers(scene, picture);
}
