//! A value that is being worked out in slices.

use crate::work::{Job, OutOfMemory, Progress};

#[derive(Default)]
pub(super) enum Pending<T> {
    Working(Job<Result<T, OutOfMemory>>),
    Ready(T),
    /// Never begun, or out of memory.
    #[default]
    Missing,
}

impl<T> Pending<T> {
    pub fn new(work: impl AsyncFnOnce(&Progress) -> Result<T, OutOfMemory> + 'static) -> Self {
        Self::Working(Job::new(work))
    }

    /// Does one slice. False if there was nothing to do.
    pub fn work(&mut self) -> Result<bool, OutOfMemory> {
        let Self::Working(job) = self else { return Ok(false) };
        if let Some(result) = job.slice() {
            *self = Self::Missing;
            *self = Self::Ready(result?);
        }
        Ok(true)
    }

    pub fn ready(&self) -> Option<&T> {
        if let Self::Ready(value) = self { Some(value) } else { None }
    }

    pub fn progress(&self) -> Option<f32> {
        if let Self::Working(job) = self { Some(job.progress()) } else { None }
    }
}
