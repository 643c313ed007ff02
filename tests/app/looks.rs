//! How each kind's tiles and moves are drawn.

use std::sync::Arc;

use applese_maze::{
    Direction,
    internal::{Cell, Command, Glyph, Grid, Mode, Op, Point, Puzzle, built_in, find, thumbnail},
};

use crate::{
    driver::Driver,
    marks::{contrast, curves, glyphs_in, operations},
};

fn on(id: &str, maze: &str) -> Driver {
    Driver::with(Grid::from_rows(find(id).unwrap(), maze).unwrap())
}

fn at_the_end(mut user: Driver) -> Driver {
    user.send(Command::Seek(u32::MAX));
    user
}

fn is_near(a: Point, b: Point) -> bool {
    a.distance(b) < 0.01
}

#[test]
fn keys_and_doors_look_held_and_open_in_the_layers_where_they_are() {
    let mut user = on("boj-1194", "0.a.A.1");
    let mut looks = |pane| [2, 4].map(|column| glyphs_in(&mut user, pane, (0, column))).concat();
    assert_eq!(
        [looks(0), looks(1)],
        [[Glyph::Key, Glyph::Door], [Glyph::HeldKey, Glyph::OpenDoor]]
    );

    let mut user = on("abc420-d", "S.ox?G");
    let mut looks = |pane| [2, 3].map(|column| glyphs_in(&mut user, pane, (0, column))).concat();
    assert_eq!(
        [looks(0), looks(1)],
        [[Glyph::OpenDoor, Glyph::Door], [Glyph::Door, Glyph::OpenDoor]]
    );
}

#[test]
fn a_key_has_its_doors_colour_and_every_letter_can_be_read() {
    for (puzzle, dark) in built_in().flat_map(|puzzle| [(puzzle, false), (puzzle, true)]) {
        let mut user = Driver::with(Grid::sample(puzzle).unwrap());
        user.set(|settings| settings.dark = dark);
        let tiles = user.app.descriptor().tiles;
        for tile in tiles.iter().filter(|tile| tile.letter.is_some()) {
            let ((glyph, colour), ink) = (tile.glyphs[0], tile.letter.unwrap().2);
            let behind = if ink == colour { tile.colour } else { colour };
            assert!(contrast(ink.0, behind.0) >= 4.5, "{} {}", puzzle.id, tile.symbol);
            let alike =
                tiles.iter().filter(|it| it.glyphs.first().is_some_and(|it| it.1 == colour));
            let alike: String = alike.map(|it| it.symbol).collect();
            if glyph == Glyph::Key {
                assert_eq!(alike, format!("{}{}", tile.symbol, tile.symbol.to_ascii_uppercase()));
            }
        }
    }
}

#[test]
fn a_key_can_be_found_from_afar() {
    let rows = [format!("0{}a1", ".".repeat(297)), ".".repeat(300)];
    let mut user = at_the_end(on("boj-1194", &rows.join("/")));
    assert!(user.status().overview);
    assert!(glyphs_in(&mut user, 0, (0, 298)).contains(&Glyph::Key));
}

#[test]
fn a_route_steps_on_to_a_pad_and_arcs_to_its_twin() {
    let mut searched = at_the_end(on("luogu-p1825", "@A###A="));
    let mut walked = on("luogu-p1825", "@A###A=");
    walked.set(|settings| settings.mode = Mode::Walk);
    walked.send(Command::Go(Some(Direction::Right)));
    for user in [&mut searched, &mut walked] {
        let (picture, pads) = (user.picture(), [1, 5].map(|column| user.point(0, (0, column))));
        let joins =
            |arc: &[Point; 2]| pads.iter().all(|&pad| arc.iter().any(|&end| is_near(end, pad)));
        assert_eq!(curves(&picture).into_iter().filter(joins).count(), 2, "an arc and its edge");
        for (_, line) in operations(&picture).iter().filter(|(op, _)| matches!(op, Op::Line)) {
            assert!(
                line[4..].chunks(4).all(|it| (it[0] - it[2]).abs() < 1.01 * user.app.layout().cell)
            );
        }
    }
    let columns: Vec<u16> = searched.app.route().iter().map(|node| node.cell.column).collect();
    assert_eq!(columns, [0, 1, 5, 6]);
    let selection = searched.send(Command::Select(Some(Cell::new(0, 5)))).selection.unwrap();
    assert_eq!(
        selection.states[0].history.as_ref().unwrap().legs,
        [((0, 1), 1, 0), ((0, 4), 1, 0)]
    );
}

#[test]
fn only_the_walls_that_the_route_breaks_burst() {
    let mut user = at_the_end(on("boj-1261", "010/110"));
    assert_eq!(glyphs_in(&mut user, 0, (0, 1)), [Glyph::Rubble, Glyph::Burst]);
    assert!(!glyphs_in(&mut user, 0, (1, 0)).contains(&Glyph::Burst));
}

#[test]
fn the_ends_of_a_maze_of_one_cell_both_show() {
    for maze in ["0", "1"] {
        let mut user = at_the_end(on("lc-1091", maze));
        let picture = user.picture();
        let texts = operations(&picture).into_iter().filter(|(op, _)| matches!(op, Op::Text));
        let ends: Vec<_> =
            texts.zip(picture.words.lines()).filter(|it| ["S", "T"].contains(&it.1)).collect();
        assert!(ends[1].0.1[0] - ends[0].0.1[0] > ends[0].0.1[2], "a letter apart");
    }
}

#[test]
fn a_file_without_looks_gets_them_from_its_rules() {
    let file = r#"
        version = 1
        name = "Plain file"
        input = { header = [], limits = { rows = [1, 9], columns = [1, 9] } }
        rules = { layers = 4, start = "S", goal = "G" }
        [tiles]
        "." = {}
        k = { do = ["set 1"] }
        K = { do = ["has 1"] }
        "?" = { do = ["rotate 1"] }
        "+" = { do = ["add 1"] }
        "$" = { cost = 5 }
        "PQ" = { warp = true }
        _ = {}
    "#;
    let puzzle = Arc::new(Puzzle::read(file).unwrap());
    let tiles = Driver::with(Grid::from_rows(&puzzle, "SG").unwrap()).app.descriptor().tiles;
    let glyphs: Vec<Glyph> = tiles.iter().filter_map(|tile| Some(tile.glyphs.first()?.0)).collect();
    let wanted = [Glyph::Key, Glyph::Door, Glyph::Switch, Glyph::Bricks, Glyph::Weight, Glyph::Pad];
    assert_eq!(glyphs, [&wanted[..], &[Glyph::Pad]].concat());
    assert_eq!((tiles[7].family, tiles[8].letter.is_some()), (tiles[6].family, true));

    let turning = on("aoc-2024-16", "SE").app.descriptor().layers;
    let arrows: Vec<Glyph> = turning.iter().filter_map(|layer| layer.glyph).collect();
    assert_eq!(arrows, [Glyph::Right, Glyph::Down, Glyph::Left, Glyph::Up]);
}

#[test]
fn a_saves_thumbnail_has_every_end_and_tells_the_tiles_apart() {
    let (_, bytes) = thumbnail(&Grid::from_rows(find("hdu-1242").unwrap(), "r.x#ra").unwrap());
    let pixels: Vec<&[u8]> = bytes.chunks(4).collect();
    let firsts = pixels.iter().map(|pixel| pixels.iter().position(|other| other == pixel).unwrap());
    assert!(firsts.eq([0, 1, 2, 3, 0, 5]));
}
