//! A list that grows without moving, so that a recording of hundreds of megabytes never needs
//! twice its size or a long copy.

use std::ops::{Index, IndexMut};

use crate::work::OutOfMemory;

const CHUNK: usize = 1 << 14;

#[derive(Debug)]
pub(super) struct Chunked<T> {
    chunks: Vec<Vec<T>>,
    length: u32,
}

impl<T> Chunked<T> {
    pub fn new() -> Self {
        // The first chunk grows as it fills, which keeps a search of a tiny maze cheap.
        Self { chunks: vec![Vec::new()], length: 0 }
    }

    #[inline]
    pub fn len(&self) -> u32 {
        self.length
    }

    #[inline]
    pub fn push(&mut self, value: T) -> Result<(), OutOfMemory> {
        let chunk = self.length as usize / CHUNK;
        if chunk == self.chunks.len() {
            self.add_chunk()?;
        }
        self.chunks[chunk].push(value);
        self.length += 1;
        Ok(())
    }

    #[cold]
    fn add_chunk(&mut self) -> Result<(), OutOfMemory> {
        let mut chunk = Vec::new();
        chunk.try_reserve_exact(CHUNK)?;
        self.chunks.push(chunk);
        Ok(())
    }
}

impl<T> Index<u32> for Chunked<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u32) -> &T {
        &self.chunks[index as usize / CHUNK][index as usize % CHUNK]
    }
}

impl<T> IndexMut<u32> for Chunked<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.chunks[index as usize / CHUNK][index as usize % CHUNK]
    }
}

/// How many of `0..length` satisfy a test that holds up to some point and not after it.
pub fn count_while(length: u32, holds: impl Fn(u32) -> bool) -> u32 {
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
