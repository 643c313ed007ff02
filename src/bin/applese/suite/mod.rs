//! The mazes that `check` runs and `pack` writes. All are within the judge's limits.

mod extremes;
mod forms;
mod probes;
mod random;
mod sketch;

use applese_maze::{
    Algorithm, OutOfMemory,
    internal::{Grid, Plan, finish, least_time, printed, result_of},
};

pub use forms::Form;
pub use probes::{killers, probes};

/// The right output.
pub fn answer(grid: &Grid) -> Result<i32, OutOfMemory> {
    finish(async |progress| least_time(grid, progress).await).map(printed)
}

/// The output of a mistake in the form that the page shows.
pub fn mistaken(grid: &Grid, mistake: Algorithm) -> Result<i32, OutOfMemory> {
    finish(async |progress| result_of(grid, Plan::of(mistake), progress).await).map(printed)
}

/// The `count` most telling mazes: the sample, a killer for each mistake, then the rest by size.
pub fn mazes(count: usize, seed: u32) -> Result<Vec<Grid>, OutOfMemory> {
    let mut mazes = probes::opening();
    let opening = mazes.len().min(count);
    mazes.extend(extremes::all());
    mazes.truncate(count);
    let mut random = random::Mazes::new(seed);
    while mazes.len() < count {
        mazes.push(random.next()?);
    }
    mazes[opening..].sort_by_key(|grid| grid.size().area());
    Ok(mazes)
}
