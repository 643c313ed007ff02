//! Running the passes, and choosing the block that is the maze.

use super::{
    blocks::{self, Block, Rank},
    cells,
    pieces::{self, Piece},
    plain::Plain,
    refusal, report,
    rows::{self, Fault, Rows},
};
use crate::{
    format::{alphabet::Alphabet, cause::Cause, draft::Draft, error::ParseError},
    maze::Cell,
};

/// A few ellipses can stand for millions of cells, so only so many copies are compared.
const MOST_COPIES: usize = 16;

pub fn read(
    text: &str,
    alphabet: &Alphabet,
    from: Option<Cell>,
    to: Option<Cell>,
) -> Result<Draft, ParseError> {
    let plain = Plain::new(text, alphabet)?;
    let pieces = pieces::cut(&plain)?;
    let mut blocks = blocks::find(&plain, &pieces);
    let best = blocks.iter().map(|block| block.rank).max();
    blocks.retain(|block| Some(block.rank) == best);
    let draft = read_best(&plain, &pieces, &blocks).and_then(|it| it.with_ends(alphabet, from, to));
    draft.map_err(|error| {
        let is_unlikely = matches!(best, None | Some(Rank::SizeAlone | Rank::Cells | Rank::Part))
            && !error.is_out_of_memory();
        is_unlikely.then(|| refusal::explain(&plain, &pieces)).flatten().unwrap_or(error)
    })
}

/// `blocks` all have the highest rank.
fn read_best(plain: &Plain, pieces: &[Piece], blocks: &[Block]) -> Result<Draft, ParseError> {
    let is_whole = blocks.iter().any(|block| matches!(block.rank, Rank::Maze | Rank::Strip));
    let chosen = if is_whole {
        blocks.iter().position(|block| block.size.is_some()).or(Some(0))
    } else {
        (0..blocks.len()).rev().max_by_key(|&index| blocks[index].length)
    };
    let chosen = chosen.ok_or_else(|| Cause::NoMaze { legend: plain.alphabet.legend() })?;
    let maze = &blocks[chosen];
    refusal::check_frame(plain, pieces, maze)?;
    let (rows, mut draft) = build(plain, pieces, maze).map_err(|it| refusal::error(plain, it))?;

    let start = |block: &Block| {
        block.size.map_or_else(|| pieces[block.range.start].span.start, |size| size.rows.at)
    };
    let (mut copies, mut first_copy) = (1, None);
    for (_, other) in blocks.iter().enumerate().filter(|&(index, _)| is_whole && index != chosen) {
        match build(plain, pieces, other) {
            Ok((_, copy)) if copy.is_same_maze(&draft) && copies < MOST_COPIES => {
                copies += 1;
                first_copy.get_or_insert(start(other));
            }
            Err((Cause::OutOfMemory, _)) => return Err(Cause::OutOfMemory.into()),
            // Write-ups draw routes on the maze, and leave its size line out.
            Err(_) if other.size.is_none() && maze.size.is_some() => {}
            _ => return Err(plain.error(Cause::SecondMaze, start(other).max(start(maze)))),
        }
    }
    draft.notes = report::notes(plain, &rows, draft.size, first_copy);
    Ok(draft)
}

fn build(plain: &Plain, pieces: &[Piece], block: &Block) -> Result<(Rows, Draft), Fault> {
    let rows = rows::cut(plain, pieces, block.range.clone(), block.size)?;
    let draft = cells::fill(plain, &rows)?;
    Ok((rows, draft))
}
