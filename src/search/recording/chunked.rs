//! A list that grows without moving, so that a recording of hundreds of megabytes never needs
//! twice its size or a long copy.

use std::ops::{Index, IndexMut};

use crate::work::{OutOfMemory, filled_array};

/// Small, so that a search of a tiny maze is cheap.
const CHUNK: usize = 512;

#[derive(Debug)]
pub(super) struct Chunked<T> {
    chunks: Vec<Box<[T; CHUNK]>>,
    length: u32,
}

impl<T: Copy> Chunked<T> {
    pub fn new() -> Self {
        Self { chunks: Vec::new(), length: 0 }
    }

    #[inline]
    pub fn len(&self) -> u32 {
        self.length
    }

    #[inline(always)]
    pub fn push(&mut self, value: T) -> Result<(), OutOfMemory> {
        let index = self.length as usize;
        match self.chunks.get_mut(index / CHUNK) {
            Some(chunk) => chunk[index % CHUNK] = value,
            None => self.add_chunk(value)?,
        }
        self.length += 1;
        Ok(())
    }

    #[cold]
    fn add_chunk(&mut self, first: T) -> Result<(), OutOfMemory> {
        self.chunks.try_reserve(1)?;
        self.chunks.push(filled_array(first)?);
        Ok(())
    }
}

impl<T> Index<u32> for Chunked<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: u32) -> &T {
        &self.chunks[index as usize / CHUNK][index as usize % CHUNK]
    }
}

impl<T> IndexMut<u32> for Chunked<T> {
    #[inline(always)]
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.chunks[index as usize / CHUNK][index as usize % CHUNK]
    }
}

/// How many of `0..length` satisfy a test that holds up to some point and not after it.
pub(super) fn count_while(length: u32, holds: impl Fn(u32) -> bool) -> u32 {
    let (mut low, mut high) = (0, length);
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}
