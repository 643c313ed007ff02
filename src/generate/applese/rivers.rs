//! Forcing switches. Rivers of lava and pool by turns follow the contours of the distance from the
//! start, so every route crosses them all.

use std::ops::Range;

use crate::{
    flood::{Flood, Keep},
    generate::{noise::Noise, random::Random},
    maze::{Cell, Grid},
    puzzle::{
        Tile,
        applese::{ITEM, LAVA, POOL, WALL},
    },
    rules::Node,
    search::least_time,
    work::{OutOfMemory, Progress},
};

/// Adds `count` rivers to a maze that has a route, and keeps a route. False if there is no room.
pub(super) async fn add(
    grid: &mut Grid,
    count: u32,
    random: &mut Random,
) -> Result<bool, OutOfMemory> {
    let flood = distances(grid, random).await?;
    let mut way: Vec<Node> = flood.ancestry(Node::new(grid.target(), 0)).collect();
    way.reverse();
    // Each river has an equal stretch of the way, with room for an item before it.
    let stretch = (way.len() as u32).saturating_sub(2) / count;
    if stretch < 2 {
        return Ok(false);
    }
    let mut place = |river: u32| {
        let (first, width) = (1 + river * stretch, 1 + random.below((stretch / 3).min(3)));
        let near = first + 1 + random.below(stretch - width);
        ((first + random.below(near - first)) as usize, near as usize..(near + width) as usize)
    };
    let rivers: Vec<(usize, Range<usize>)> = (0..count).map(&mut place).collect();

    let time = |node: Node| flood.time(node).unwrap_or(0);
    for node in grid.size().cells().map(|cell| Node::new(cell, 0)) {
        let Some(parent) = flood.parent(node) else { continue };
        let number = rivers.partition_point(|(_, banks)| time(way[banks.end - 1]) <= time(parent));
        if rivers.get(number).is_some_and(|(_, banks)| time(node) >= time(way[banks.start])) {
            grid.paint(node.cell, [LAVA, POOL][number % 2]);
        }
    }

    let mut changes: Vec<(Cell, Tile)> = Vec::new();
    let mut switches = 0;
    for (index, node) in way.iter().enumerate() {
        let has_item = rivers.get(switches).is_some_and(|river| river.0 == index);
        switches += usize::from(has_item);
        if has_item || grid.tile(node.cell) == Some([LAVA, POOL][switches % 2]) {
            let old = grid.paint(node.cell, if has_item { ITEM } else { Tile::GROUND });
            changes.extend(old.map(|old| (node.cell, old)));
        }
    }
    // The maze's own items and detours make a better puzzle than a way that was cleared for it.
    for (cell, old) in random.shuffled(changes) {
        if let Some(cleared) = grid.paint(cell, old)
            && least_time(grid, &Progress::default()).await?.is_none()
        {
            grid.paint(cell, cleared);
        }
    }
    Ok(true)
}

/// From the start, round the walls, over hills of a random height that make the rivers wind.
async fn distances(grid: &Grid, random: &mut Random) -> Result<Flood, OutOfMemory> {
    let (rows, columns) = (u32::from(grid.size().rows()), u32::from(grid.size().columns()));
    let hills = Noise::new(rows, columns, (rows.max(columns) / 5).clamp(3, 24), random)?;
    let height = random.below(4) * 3;
    let cost =
        |cell: Cell| 1 + hills.at(cell.row.into(), cell.column.into()).max(0) as u32 * height / 64;
    let moves = |from: Node, offers: &mut Vec<_>| {
        let around = from.cell.neighbours().into_iter();
        let open = around.filter(|&cell| grid.tile(cell).is_some_and(|tile| tile != WALL));
        offers.extend(open.map(|cell| (Node::new(cell, 0), cost(cell))));
    };
    let (mut flood, quiet) = (Flood::new(grid.size(), 1, Keep::Both)?, Progress::default());
    flood
        .spread([Node::new(grid.start(), 0)], |_| false, moves, async |_| quiet.report(0, 1).await)
        .await?;
    Ok(flood)
}
