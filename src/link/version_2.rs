//! A maze of any puzzle as bytes: the puzzle, the values of its parameters, and a symbol for each cell.

use super::{
    LinkError,
    header::{self, HEADER, Numbers},
};
use crate::{
    format::symbols,
    maze::{Grid, Size},
    puzzle::{Loader, MAX_FILE_BYTES, Origin},
};

/// A file, and values that take fewer bytes than the file needs to declare them.
const MAX_PUZZLE_BYTES: usize = 2 * MAX_FILE_BYTES;

pub(super) fn pack(grid: &Grid) -> Option<Vec<u8>> {
    let (puzzle, size) = (grid.puzzle(), grid.size());
    let puzzle = postcard::to_allocvec(&(Origin::of(puzzle), puzzle.values())).ok()?;
    let [low, high] = [puzzle.len() as u16, (puzzle.len() >> 16) as u16];
    let numbers = [0, 2, size.rows(), size.columns(), low, high];
    let mut packed = header::begin(numbers, length(numbers).ok()?)?;
    packed.extend_from_slice(&puzzle);
    packed.extend_from_slice(&symbols(grid));
    Some(header::seal(packed))
}

/// The maze's size, and the number of bytes that its puzzle takes.
fn sizes([_, version, rows, columns, low, high]: Numbers) -> Result<(Size, usize), LinkError> {
    let puzzle = usize::from(high) << 16 | usize::from(low);
    match version {
        3.. => Err(LinkError::Newer(version.into())),
        2 if puzzle <= MAX_PUZZLE_BYTES => {
            Ok((Size::new(rows.into(), columns.into()).ok_or(LinkError::TooLarge)?, puzzle))
        }
        _ => Err(LinkError::Damaged),
    }
}

pub(super) fn length(numbers: Numbers) -> Result<usize, LinkError> {
    sizes(numbers).map(|(size, puzzle)| HEADER + puzzle + size.area())
}

pub(super) struct Parts<'a> {
    pub origin: Origin<'a>,
    values: Vec<u32>,
    size: Size,
    symbols: &'a [u8],
}

impl<'a> Parts<'a> {
    pub fn of(packed: &'a [u8]) -> Result<Self, LinkError> {
        let numbers = header::numbers(packed)?;
        let (size, puzzle) = sizes(numbers)?;
        let (puzzle, symbols) = header::body(packed, length(numbers)?)?.split_at(puzzle);
        let (origin, values) = postcard::from_bytes(puzzle).map_err(|_| LinkError::Damaged)?;
        Ok(Self { origin, values, size, symbols })
    }

    pub fn grid(&self, load: Loader) -> Result<Grid, LinkError> {
        let puzzle = load(self.origin).ok_or(LinkError::NoPuzzle)?;
        (puzzle.with_values(&self.values))
            .and_then(|puzzle| Grid::from_symbols(&puzzle, self.size, self.symbols))
            .ok_or(LinkError::Damaged)
    }
}
