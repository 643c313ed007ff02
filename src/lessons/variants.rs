//! The forms that each mistake takes in real programs, and which of them give a certain output.

use serde::Serialize;

use crate::{
    maze::{Direction, Grid, Size},
    rules::{Elements, Flaw},
    search::{Algorithm, Order, Plan, VisitedKey, result_of},
    work::{OutOfMemory, Progress},
};

pub fn mistakes() -> impl Iterator<Item = Algorithm> {
    Algorithm::ALL.iter().copied().filter(|algorithm| algorithm.is_mistake())
}

/// One way of making a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub mistake: Algorithm,
    plan: Plan,
    /// Whether it walks on the empty padding of a larger array.
    padded: bool,
}

impl Variant {
    /// The form that the page shows comes first.
    pub fn of(mistake: Algorithm) -> Vec<Self> {
        let plan = Plan::of(mistake);
        let form = |plan| Self { mistake, plan, padded: false };
        let in_every_order = |plan: Plan| {
            direction_orders().map(move |directions| {
                form(Plan { rules: Elements { directions, ..plan.rules }, ..plan })
            })
        };
        match mistake {
            Algorithm::Fifo => in_every_order(plan).collect(),
            Algorithm::FlatVisited => {
                let marks_when_queued =
                    Plan { key: VisitedKey::CellBeforeStep, improves: false, ..plan };
                let with_plain_queue = Plan { order: Order::Oldest, ..marks_when_queued };
                [plan, marks_when_queued, with_plain_queue].map(form).to_vec()
            }
            Algorithm::SwappedSize => vec![form(plan), Self { padded: true, ..form(plan) }],
            _ => vec![form(plan)],
        }
    }

    /// What a program with this mistake prints. `None` stands for -1.
    pub async fn result(
        &self,
        grid: &Grid,
        progress: &Progress,
    ) -> Result<Option<u32>, OutOfMemory> {
        if !self.padded {
            return result_of(grid, self.plan, progress).await;
        }
        let size = grid.size();
        let longer = size.rows().max(size.columns()).into();
        let square = grid.resized(Size::new(longer, longer).unwrap_or(size))?;
        let flaw = Some(Flaw::Bounds { rows: size.columns(), columns: size.rows() });
        result_of(&square, Plan { flaw, ..self.plan }, progress).await
    }
}

/// All 24, the usual one first.
pub fn direction_orders() -> impl Iterator<Item = [Direction; 4]> {
    (0..24).map(|number| {
        let mut order = Direction::ALL;
        for (place, choice) in [number / 6, number / 2 % 3, number % 2].into_iter().enumerate() {
            order.swap(place, place + choice);
        }
        order
    })
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Suspects {
    /// Mistakes that give the output as the page shows them.
    pub exact: Vec<Algorithm>,
    /// Mistakes that give it only in another form.
    pub varied: Vec<Algorithm>,
}

/// The mistakes that print this output on this maze.
pub async fn suspects(
    grid: &Grid,
    printed: i32,
    progress: &Progress,
) -> Result<Suspects, OutOfMemory> {
    let mut found = Suspects::default();
    for (done, mistake) in mistakes().enumerate() {
        for (index, variant) in Variant::of(mistake).iter().enumerate() {
            progress.report(done, mistakes().count()).await;
            let result = variant.result(grid, &Progress::default()).await?;
            if crate::format::printed(result) == printed {
                if index == 0 { &mut found.exact } else { &mut found.varied }.push(mistake);
                break;
            }
        }
    }
    Ok(found)
}
