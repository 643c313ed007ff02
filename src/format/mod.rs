//! Maze text: what people have in, a grid or a coded error out.

mod write;

pub use write::judge_text;
