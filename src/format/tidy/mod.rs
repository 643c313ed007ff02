//! Text as people paste it. `choose` runs these passes, each on the result of the one before:
//!
//! 1. `plain` undoes what software did to characters.
//! 2. `pieces` cuts lines into size lines, fences, and stretches that may be rows.
//! 3. `numbers` finds the count of cases, and completes short size lines.
//! 4. `blocks` groups the pieces that could make one maze.
//! 5. `rows` cuts a block into rows, and `values` finds its parameters.
//! 6. `cells` is strict: every row must be cells, and fit the size.
//!
//! Where the judge writes `grid = […]`, `lists` takes the place of passes 2 to 4.
//!
//! Nothing that could be a row is skipped. It joins its block, where `cells` reads or refuses it.

mod blocks;
mod cells;
mod choose;
mod counts;
mod header;
mod lead;
mod lists;
mod numbers;
mod pieces;
mod plain;
mod refusal;
mod report;
mod rows;
mod values;

pub(super) use choose::read;
