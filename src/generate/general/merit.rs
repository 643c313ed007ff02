//! How good a maze is.

use super::{
    pace::Pace,
    roles::Roles,
    routes::{Route, Routes},
};
use crate::{maze::Grid, work::OutOfMemory};

/// What a maze lacks, the worst first. Less is better, and the default is perfect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Flaws {
    has_no_route: bool,
    /// Parts of the rule that make no clear difference.
    pub idle_rules: u32,
    /// How many more keys, switches or pads the route should use.
    missing_uses: usize,
    is_too_late: bool,
    is_straight: bool,
}

impl Flaws {
    pub async fn of(
        grid: &Grid,
        route: Option<&Route>,
        (roles, zones): (&Roles, usize),
        pace: &Pace<'_>,
    ) -> Result<Self, OutOfMemory> {
        let Some(&Route { time, ref nodes }) = route else {
            return Ok(Self { has_no_route: true, idle_rules: u32::MAX, ..Self::default() });
        };
        let (puzzle, routes) = (grid.puzzle(), Routes::new(grid, pace)?);
        let has_devices = roles.has_devices();
        let can_break = !roles.cracks.is_empty() && puzzle.layers > 1;
        let mut idle_rules = 0;
        let mut expect_more = |other: Option<u32>, than: u32| {
            idle_rules += u32::from(other.is_some_and(|other| other <= than));
        };
        if has_devices || can_break || roles.leaps {
            expect_more(routes.without_rule().await?, time + time / 6);
        }
        if can_break && puzzle.layers > 2 {
            expect_more(routes.with_a_layer_less().await?, time);
        }
        if roles.costs_differ {
            expect_more(routes.with_fewest_steps().await?, time);
        }

        let moves = || nodes.windows(2).map(|pair| (pair[0], pair[1]));
        let uses =
            moves().filter(|(to, from)| to.layer != from.layer || to.cell.distance(from.cell) > 1);
        let wanted =
            if has_devices { (2 * zones).div_ceil(3).min(zones - 1).clamp(1, 12) } else { 0 };
        let steps = moves().filter(|(to, from)| to.cell != from.cell).count();
        let (down, across) = nodes[0].cell.offset_to(nodes[nodes.len() - 1].cell);
        let (down, across) = (usize::from(down.unsigned_abs()), usize::from(across.unsigned_abs()));
        let straight = if roles.leaps { down.max(across) } else { down + across };
        let half_round = usize::from(grid.size().rows() + grid.size().columns()) / 2;
        Ok(Self {
            has_no_route: false,
            idle_rules,
            missing_uses: wanted.saturating_sub(uses.count()),
            is_too_late: puzzle.score(Some(time)).is_none(),
            is_straight: steps <= (straight + straight / 8).max(half_round),
        })
    }
}
