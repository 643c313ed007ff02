//! What follows from a puzzle's rules: its costs, a safe estimate, and the mistakes it has room for.

use crate::puzzle::model::{
    By, Effect, End, Estimate, Field, Header, Mark, MoveRule, Promise, Puzzle, TileRule, TileSet,
};

fn open_tiles(puzzle: &Puzzle) -> impl Iterator<Item = &TileRule> {
    puzzle.tiles.iter().filter(|tile| !tile.is_wall)
}

/// Everything that one move can cost, in order.
pub(super) fn costs(puzzle: &Puzzle) -> Vec<u32> {
    let mut costs = std::collections::BTreeSet::new();
    for rule in &puzzle.moves {
        let paid = |tile: &TileRule| rule.cost + if rule.by == By::Stay { 0 } else { tile.cost };
        costs.extend(open_tiles(puzzle).map(paid));
    }
    costs.into_iter().collect()
}

/// Each step's rows and columns, with the rule that it belongs to.
fn steps(puzzle: &Puzzle) -> impl Iterator<Item = (&MoveRule, (i16, i16))> {
    puzzle.moves.iter().flat_map(|rule| {
        let offsets: &[_] = match &rule.by {
            By::Sides => &[(-1, 0), (0, 1), (1, 0), (0, -1)],
            By::Offsets(offsets) => offsets,
            By::Stay | By::Same => &[],
        };
        offsets.iter().map(move |&offset| (rule, offset))
    })
}

/// No move lowers it by more than the move costs, so it is consistent and so admissible.
pub(super) fn estimate(puzzle: &Puzzle) -> Estimate {
    let cheapest_tile = open_tiles(puzzle).map(|tile| tile.cost).min().unwrap_or(0);
    let rate = |diagonal| {
        let rates = steps(puzzle).map(|(rule, (down, across))| {
            let [down, across] = [down, across].map(|by| u32::from(by.unsigned_abs()));
            let per = if diagonal { down.max(across) } else { down + across };
            Estimate { diagonal, cost: rule.cost + cheapest_tile, per }
        });
        let least = rates.min_by(|a, b| (a.cost * b.per).cmp(&(b.cost * a.per)));
        least.unwrap_or(Estimate { diagonal, cost: 0, per: 1 })
    };
    let (straight, diagonal) = (rate(false), rate(true));
    // The Manhattan distance is at most twice Chebyshev's.
    let is_stronger = diagonal.cost * straight.per >= 2 * straight.cost * diagonal.per;
    let best = if is_stronger && diagonal.cost > 0 { diagonal } else { straight };
    let has = |feature| has_feature(puzzle, feature);
    // A key that can be had anywhere else than on its tile may be no distance away.
    let keys_lie_still = puzzle.only_sets_bits()
        && !puzzle.moves.iter().any(|rule| rule.effects.iter().any(changes_layer));
    let is_safe = !has("far-moves") && (keys_lie_still || !has("all-keys"));
    Estimate { cost: if is_safe { best.cost } else { 0 }, ..best }
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "it is passed to `any`")]
fn changes_layer(effect: &Effect) -> bool {
    matches!(effect, Effect::Set(_) | Effect::Add(_) | Effect::Rotate(_))
}

