//! The generator for any puzzle, which knows it only by its data.
//!
//! A terrain is cut into walled zones, and what leads from one zone to the next is the puzzle's
//! rule: a door whose key lies off the way, a teleport, a wall to break. Then the maze is searched
//! with and without the rule, and another is drawn if the rule makes no difference.

mod attempts;
mod breaker;
mod draft;
mod edits;
mod furnish;
mod merit;
mod pace;
mod plot;
mod roles;
mod rooms;
mod routes;
mod sharpen;
mod terrain;
mod zones;

pub use breaker::{expose, generate};
