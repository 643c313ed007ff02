//! The fast answer to water and fire.

mod bits;
mod board;
mod rounds;

pub(super) use rounds::least_time;
