//! Which part of the maze is in view. All panes share one camera.

/// It doesn't depend on the stage's size, so it survives a resize and can go in a link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// 1 fits the whole maze.
    pub zoom: f64,
    /// The middle of the view, in cells from the top left corner.
    pub row: f64,
    pub column: f64,
}

impl Camera {
    pub const FIT: Self = Self { zoom: 1.0, row: 0.0, column: 0.0 };
}
