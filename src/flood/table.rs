//! A number for each state, kept in square pages that exist only where the search has been.
//! Squares keep a diagonal wave in the cache, which rows don't.

use crate::{
    maze::Size,
    puzzle::Layer,
    rules::Node,
    work::{OutOfMemory, filled, filled_array},
};

const SIDE: usize = 32;

#[derive(Debug)]
pub struct Table {
    pages_down: usize,
    pages_across: usize,
    pages: Vec<Option<Box<[u32; SIDE * SIDE]>>>,
}

impl Table {
    pub fn new(size: Size, layers: Layer) -> Result<Self, OutOfMemory> {
        let pages_down = usize::from(size.rows()).div_ceil(SIDE);
        let pages_across = usize::from(size.columns()).div_ceil(SIDE);
        let pages = filled(None, pages_down * pages_across * usize::from(layers))?;
        Ok(Self { pages_down, pages_across, pages })
    }

    #[inline(always)]
    fn locate(&self, node: Node) -> (usize, usize) {
        let (row, column) = (usize::from(node.cell.row), usize::from(node.cell.column));
        let page_row = usize::from(node.layer) * self.pages_down + row / SIDE;
        (page_row * self.pages_across + column / SIDE, row % SIDE * SIDE + column % SIDE)
    }

    /// 0 until it is set. The state must be on the grid.
    #[inline(always)]
    pub fn get(&self, node: Node) -> u32 {
        let (page, offset) = self.locate(node);
        self.pages[page].as_ref().map_or(0, |page| page[offset])
    }

    /// The numbers of a state and of some that follow it in its row.
    #[inline]
    pub fn row_from(&self, node: Node) -> &[u32] {
        let (page, offset) = self.locate(node);
        let length = SIDE - offset % SIDE;
        self.pages[page].as_ref().map_or(&[0; SIDE][..length], |page| &page[offset..][..length])
    }

    #[inline(always)]
    pub fn slot(&mut self, node: Node) -> Result<&mut u32, OutOfMemory> {
        let (page, offset) = self.locate(node);
        Ok(match &mut self.pages[page] {
            Some(page) => &mut page[offset],
            empty => &mut empty.insert(filled_array(0)?)[offset],
        })
    }
}
