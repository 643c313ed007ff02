//! The plain rules on a board with a border, where a cell is one number and a step adds to it.
//!
//! What comes of a move depends only on its rule, the layer that it leaves and the cell that it meets.
//! In time order, the first try of those three is the best. So a search marks tries, not states, and
//! turns most moves away without reading a table.

use super::{MoveKind, Node, Rules};
use crate::{
    maze::{Cell, Grid},
    puzzle::Layer,
    work::{OutOfMemory, filled},
};

/// The first of a state's marks is for the search's own use. The others are for the rules tried there.
pub const TAKEN: u8 = 1;

#[derive(Clone, Copy, Default)]
struct Stride {
    /// From the first byte of a place's marks to the one that has this try's, wrapping.
    to_mark: usize,
    /// Added to the place, wrapping.
    by: u32,
    /// Where its arrivals begin.
    arrivals: u32,
    origin: u16,
    /// With no bit it is never tried, as it is longer than the maze.
    bit: u8,
}

#[derive(Clone, Copy, Default)]
pub struct Offer {
    pub place: u32,
    pub layer: Layer,
    /// The layer that it came from times four, plus the number of the side that it went to.
    pub origin: u16,
}

pub struct Flat {
    pub rules: Rules,
    /// The tile at each place. The border has one of its own.
    board: Vec<u8>,
    /// One for each of the rules' exits.
    strides: Vec<Stride>,
    width: u32,
    /// The place of the first cell.
    first: u32,
    /// How many bytes a state's marks take.
    bytes: usize,
}

impl Flat {
    pub fn new(grid: &Grid) -> Result<Self, OutOfMemory> {
        let (rules, size) = (Rules::plain(grid)?, grid.size());
        let fits = |&(down, across): &(i16, i16)| {
            size.contains(Cell::new(down.unsigned_abs(), across.unsigned_abs()))
        };
        let offsets = rules.exits.iter().map(|exit| exit.offset).filter(fits);
        let (above, beside) = offsets.fold((0, 0), |(above, beside), (down, across)| {
            (down.unsigned_abs().max(above), across.unsigned_abs().max(beside))
        });
        // The border after one row is also the border before the next.
        let width = u32::from(size.columns() + beside);
        let first = u32::from(above) * width + u32::from(beside);
        let places = 2 * first + u32::from(size.rows()) * width;
        let mut board = filled(rules.off_grid as u8, places as usize)?;
        for (row, places) in
            (0..size.rows()).zip(board[first as usize..].chunks_mut(width as usize))
        {
            places.iter_mut().zip(grid.row(row)).for_each(|(place, tile)| *place = tile.0);
        }

        let (bytes, row) = (grid.puzzle().moves.len() / 8 + 1, rules.off_grid + 1);
        let per_place = (usize::from(rules.layers()) * bytes) as isize;
        let mut strides = filled(Stride::default(), rules.exits.len())?;
        for &layer in rules.reachable() {
            let mut lists: Vec<_> =
                (0..rules.off_grid).map(|tile| rules.list(layer, tile)).collect();
            lists.dedup();
            for index in lists.into_iter().flatten().filter(|&it| fits(&rules.exits[it].offset)) {
                let exit = &rules.exits[index];
                // Each rule has one row of arrivals in a layer.
                let earlier = exit.arrivals - rules.exits(layer, rules.off_grid)[0].arrivals;
                let mark = 1 + earlier as usize / row;
                let by = i32::from(exit.offset.0) * width as i32 + i32::from(exit.offset.1);
                strides[index] = Stride {
                    to_mark: (usize::from(layer) * bytes + mark / 8)
                        .wrapping_add_signed((by as isize).wrapping_mul(per_place)),
                    by: by as u32,
                    arrivals: exit.arrivals,
                    origin: layer * 4 + exit.direction.map_or(0, |way| way as u16),
                    bit: 1 << (mark % 8),
                };
            }
        }
        Ok(Self { rules, board, strides, width, first, bytes })
    }

    pub fn places(&self) -> usize {
        self.board.len()
    }

    fn per_place(&self) -> usize {
        self.rules.ends_in.len() * self.bytes
    }

    /// The length of a table that [`Self::index`] suits.
    pub fn marks(&self) -> usize {
        self.places().saturating_mul(self.per_place())
    }

    /// Where a state's marks begin. A cell's layers lie together, since a wave crosses them together.
    #[inline(always)]
    pub fn index(&self, offer: Offer) -> usize {
        offer.place as usize * self.per_place() + usize::from(offer.layer) * self.bytes
    }

    #[inline(always)]
    pub fn place(&self, cell: Cell) -> u32 {
        self.first + u32::from(cell.row) * self.width + u32::from(cell.column)
    }

    #[inline(always)]
    pub fn offer(&self, node: Node) -> Offer {
        Offer { place: self.place(node.cell), layer: node.layer, origin: 0 }
    }

    #[inline(always)]
    pub fn node(&self, offer: Offer) -> Node {
        let inside = offer.place - self.first;
        let cell = Cell::new((inside / self.width) as u16, (inside % self.width) as u16);
        Node::new(cell, offer.layer)
    }

    /// Makes the moves, jumps apart, that were not tried before, and queues each with its cost.
    #[inline(always)]
    pub fn expand(&self, wave: &[Offer], marks: &mut [u8], mut queue: impl FnMut(Offer, u16)) {
        let (board, per_place) = (&self.board[..], self.per_place());
        for from in wave {
            let here = from.place as usize * per_place;
            let list = self.rules.list(from.layer, board[from.place as usize].into());
            for stride in &self.strides[list] {
                let mark = &mut marks[here.wrapping_add(stride.to_mark)];
                if stride.bit & !*mark == 0 {
                    continue;
                }
                *mark |= stride.bit;
                let place = from.place.wrapping_add(stride.by);
                let tile = usize::from(board[place as usize]);
                if let Some(arrival) = &self.rules.arrivals[stride.arrivals as usize + tile]
                    && let Ok(cost) = arrival.cost
                {
                    let place =
                        if arrival.kind == MoveKind::Warp { self.twin(place) } else { place };
                    queue(Offer { place, layer: arrival.layer, origin: stride.origin }, cost);
                }
            }
        }
    }

    #[cold]
    fn twin(&self, place: u32) -> u32 {
        let cell = self.node(Offer { place, ..Offer::default() }).cell;
        self.place(self.rules.twin(self.board[place as usize].into(), cell))
    }

    #[inline(always)]
    pub fn has_jumps_from(&self, place: u32) -> bool {
        let cells = self.rules.members.get(usize::from(self.board[place as usize]));
        cells.is_some_and(|cells| !cells.is_empty())
    }

    #[inline(always)]
    pub fn ends_in(&self, layer: Layer) -> bool {
        self.rules.ends_in[usize::from(layer)]
    }
}
