//! A maze's best route, and what becomes of it with less of the rule or with fewer walls.

use super::pace::Pace;
use crate::{
    flood::{Flood, Keep},
    maze::{Cell, Grid},
    puzzle::{Refusal, Tile},
    rules::{Jumped, Move, MoveKind, Node, Rules},
    work::OutOfMemory,
};

pub(super) struct Route {
    pub time: u32,
    /// From the goal back to the start.
    pub nodes: Vec<Node>,
}

pub(super) struct Routes<'a> {
    grid: &'a Grid,
    rules: Rules,
    pace: &'a Pace<'a>,
}

impl<'a> Routes<'a> {
    pub fn new(grid: &'a Grid, pace: &'a Pace<'a>) -> Result<Self, OutOfMemory> {
        Ok(Self { grid, rules: Rules::plain(grid)?, pace })
    }

    /// `price` is what a move costs in this search, or `None` to leave it out.
    async fn search(
        &self,
        keep: Keep,
        price: &dyn Fn(Node, Move) -> Option<u32>,
    ) -> Result<(Flood, Option<(Node, u32)>), OutOfMemory> {
        self.spread(keep, price, &|node| self.rules.is_goal(self.grid, node)).await
    }

    async fn spread(
        &self,
        keep: Keep,
        price: &dyn Fn(Node, Move) -> Option<u32>,
        is_goal: &dyn Fn(Node) -> bool,
    ) -> Result<(Flood, Option<(Node, u32)>), OutOfMemory> {
        let (Self { grid, rules, pace }, mut jumped) = (self, Jumped::default());
        let moves = |from, offers: &mut Vec<_>| {
            let mut offer = |next: Move| offers.extend(price(from, next).map(|it| (next.to, it)));
            rules.moves(grid, from, &mut offer);
            rules.jump(grid, from, &mut jumped, &mut offer);
        };
        let mut flood = Flood::new(grid.size(), rules.layers(), keep)?;
        let pause = async |_| pace.pause().await;
        let spread = flood.spread(Rules::starts(grid), is_goal, moves, pause).await?;
        Ok((flood, spread.last.filter(|_| spread.arrived)))
    }

    async fn time(
        &self,
        price: &dyn Fn(Node, Move) -> Option<u32>,
    ) -> Result<Option<u32>, OutOfMemory> {
        Ok(self.search(Keep::Times, price).await?.1.map(|goal| goal.1))
    }

    pub async fn best(&self) -> Result<Option<Route>, OutOfMemory> {
        let (flood, goal) = self.search(Keep::Both, &|_, next| next.cost.ok()).await?;
        Ok(goal.map(|(goal, time)| Route { time, nodes: flood.ancestry(goal).collect() }))
    }

    /// The least time by steps to a side that leave the layer as it is.
    pub async fn without_rule(&self) -> Result<Option<u32>, OutOfMemory> {
        let is_plain = |from: Node, next: Move| {
            next.kind == MoveKind::Step && next.direction.is_some() && next.to.layer == from.layer
        };
        self.time(&|from, next| next.cost.ok().filter(|_| is_plain(from, next))).await
    }

    /// The least time that keeps out of the last layer.
    pub async fn with_a_layer_less(&self) -> Result<Option<u32>, OutOfMemory> {
        self.time(&|_, next| next.cost.ok().filter(|_| next.to.layer + 1 < self.rules.layers()))
            .await
    }

    /// The least time of the routes that have the fewest steps.
    pub async fn with_fewest_steps(&self) -> Result<Option<u32>, OutOfMemory> {
        let (flood, goal) = self.search(Keep::Times, &|_, next| steps(next)).await?;
        let Some((_, fewest)) = goal else { return Ok(None) };
        let is_near = |next: Move| flood.time(next.to) <= Some(fewest);
        self.time(&|from, next| hasty_cost(&flood, from, next).filter(|_| is_near(next))).await
    }

    /// The furthest floor to which the fewest steps are not the cheapest way.
    pub async fn misleading_cell(&self, floor: Tile) -> Result<Option<Cell>, OutOfMemory> {
        let whole = async |price: &dyn Fn(Node, Move) -> Option<u32>| {
            self.spread(Keep::Times, price, &|_| false).await.map(|found| found.0)
        };
        let (best, fewest) =
            (whole(&|_, next| next.cost.ok()).await?, whole(&|_, next| steps(next)).await?);
        let hasty = whole(&|from, next| hasty_cost(&fewest, from, next)).await?;
        let misleads = |cell| {
            let nodes = || self.rules.reachable().iter().map(|&layer| Node::new(cell, layer));
            let (steps, cost) =
                nodes().filter_map(|it| fewest.time(it).zip(hasty.time(it))).min()?;
            (nodes().filter_map(|it| best.time(it)).min()? < cost).then_some((steps, cell))
        };
        let cells = self.grid.size().cells().filter(|&cell| self.grid.tile(cell) == Some(floor));
        Ok(cells.filter_map(misleads).max().map(|found| found.1))
    }

    /// The fewest cells to clear for a route, out of those that may be.
    pub async fn in_the_way(
        &self,
        may_clear: impl Fn(Cell) -> bool,
    ) -> Result<Vec<Cell>, OutOfMemory> {
        let price = |_, next: Move| match next.cost {
            Ok(_) => Some(0),
            Err(Refusal::Wall | Refusal::Closed) => may_clear(next.to.cell).then_some(1),
            Err(_) => None,
        };
        let (flood, goal) = self.search(Keep::Both, &price).await?;
        let is_paid =
            |&node: &Node| flood.parent(node).is_some_and(|it| flood.time(it) < flood.time(node));
        let route = goal.iter().flat_map(|goal| flood.ancestry(goal.0));
        Ok(route.filter(is_paid).map(|node| node.cell).collect())
    }
}

fn steps(next: Move) -> Option<u32> {
    next.cost.ok().map(|_| next.kind.has_step().into())
}

/// A move's cost, if it lies on a way of the fewest steps.
fn hasty_cost(fewest: &Flood, from: Node, next: Move) -> Option<u32> {
    let after = steps(next)? + fewest.time(from)?;
    next.cost.ok().filter(|_| fewest.time(next.to) == Some(after))
}
