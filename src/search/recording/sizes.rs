//! The queue's size in each layer over a whole search, in bounded memory.

use crate::puzzle::Layer;

const MOST_SAMPLES: usize = 2048;

#[derive(Debug)]
pub(super) struct Sizes {
    now: Vec<u32>,
    /// Steps between samples, a power of two. It doubles whenever the samples fill up.
    stride: u32,
    /// Each sample's number, with the size of each layer that had anything waiting.
    samples: Vec<(u16, Layer, u32)>,
    count: u16,
    pub waiting: u32,
    pub largest: u32,
}

impl Sizes {
    pub fn new(layers: Layer) -> Self {
        let now = vec![0; layers.into()];
        Self { now, stride: 1, samples: Vec::new(), count: 0, waiting: 0, largest: 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, layer: Layer) {
        self.now[usize::from(layer)] += 1;
        self.waiting += 1;
    }

    #[inline(always)]
    pub fn remove(&mut self, layer: Layer) {
        self.now[usize::from(layer)] -= 1;
        self.waiting -= 1;
    }

    #[inline(always)]
    pub fn end_step(&mut self, step: u32) {
        self.largest = self.largest.max(self.waiting);
        if step & (self.stride - 1) == 0 {
            self.sample();
        }
    }

    #[cold]
    fn sample(&mut self) {
        if usize::from(self.count) == MOST_SAMPLES {
            self.samples.retain(|sample| sample.0 % 2 == 0);
            self.samples.iter_mut().for_each(|sample| sample.0 /= 2);
            self.count /= 2;
            self.stride *= 2;
        }
        let occupied = (0..).zip(&self.now).filter(|(_, size)| **size > 0);
        self.samples.extend(occupied.map(|(layer, &size)| (self.count, layer, size)));
        self.count += 1;
    }

    /// The sizes at the last sample that is no later than this step.
    pub fn near(&self, step: u32) -> Vec<u32> {
        let number = step / self.stride;
        if number >= self.count.into() {
            return self.now.clone();
        }
        let first = self.samples.partition_point(|sample| u32::from(sample.0) < number);
        let mut sizes = vec![0; self.now.len()];
        for sample in
            self.samples[first..].iter().take_while(|sample| u32::from(sample.0) == number)
        {
            sizes[usize::from(sample.1)] = sample.2;
        }
        sizes
    }
}
