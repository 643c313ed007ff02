//! The generators of water and fire.

use applese_maze::internal::{
    Cell, Grid, Job, Recipe, Size, Style, Tile, applese, finish, generate, least_time,
};

use crate::common::{self, recipe};

fn make(recipe: Recipe) -> Grid {
    finish(async |progress| generate(recipe, progress).await).unwrap()
}

fn oracle(grid: &Grid) -> Option<u32> {
    common::oracle(&common::rows_of(grid))
}

fn count(grid: &Grid, tile: Tile) -> usize {
    grid.tiles().iter().filter(|&&other| other == tile).count()
}

fn changed_cells(before: &Grid, after: &Grid) -> Vec<Cell> {
    before.size().cells().filter(|&cell| before.tile(cell) != after.tile(cell)).collect()
}

fn replaced(grid: &Grid, olds: &[Tile], new: Tile) -> Grid {
    let tiles = grid.tiles().iter().map(|tile| if olds.contains(tile) { new } else { *tile });
    Grid::new(applese::puzzle(), grid.size(), tiles.collect(), grid.start(), grid.target()).unwrap()
}

/// Every style at every size up to `side` a side, at four densities.
fn small_recipes(side: usize) -> impl Iterator<Item = Recipe> {
    let sizes = (1..=side).flat_map(move |n| {
        (1..=side).filter_map(move |m| Size::new(n, m).filter(|size| size.area() > 1))
    });
    sizes.zip(0..).flat_map(|(size, seed)| {
        Style::APPLESE.into_iter().flat_map(move |style| {
            [0, 40, 70, 100].map(|density| Recipe { style, size, density, seed, solvable: false })
        })
    })
}

/// People keep seeds, so these numbers may never change.
#[test]
fn a_recipe_gives_the_same_maze_for_ever() {
    const FINGERPRINTS: [[u32; 5]; 4] = [
        [0xa365_f716, 0xeda3_d6cd, 0xe263_bd18, 0x3ec7_6ecc, 0x86d9_3a63],
        [0xaf97_267d, 0xddf2_67d6, 0x506a_855c, 0xa9ed_55e5, 0x67a4_4525],
        [0x2b97_4312, 0xfbdc_c030, 0xf88b_1d98, 0xda1f_72ef, 0x13d2_2c70],
        [0x9d1f_b83d, 0xf790_439f, 0x0e93_3989, 0xdda6_7571, 0xf980_4aa9],
    ];
    let fnv = |grid: Grid| {
        let step = |hash: u32, &tile: &Tile| (hash ^ u32::from(tile.0)).wrapping_mul(0x0100_0193);
        grid.tiles().iter().fold(0x811c_9dc5, step)
    };
    let found = Style::APPLESE.map(|style| {
        [
            recipe(style, (11, 11), 0),
            recipe(style, (30, 47), 1),
            Recipe { density: 100, solvable: true, ..recipe(style, (100, 100), u32::MAX) },
            Recipe { density: 15, solvable: true, ..recipe(style, (300, 2), 2019) },
            Recipe { density: 80, solvable: true, ..recipe(style, (600, 513), 7) },
        ]
        .map(|recipe| fnv(make(recipe)))
    });
    assert_eq!(found, FINGERPRINTS, "{found:x?}");
}

#[test]
fn ids_are_the_serialised_names() {
    assert_eq!(Style::APPLESE.map(Style::id), ["mixed", "corridors", "caves", "bands"]);
    for style in Style::APPLESE {
        assert_eq!(serde_json::from_value::<Style>(style.id().into()).unwrap(), style);
    }
}

#[test]
fn seeds_differ() {
    for style in Style::APPLESE {
        let mazes: std::collections::HashSet<_> =
            (0..50).map(|seed| make(recipe(style, (11, 11), seed)).tiles().to_vec()).collect();
        assert_eq!(mazes.len(), 50, "{style:?}");
    }
}

#[test]
fn mixed_has_its_stated_shares() {
    let grid = make(recipe(Style::Mixed, (1000, 1000), 1));
    for (tile, percent) in [0, 1, 2, 3, 4].map(Tile).into_iter().zip([62, 14, 10, 10, 4]) {
        assert!(count(&grid, tile).abs_diff(percent * 10_000) < 2000, "{tile:?}");
    }
}

