//! Text as people paste it. `choose` runs these passes, each on the result of the one before:
//!
//! 1. `plain` undoes what software did to characters.
//! 2. `pieces` cuts lines into size lines, fences, and stretches that may be rows.
//! 3. `blocks` groups the pieces that could make one maze.
//! 4. `rows` cuts a block into rows.
//! 5. `cells` is strict: every row must be cells, and fit the size.
//!
//! Nothing that could be a row is skipped. It joins its block, where `cells` reads or refuses it.

mod blocks;
mod cells;
mod choose;
mod counts;
mod lead;
mod pieces;
mod plain;
mod refusal;
mod report;
mod rows;

pub(super) use choose::read;
