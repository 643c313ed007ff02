//! Running the passes, and choosing the blocks that are mazes.

use super::{
    blocks::{self, Block, Rank},
    cells,
    header::Number,
    lists, numbers,
    pieces::{self, Piece},
    plain::{Fault, Plain},
    refusal,
    report::{self, Case, Skipped},
    rows, values,
};
use crate::{
    format::{
        alphabet::Alphabet,
        cause::{Cause, MAX_TEXT_BYTES},
        draft::{Draft, ParsedCases, Wanted},
        error::ParseError,
        variants::Variants,
    },
    puzzle::Header,
};

/// A few ellipses can stand for millions of cells, so only so many copies are compared.
const MOST_COPIES: usize = 16;

pub fn read(text: &str, alphabet: &Alphabet, wanted: Wanted) -> Result<ParsedCases, ParseError> {
    let plain = &Plain::new(text, alphabet)?;
    let (mut pieces, mut blocks, mut count) = Default::default();
    if alphabet.puzzle.input.header == Header::Named {
        (pieces, blocks) = lists::find(plain).map_err(|it| refusal::error(plain, it))?;
    }
    if Vec::is_empty(&blocks) {
        pieces = pieces::cut(plain)?;
        count = numbers::resolve(plain, &mut pieces);
        blocks = blocks::find(plain, &pieces);
    }
    let variants = Variants::of(&alphabet.puzzle);
    let reader = Reader { plain, pieces: &pieces, variants, wanted, count };
    let best = blocks.iter().map(|block| block.rank).max();
    let is_whole = matches!(best, Some(Rank::Maze | Rank::Strip));
    if wanted.several && is_whole {
        return reader.cases(&blocks, best == Some(Rank::Strip));
    }
    blocks.retain(|block| Some(block.rank) == best);
    reader.one(&blocks, is_whole).map_err(|error| {
        let is_unlikely = matches!(best, None | Some(Rank::SizeAlone | Rank::Cells | Rank::Part))
            && !error.is_out_of_memory();
        is_unlikely.then(|| refusal::explain(plain, &pieces)).flatten().unwrap_or(error)
    })
}

struct Reader<'a> {
    plain: &'a Plain<'a>,
    pieces: &'a [Piece],
    variants: Variants,
    wanted: Wanted,
    /// Of cases, as the text declares it.
    count: Option<Number>,
}

impl Reader<'_> {
    /// `blocks` all have the highest rank.
    fn one(&self, blocks: &[Block], is_whole: bool) -> Result<ParsedCases, ParseError> {
        let (plain, alphabet) = (self.plain, self.plain.alphabet);
        let chosen = if is_whole {
            blocks.iter().position(|block| block.size.is_some()).or(Some(0))
        } else {
            (0..blocks.len()).rev().max_by_key(|&index| blocks[index].length)
        };
        let chosen = chosen.ok_or_else(|| Cause::NoMaze {
            legend: alphabet.legend(),
            header: alphabet.header(),
        })?;
        let maze = &blocks[chosen];
        refusal::check_frame(plain, self.pieces, maze)?;
        let (case, mut draft) = self.build(maze, 0).map_err(|it| refusal::error(plain, it))?;

        let (mut copies, mut copy) = (1, None);
        for (_, other) in
            blocks.iter().enumerate().filter(|&(index, _)| is_whole && index != chosen)
        {
            match self.build(other, 0) {
                Ok((_, same)) if same.is_same_maze(&draft) && copies < MOST_COPIES => {
                    copies += 1;
                    copy.get_or_insert(self.start(other));
                }
                Err((Cause::OutOfMemory, _)) => return Err(Cause::OutOfMemory.into()),
                // Write-ups draw routes on the maze, and leave its size line out.
                Err(_) if other.size.is_none() && maze.size.is_some() => {}
                _ => {
                    let second = self.start(other).max(self.start(maze));
                    return Err(plain.error(Cause::SecondMaze, second));
                }
            }
        }
        self.check_count(1)?;
        draft.notes = report::notes(plain, &[case], self.count, Skipped { copy, cells: false });
        let mut read = ParsedCases::default();
        read.add(draft, alphabet, self.wanted)?;
        Ok(read)
    }

    /// Whatever could be a case is read as one, or refused.
    fn cases(&self, blocks: &[Block], only_strips: bool) -> Result<ParsedCases, ParseError> {
        let plain = self.plain;
        let touches = |one: &Block, next: &Block| one.range.end + 1 == next.range.start;
        let (mut read, mut cases) = (ParsedCases::default(), Vec::<Case>::new());
        let (mut cells, mut skipped) = (0, Skipped::default());
        for (index, block) in blocks.iter().enumerate() {
            let is_case = match (block.rank, block.size, &self.pieces[block.range.clone()]) {
                (Rank::Maze | Rank::Part, ..) => true,
                (Rank::SizeAndCells, Some(size), _) => !size.labelled,
                // Many judges end their input with zeros.
                (Rank::SizeAlone, Some(size), _) if size.rows == 0 => continue,
                (Rank::SizeAlone, ..) => {
                    blocks[..index].last().is_some_and(|before| touches(before, block))
                        || blocks.get(index + 1).is_some_and(|next| touches(block, next))
                }
                (Rank::Strip, _, [row]) if row.counts.words == 1 && row.counts.is_all_cells() => {
                    true
                }
                (rank, ..) => rank == Rank::Strip && only_strips,
            };
            if !is_case {
                skipped.cells |= !cases.is_empty();
                continue;
            }
            let floor = cases.last().map_or(0, |case| case.values.span.end);
            let (case, draft) = self.build(block, floor).map_err(|it| refusal::error(plain, it))?;
            cells += draft.size.area();
            if cells > MAX_TEXT_BYTES {
                return Err(Cause::TooLong.into());
            }
            read.add(draft, plain.alphabet, self.wanted)
                .map_err(|cause| refusal::error(plain, (cause, self.start(block))))?;
            cases.push(case);
        }
        self.check_count(cases.len())?;
        read.notes = report::notes(plain, &cases, self.count, skipped);
        Ok(read)
    }

    fn check_count(&self, found: usize) -> Result<(), ParseError> {
        self.count.filter(|count| count.value != found).map_or(Ok(()), |count| {
            Err(self.plain.error(Cause::CaseCount { declared: count.value, found }, count.at))
        })
    }

    fn start(&self, block: &Block) -> usize {
        match (block.size, &block.list) {
            (Some(size), _) => size.at,
            (_, Some(list)) => list.start,
            _ => self.pieces[block.range.start].span.start,
        }
    }

    /// Nothing before `floor` belongs to the block.
    fn build(&self, block: &Block, floor: usize) -> Result<(Case, Draft), Fault> {
        let (plain, start) = (self.plain, self.start(block));
        let rows = rows::cut(plain, self.pieces, block.range.clone(), block.size)?;
        let span = block.list.clone().unwrap_or_else(|| rows.span());
        let values = values::find(plain, block.size, span, (block.list.is_some(), floor))?;
        let kept = plain.alphabet.puzzle.values();
        let numbers: Vec<u32> =
            values.numbers.iter().zip(kept).map(|(given, kept)| given.unwrap_or(kept)).collect();
        let puzzle = self.variants.with(&numbers).map_err(|cause| (cause, start))?;
        let draft = cells::fill(plain, &puzzle, &rows)?;
        let is_bounded = block.size.is_some() || block.list.is_some();
        Ok((Case { rows, values, size: draft.size, is_bounded }, draft))
    }
}
