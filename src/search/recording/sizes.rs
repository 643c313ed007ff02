//! The queue's size in each layer over a whole search, in bounded memory.

use crate::rules::Layer;

const MOST_SAMPLES: usize = 2048;

#[derive(Debug)]
pub(super) struct Sizes {
    now: Vec<u32>,
    /// Steps between samples, a power of two. It doubles whenever the samples fill up.
    stride: u32,
    /// A size for each layer, sample after sample, from step 0.
    samples: Vec<u32>,
    pub waiting: u32,
    pub largest: u32,
}

impl Sizes {
    pub fn new(layers: Layer) -> Self {
        Self { now: vec![0; layers.into()], stride: 1, samples: Vec::new(), waiting: 0, largest: 0 }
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
        let layers = self.now.len();
        if self.samples.len() == MOST_SAMPLES * layers {
            self.samples = self.samples.chunks(layers).step_by(2).flatten().copied().collect();
            self.stride *= 2;
        }
        self.samples.extend_from_slice(&self.now);
    }

    /// The sizes at the last sample that is no later than this step.
    pub fn near(&self, step: u32) -> &[u32] {
        self.samples.chunks(self.now.len()).nth((step / self.stride) as usize).unwrap_or(&self.now)
    }
}