/// By its name in `src/puzzle/search.toml`.
pub(super) fn has_feature(puzzle: &Puzzle, name: &str) -> bool {
    let has = |name| has_feature(puzzle, name);
    let moves_by = |by| puzzle.moves.iter().any(|rule| rule.by == by);
    let tile_effects = || open_tiles(puzzle).flat_map(|tile| &tile.effects);
    let (searching, start, goal) =
        (&puzzle.searching, puzzle.end(End::Start), puzzle.end(End::Target));
    match name {
        "anything" => true,
        "one-layer" => puzzle.layers == 1 && puzzle.layers_follow.is_none(),
        "corner-start" => start == Mark::Corner,
        "walled-corner" => {
            start == Mark::Corner
                && puzzle.tiles.iter().any(|tile| tile.is_wall)
                && !puzzle.promises(Promise::OpenCorners)
        }
        "several-starts" => puzzle.allows_several(End::Start),
        "several-first" => puzzle.first.len() > 1,
        "corner-goal" => goal == Mark::Corner,
        "several-goals" => puzzle.allows_several(End::Target),
        "all-keys" => goal == Mark::AllKeys,
        "add" => puzzle.output.add > 0,
        "limit" => puzzle.output.below.is_some(),
        "route" => puzzle.output.route.is_some(),
        "columns-first" => {
            let Header::Fields(fields) = &puzzle.input.header else { return false };
            let place = |wanted| fields.iter().position(|&field| field == wanted);
            place(Field::Columns).zip(place(Field::Rows)).is_some_and(|(it, rows)| it < rows)
        }
        "eight" => {
            let is_near = |(_, (down, across)): (_, (i16, i16))| down.abs().max(across.abs()) == 1;
            let mut offsets: Vec<_> = steps(puzzle).map(|step| step.1).collect();
            offsets.sort_unstable();
            offsets.dedup();
            offsets.len() == 8 && steps(puzzle).all(is_near)
        }
        "closing-tiles" => {
            tile_effects().any(|it| !matches!(it, Effect::Set(_) | Effect::Rotate(_)))
        }
        "changing-tiles" => tile_effects().any(changes_layer),
        "warps" => open_tiles(puzzle).any(|tile| tile.warps),
        "jumps" => moves_by(By::Same),
        "far-moves" => has("warps") || has("jumps"),
        "equal-costs" => searching.equal_costs,
        "free-or-one-price" => searching.one_price && !searching.equal_costs,
        "no-estimate" => searching.estimate.cost == 0,
        "free-moves" => !has("far-moves") && steps(puzzle).any(|step| step.0.cost == 0),
        "diagonal" => searching.estimate.diagonal,
        _ => unreachable!("{name} is no feature"),
    }
}

/// Whether a program for this puzzle can make a mistake, and be wrong for it.
pub(super) fn has_mistake(puzzle: &Puzzle, id: &str) -> bool {
    let has = |name| has_feature(puzzle, name);
    let any_tile = |test: fn(&[Effect]) -> bool| open_tiles(puzzle).any(|it| test(&it.effects));
    let corners = has("corner-start") && has("corner-goal");
    let equal_costs = costs(puzzle).len() <= 1;
    match id {
        "fifo" => !equal_costs,
        "flat-visited" => !has("one-layer"),
        // A route comes back only for a layer that it could not have had on the start.
        "closed-start" => {
            let opens = |it: &Effect| matches!(it, Effect::Set(_) | Effect::Rotate(_));
            let mut stays = puzzle.moves.iter().filter(|rule| rule.by == By::Stay);
            !has("corner-start")
                && stays.all(|rule| rule.on != TileSet::ALL)
                && puzzle.effects().any(|effect| opens(&effect))
        }
        "first-route" => has("one-layer") && equal_costs && !has("far-moves"),
        "counts-steps" => has("add"),
        "accepts-limit" => has("limit"),
        "walled-start" => has("walled-corner"),
        "four-neighbours" | "no-up-left" => has("eight"),
        "goal-on-queueing" => corners && puzzle.input.limits.iter().all(|side| side.contains(&1)),
        // With one break, the first state that has enough is always on a shortest route.
        "distance-shortcut" => {
            let is_ground_or_wall = |tile: &TileRule| {
                tile.is_plain() || tile.effects == [Effect::Add(1)] && !tile.warps && tile.cost == 0
            };
            corners
                && (puzzle.layers > 2 || puzzle.layers_follow.is_some())
                && matches!(&puzzle.moves[..], [MoveRule { by: By::Sides, cost: 1, on: TileSet::ALL, effects }] if effects.is_empty())
                && puzzle.tiles.iter().all(is_ground_or_wall)
                && has("changing-tiles")
                && puzzle.first == [0]
        }
        "key-clears-queue" => puzzle.only_sets_bits() && has("changing-tiles"),
        "never-shuts" => {
            any_tile(|effects| effects == [Effect::Is(0)])
                && any_tile(|effects| matches!(effects, [Effect::Rotate(_)]))
        }
        "last-start" => has("several-starts"),
        "swapped-header" => {
            has("columns-first")
                && !has("far-moves")
                && !has("all-keys")
                && !puzzle.promises(Promise::Square)
        }
        "marks-both-ends" | "optional-teleport" => has("warps"),
        // It is safe where the cost depends only on the cell that is entered.
        "marks-on-queueing" => puzzle.moves.iter().any(|rule| rule.cost != puzzle.moves[0].cost),
        _ => false,
    }
}
