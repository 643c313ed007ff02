//! The generators of water and fire.

mod bands;
pub(super) mod caves;
pub(super) mod corridors;
mod expose;
mod goal;
mod mixed;
mod order;
mod repair;
mod rivers;
mod styles;
mod trap;

pub use expose::expose;
pub use order::generate_to_order;
pub use styles::generate;
