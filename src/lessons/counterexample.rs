//! Mazes on which an algorithm gives the wrong answer.

use crate::{
    format::parse,
    maze::Grid,
    search::{Algorithm, Plan, least_time, result_of},
    work::{OutOfMemory, Progress},
};

/// A maze with as few cells as any that breaks this algorithm. `None` if it is always right.
pub fn counterexample(algorithm: Algorithm) -> Option<Grid> {
    let rows = match algorithm {
        Algorithm::Dijkstra | Algorithm::Bfs | Algorithm::Astar => return None,
        Algorithm::Greedy => "S@\n.w\n.T",
        Algorithm::Fifo => "..S\nTw@",
        Algorithm::FlatVisited | Algorithm::FreeSwitch | Algorithm::WaterTarget => "S@wT",
        Algorithm::Dfs | Algorithm::ForcedSwitch => "S@T",
        Algorithm::ClosedStart => "@SwT",
        Algorithm::SwappedTerrain => "SwT",
        Algorithm::SwappedSize => "ST",
    };
    parse(rows).ok().map(|parsed| parsed.grid)
}

/// Whether the algorithm's result on this maze is not the answer.
pub async fn breaks(
    grid: &Grid,
    algorithm: Algorithm,
    progress: &Progress,
) -> Result<bool, OutOfMemory> {
    Ok(least_time(grid, progress).await? != result_of(grid, Plan::of(algorithm), progress).await?)
}
