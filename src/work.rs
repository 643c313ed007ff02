//! Long work that can stop for a frame and carry on.
//!
//! A long computation is an `async fn` that awaits [`Progress::report`] every millisecond or so.
//! Nothing ever waits for anything, so no executor is needed: the page polls a [`Job`] until its
//! frame budget is spent and cancels it by dropping it, and everyone else calls [`finish`].

use std::{
    cell::Cell,
    future::{Future, poll_fn},
    pin::{Pin, pin},
    rc::Rc,
    task::{Context, Poll, Waker},
};

use crate::{
    language::{Language, Say},
    say,
};

/// Where long work says how far it has come.
#[derive(Clone, Debug, Default)]
pub struct Progress(Rc<Cell<f32>>);

impl Progress {
    /// Notes that `done` parts of `total` are done, and gives the caller a turn.
    pub fn report(&self, done: usize, total: usize) -> impl Future<Output = ()> + use<> {
        self.0.set((done as f32 / total.max(1) as f32).min(1.0));
        let mut paused = false;
        poll_fn(
            move |_| {
                if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending }
            },
        )
    }
}

/// Long work under way.
pub struct Job<T> {
    future: Pin<Box<dyn Future<Output = T>>>,
    progress: Progress,
}

impl<T> Job<T> {
    pub fn new(work: impl AsyncFnOnce(&Progress) -> T + 'static) -> Self {
        let progress = Progress::default();
        let shared = progress.clone();
        let future = Box::pin(async move { work(&shared).await });
        Self { future, progress }
    }

    /// Works until the next report. A job that has given its result must be dropped.
    pub fn slice(&mut self) -> Option<T> {
        poll(self.future.as_mut())
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress.0.get()
    }
}

/// Runs long work to its end without stopping.
pub fn finish<T>(work: impl AsyncFnOnce(&Progress) -> T) -> T {
    let progress = Progress::default();
    let mut future = pin!(work(&progress));
    loop {
        if let Some(result) = poll(future.as_mut()) {
            return result;
        }
    }
}

fn poll<F: Future + ?Sized>(future: Pin<&mut F>) -> Option<F::Output> {
    match future.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// The memory that a large maze needs could not be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutOfMemory;

#[doc(hidden)]
impl From<std::collections::TryReserveError> for OutOfMemory {
    fn from(_: std::collections::TryReserveError) -> Self {
        Self
    }
}

impl Say for OutOfMemory {
    fn say(&self, language: Language) -> String {
        say!(
            language,
            "There is not enough memory for a maze this large.",
            "内存不足，处理不了这么大的迷宫。"
        )
    }
}

impl std::fmt::Display for OutOfMemory {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.say(Language::English))
    }
}

impl std::error::Error for OutOfMemory {}

/// `vec![value; length]`, but running out of memory is an error and not an abort.
pub(crate) fn filled<T: Clone>(value: T, length: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut values = Vec::new();
    values.try_reserve_exact(length)?;
    values.resize(length, value);
    Ok(values)
}

/// The same for a length that is fixed.
#[cold]
pub(crate) fn filled_array<T: Clone, const N: usize>(value: T) -> Result<Box<[T; N]>, OutOfMemory> {
    filled(value, N)?.try_into().map_err(|_| OutOfMemory)
}
