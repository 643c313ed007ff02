//! What a puzzle's rules mean for the ways to search it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Searching {
    /// Whether every move costs the same.
    pub equal_costs: bool,
    /// Whether every move that is not free costs the same.
    pub one_price: bool,
    pub estimate: Estimate,
    /// The ids of the mistakes that can be made in it.
    pub mistakes: Vec<String>,
}

/// A lower bound on the time that a distance takes: `cost` for each `per` cells, rounded up.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Estimate {
    /// Whether distance is Chebyshev's, and not Manhattan.
    pub diagonal: bool,
    /// 0 if distance says nothing about time.
    pub cost: u32,
    pub per: u32,
}
