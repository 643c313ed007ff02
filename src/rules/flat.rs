//! The plain rules on a board with a border, where a cell is one number and a step adds to it. A
//! search can then try a move without a branch.

use super::{
    MoveKind, Node, Rules,
    tables::{Arrival, Exit},
};
use crate::{
    maze::{Cell, Grid},
    puzzle::{By, Layer, Puzzle},
    work::{OutOfMemory, filled},
};

/// A state's mark once no later offer of it can be better. It is 0 before.
pub const SETTLED: u8 = 1;
/// For the cost of a landing that is still to be carried to its twin.
pub const WARPS: u16 = 1 << 15;

#[derive(Clone, Copy)]
struct Stride {
    /// Added to the place, wrapping.
    by: u32,
    /// Where its landings begin: one for each tile.
    landings: u32,
    origin: u16,
}

#[derive(Clone, Copy, Default)]
struct Landing {
    layer: Layer,
    cost: u16,
    /// The move is offered if its state's mark is below this.
    below: u8,
    mark: u8,
}

#[derive(Clone, Copy, Default)]
pub struct Offer {
    pub place: u32,
    pub layer: Layer,
    pub cost: u16,
    /// The layer that it came from times four, plus the number of the side that it went to.
    pub origin: u16,
}

pub struct Flat {
    pub rules: Rules,
    /// Whether a state's first offer is always its best.
    pub first_offer_is_best: bool,
    /// The tile at each place. The border has one of its own.
    board: Vec<u8>,
    landings: Vec<Landing>,
    strides: Vec<Stride>,
    width: u32,
    /// The place of the first cell.
    first: u32,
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

        let first_offer_is_best = cost_depends_on_the_cell_alone(grid.puzzle());
        let least_cost = grid.puzzle().cost_range().0;
        // A last row refuses everything, for the offsets that are longer than the maze.
        let refusing = rules.arrivals.len();
        let mut landings = filled(Landing::default(), refusing + rules.off_grid + 1)?;
        for (landing, arrival) in landings.iter_mut().zip(&rules.arrivals) {
            let Some(Arrival { kind, layer, cost: Ok(cost), .. }) = *arrival else { continue };
            let settles = first_offer_is_best || u32::from(cost) <= least_cost;
            *landing = if kind == MoveKind::Warp {
                Landing { layer, cost: cost | WARPS, below: u8::MAX, mark: 0 }
            } else {
                Landing { layer, cost, below: SETTLED, mark: SETTLED * u8::from(settles) }
            };
        }
        let too_long = Stride { by: 0, landings: refusing as u32, origin: 0 };
        let mut strides = filled(too_long, rules.exits.len())?;
        for &layer in rules.reachable() {
            let mut lists: Vec<_> =
                (0..rules.off_grid).map(|tile| rules.list(layer, tile)).collect();
            lists.dedup();
            for index in lists.into_iter().flatten().filter(|&it| fits(&rules.exits[it].offset)) {
                let Exit { offset: (down, across), direction, arrivals, .. } = rules.exits[index];
                strides[index] = Stride {
                    by: (i32::from(down) * width as i32 + i32::from(across)) as u32,
                    landings: arrivals,
                    origin: layer * 4 + direction.map_or(0, |way| way as u16),
                };
            }
        }
        Ok(Self { rules, first_offer_is_best, board, landings, strides, width, first })
    }

    pub fn places(&self) -> usize {
        self.board.len()
    }

    #[inline(always)]
    pub fn place(&self, cell: Cell) -> u32 {
        self.first + u32::from(cell.row) * self.width + u32::from(cell.column)
    }

    #[inline(always)]
    pub fn node(&self, offer: Offer) -> Node {
        let inside = offer.place - self.first;
        Node::new(
            Cell::new((inside / self.width) as u16, (inside % self.width) as u16),
            offer.layer,
        )
    }

    /// Where a state's mark is. A cell's layers lie together, since a wave crosses them together.
    #[inline(always)]
    pub fn index(&self, offer: Offer) -> usize {
        offer.place as usize * self.rules.ends_in.len() + usize::from(offer.layer)
    }

    /// The most offers that one state makes, apart from jumps.
    pub fn most_offers(&self) -> usize {
        self.rules.lists.iter().map(ExactSizeIterator::len).max().unwrap_or(0)
    }

    /// Tries every move but the jumps, marks the states that it settles, and returns the offers that are new.
    #[inline(never)]
    pub fn expand<'a>(
        &self,
        wave: &[Offer],
        marks: &mut [u8],
        room: &'a mut [Offer],
    ) -> &'a [Offer] {
        let (board, landings, layers) =
            (&self.board[..], &self.landings[..], self.rules.ends_in.len());
        let mut count = 0;
        for from in wave {
            let list = self.rules.list(from.layer, board[from.place as usize].into());
            // Whether a move is new cannot be predicted. So each is written, and only a new one counted.
            for &Stride { by, landings: row, origin } in &self.strides[list] {
                let place = from.place.wrapping_add(by);
                let landing = &landings[row as usize + usize::from(board[place as usize])];
                room[count] = Offer { place, layer: landing.layer, cost: landing.cost, origin };
                let mark = &mut marks[place as usize * layers + usize::from(landing.layer)];
                count += usize::from(*mark < landing.below);
                *mark |= landing.mark;
            }
        }
        &room[..count]
    }

    /// Finishes an offer that [`WARPS`].
    pub fn carried(&self, offer: Offer) -> Offer {
        let twin = self.rules.twin(self.board[offer.place as usize].into(), self.node(offer).cell);
        Offer { place: self.place(twin), cost: offer.cost & !WARPS, ..offer }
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

fn cost_depends_on_the_cell_alone(puzzle: &Puzzle) -> bool {
    let tiles_are_free = puzzle.tiles().all(|tile| puzzle.tile(tile).cost == 0);
    let cost = puzzle.cost_range().0;
    puzzle.moves.iter().all(|rule| rule.cost == cost && (tiles_are_free || rule.by != By::Stay))
}
