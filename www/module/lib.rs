pub use applese_maze::*;
