//! From a recording, a step and a viewport to a list of things to draw. No browser types.

mod aim;
mod arrows;
mod camera;
mod draw;
mod editing;
mod frame;
mod geometry;
mod ground;
mod layout;
mod marks;
mod overview;
mod palette;
mod picture;
mod route;
mod scene;
mod shading;
mod sign;
mod terrain;
mod thumbnail;
mod tiles;

pub use camera::Camera;
pub use draw::draw;
pub use geometry::{Point, Rect};
pub use layout::{Arrangement, Hit, Layout, Stage};
pub use palette::Palette;
pub use picture::{Op, Picture};
pub use scene::{Editing, Group, Growth, Marks, Scene, Shown, Walker};
pub use shading::Shading;
pub use sign::Sign;
pub use terrain::Terrain;
pub use thumbnail::thumbnail;