#[test]
fn more_density_means_more_in_the_way() {
    for (style, side) in
        Style::APPLESE.into_iter().flat_map(|style| [11, 30, 100].map(|n| (style, n)))
    {
        // Bands get thinner as they multiply, so for them the items count: each band has its own.
        let measure = |grid: Grid| match style {
            Style::Bands => count(&grid, applese::ITEM),
            _ => grid.size().area() - count(&grid, Tile::GROUND),
        };
        let amounts = [0, 50, 100].map(|density| {
            let mazes =
                (0..10).map(|seed| make(Recipe { density, ..recipe(style, (side, side), seed) }));
            mazes.map(measure).sum::<usize>()
        });
        assert!(amounts.is_sorted_by(|a, b| a + a / 10 < *b), "{style:?} {side}: {amounts:?}");
    }
}

#[test]
fn density_stops_at_100() {
    for style in Style::APPLESE {
        let at = |density| make(Recipe { density, ..recipe(style, (30, 30), 1) });
        assert_eq!(at(255), at(100));
    }
}

#[test]
fn corridors_and_bands_need_no_repair() {
    for recipe in small_recipes(26).filter(|r| matches!(r.style, Style::Corridors | Style::Bands)) {
        assert!(oracle(&make(recipe)).is_some(), "{recipe:?}");
    }
}

#[test]
fn the_elements_matter() {
    for style in [Style::Corridors, Style::Caves, Style::Bands] {
        let mazes =
            (0..40).map(|seed| make(Recipe { solvable: true, ..recipe(style, (30, 30), seed) }));
        let need_a_switch = mazes
            .filter(|grid| oracle(&replaced(grid, &[applese::ITEM], Tile::GROUND)) != oracle(grid))
            .count();
        assert!(need_a_switch >= 20, "{style:?}: {need_a_switch} of 40");
    }
}

#[test]
fn every_band_takes_a_switch() {
    for seed in 0..10 {
        let grid = make(Recipe { density: 100, ..recipe(Style::Bands, (20, 100), seed) });
        for row in 0..20 {
            let mut crossed = grid.row(row).to_vec();
            crossed.retain(|&tile| matches!(tile, applese::POOL | applese::LAVA));
            crossed.dedup();
            assert_eq!(crossed.len(), 31);
        }
        assert!(oracle(&grid).unwrap() >= 19 + 99 + 31);
        for liquid in [applese::POOL, applese::LAVA] {
            assert_eq!(oracle(&replaced(&grid, &[liquid], applese::WALL)), None, "a band leaks");
        }
    }
}

#[test]
fn solvable_makes_a_route_and_no_needless_change() {
    let mut repaired = 0;
    for recipe in small_recipes(14) {
        let (before, after) = (make(recipe), make(Recipe { solvable: true, ..recipe }));
        assert_eq!((after.start(), after.target()), (Cell::new(0, 0), recipe.size.last_cell()));
        assert!(oracle(&after).is_some(), "{recipe:?}");
        let changed = changed_cells(&before, &after);
        assert_eq!(changed.is_empty(), oracle(&before).is_some(), "{recipe:?}");
        for &cell in &changed {
            let mut undone = after.clone();
            undone.paint(cell, before.tile(cell).unwrap());
            assert_eq!(oracle(&undone), None, "{recipe:?} did not need {cell:?}");
        }
        if changed.len() > 1 {
            // An item allows all that any other tile does.
            for cell in recipe.size.cells() {
                let mut rival = before.clone();
                rival.paint(cell, applese::ITEM);
                assert_eq!(oracle(&rival), None, "{recipe:?} needed only {cell:?}");
            }
        }
        repaired += usize::from(!changed.is_empty());
    }
    assert!(repaired > 300, "only {repaired} mazes needed repair");
}

#[test]
fn long_thin_mazes_work() {
    for (rows, columns) in [(1, 4096), (4096, 1), (2, 4096), (4096, 2), (4095, 9), (70, 4096)] {
        for style in Style::APPLESE {
            for density in [0, 50, 100] {
                let recipe =
                    Recipe { density, solvable: true, ..recipe(style, (rows, columns), 3) };
                let grid = make(recipe);
                let time = finish(async |progress| least_time(&grid, progress).await).unwrap();
                assert!(time.is_some(), "{recipe:?}");
            }
        }
    }
}

#[test]
fn the_largest_mazes_come_in_slices_with_rising_progress() {
    for style in Style::APPLESE {
        let recipe = Recipe { solvable: true, ..recipe(style, (4096, 4096), 1) };
        let mut job = Job::new(async move |progress| generate(recipe, progress).await);
        let mut shown = vec![];
        let grid = loop {
            match job.slice() {
                Some(grid) => break grid.unwrap(),
                None => shown.push(job.progress()),
            }
        };
        assert_eq!(grid.size(), recipe.size);
        assert!(shown.len() > 250 && shown.is_sorted(), "{style:?}");
        assert!(shown[shown.len() - 1] > 0.45, "{style:?}");
    }
}
