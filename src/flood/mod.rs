//! The one search that records nothing, and the containers that it shares with the recorded one.

mod buckets;
mod spread;
mod table;

pub use buckets::Buckets;
pub use spread::{Flood, Keep, STATES_PER_REPORT};
pub use table::Table;
