//! How a search looks as it spreads, and moving through it by waves.

use applese_maze::{
    Algorithm,
    internal::{Cell, Command, Grid, Mode, Op, Phase, Point, Stage, Tool, applese, find},
};

use crate::{
    common::{SAMPLE, random_mazes, show},
    driver::Driver,
    marks::{contrast, luminance, operations},
};

macro_rules! all {
    ($picture:expr, $op:pat) => {
        operations($picture).into_iter().filter(|(op, _)| matches!(op, $op)).map(|found| found.1)
    };
}

/// The colour that a cell is painted in the first pane, by a tile or a pixel.
fn colour_of(user: &mut Driver, cell: (u16, u16)) -> u32 {
    let (picture, Point { x, y }) = (user.picture(), user.point(0, cell));
    if let Some(image) = all!(&picture, Op::Image).next() {
        let (width, height) = picture.images[0];
        let column = ((x - image[1]) / image[3] * f64::from(width)) as usize;
        let row = ((y - image[2]) / image[4] * f64::from(height)) as usize;
        let pixel = &picture.pixels[4 * (row * width as usize + column)..][..3];
        return u32::from_be_bytes([0, pixel[0], pixel[1], pixel[2]]);
    }
    let covers = |fill: &Vec<f64>| {
        (fill[0]..fill[0] + fill[2]).contains(&x) && (fill[1]..fill[1] + fill[3]).contains(&y)
    };
    all!(&picture, Op::Fill).find(covers).unwrap()[5] as u32
}

fn open_ground(rows: usize, columns: usize) -> Driver {
    let mut cells = vec![vec![b'.'; columns]; rows];
    (cells[0][0], cells[rows - 1][columns - 1]) = (b'S', b'T');
    Driver::new(&show(&cells))
}

fn mixed(side: usize) -> Driver {
    let mut user = Driver::new(SAMPLE);
    user.generate(side);
    user
}

fn has_route(user: &mut Driver) -> bool {
    let route = user.app.palette().route.0;
    all!(&user.picture(), Op::Line).any(|line| line[0] as u32 == route && line[3] > 0.0)
}

#[test]
fn lightness_alone_orders_the_unreached_the_early_the_late_and_the_queue() {
    let keys = Grid::sample(find("hdu-1429").unwrap()).unwrap();
    let users = || [Driver::new(SAMPLE), Driver::with(keys.clone())];
    for (dark, mut user) in [false, true].into_iter().flat_map(|dark| users().map(|it| (dark, it)))
    {
        user.set(|settings| settings.dark = dark);
        let palette = user.app.palette();
        for layer in (0..64).map(|layer| user.app.layer_info(layer)) {
            let [early, late] = layer.shades;
            let quiet = if dark {
                [palette.closed, palette.ground]
            } else {
                [palette.ground, palette.closed]
            };
            let scale = [quiet[0], quiet[1], early, late, layer.colour].map(|colour| colour.0);
            for pair in scale.windows(2) {
                assert_eq!(luminance(pair[0]) < luminance(pair[1]), dark, "{pair:x?}");
                assert!(contrast(pair[0], pair[1]) > 1.1, "{pair:x?}");
            }
            assert!(contrast(late.0, layer.colour.0) >= 3.0);
            assert!(contrast(layer.colour.0, palette.on_strong.0) >= 4.5);
            assert!([early, late].iter().all(|shade| contrast(shade.0, palette.ink.0) >= 4.5));
        }
    }
}

#[test]
fn a_state_has_the_same_colour_at_every_zoom() {
    let mut user = open_ground(1024, 1024);
    user.send(Command::Wave(500));
    let layer = user.app.descriptor().layers.remove(0);
    let mut colours = |cell: (u16, u16)| {
        user.send(Command::Fit);
        [0.0, 0.6, 3.0, 8.0, 18.0, 60.0].map(|side: f64| {
            user.send(Command::Zoom(side / user.app.layout().cell, None));
            user.send(Command::Select(Some(Cell::new(cell.0, cell.1))));
            colour_of(&mut user, cell)
        })
    };
    assert_eq!(colours((300, 200)), [layer.colour.0; 6]);
    assert_eq!(colours((4, 4)), [layer.shades[0].0; 6]);
    let [near, far] = [colours((100, 104)), colours((200, 200))];
    assert_eq!([near, far], [[near[0]; 6], [far[0]; 6]]);
    assert!(luminance(far[0]) < luminance(near[0]));
}

#[test]
fn terrain_has_its_own_colours_before_the_search_and_while_editing() {
    let mut user = Driver::new("S....~/.....T");
    let (pool, ground) = (user.app.descriptor().tiles[2].colour.0, user.app.palette().ground.0);
    assert_eq!(colour_of(&mut user, (0, 5)), pool);
    let edits: [fn(&mut Driver); 3] = [
        |user| _ = user.set(|settings| settings.tool = Tool::Paint(applese::LAVA)),
        |user| _ = user.drag(Phase::PressToErase, 0, &[(1, 3)]),
        |user| _ = user.drag(Phase::Press, 0, &[(1, 3)]),
    ];
    for edit in edits {
        user.send(Command::Step(1));
        user.set(|settings| settings.count_from_zero ^= true);
        assert_eq!(colour_of(&mut user, (0, 5)), ground);
        edit(&mut user);
        assert_eq!(colour_of(&mut user, (0, 5)), pool);
    }
}

#[test]
fn a_wave_ends_before_each_new_latest_time_and_the_scale_goes_no_further() {
    let long = random_mazes(5, 40).filter(|rows| Driver::new(&show(rows)).status().steps > 600);
    for rows in random_mazes(4, 9).take(10).chain(long.take(2)) {
        for algorithm in [Algorithm::Dijkstra, Algorithm::Fifo, Algorithm::Astar] {
            let mut user = Driver::new(&show(&rows));
            let steps = user.set(|settings| settings.algorithm = algorithm).steps;
            let (mut ends, mut latest) = (vec![0], 0);
            for step in 1..=steps {
                let status = user.send(Command::Seek(step));
                let time = status.searches[0].report.as_ref().unwrap().time;
                ends.extend((time > latest).then_some(step - 1));
                latest = latest.max(time);
                assert_eq!(status.latest_time, latest);
            }
            for &end in ends.iter().rev() {
                assert_eq!(user.send(Command::Wave(-1)).step, end);
            }
            for &end in ends[1..].iter().chain([&steps, &steps]) {
                assert_eq!(user.send(Command::Wave(1)).step, end);
            }
        }
    }
}

#[test]
fn a_large_maze_plays_by_whole_waves_if_its_search_goes_in_order_of_time() {
    assert!(!Driver::new(SAMPLE).status().suits_waves);
    let mut user = open_ground(30, 30);
    user.send(Command::Play(true));
    let mut steps: Vec<u32> = (0..150).map(|_| (user.frame(), user.status().step).1).collect();
    steps.dedup();
    // From a corner, each wave has one more cell than the last.
    assert!(
        steps.len() > 8 && (0..).zip(&steps).all(|(wave, &step)| step == wave * (wave + 1) / 2)
    );
    assert_eq!(user.send(Command::Step(1)).step, steps[steps.len() - 1] + 1);
    assert!(!mixed(30).set(|settings| settings.algorithm = Algorithm::Dfs).suits_waves);
}

#[test]
fn the_route_is_left_out_while_steps_race() {
    let mut user = mixed(30);
    for (speed, waves, shown) in [(2, false, true), (100, false, false), (2, true, false)] {
        user.set(|settings| (settings.speed, settings.waves) = (speed, waves));
        user.send(Command::Seek(300));
        user.send(Command::Play(true));
        assert_eq!(has_route(&mut user), shown);
        user.send(Command::Play(false));
        assert!(has_route(&mut user));
    }
    user.send(Command::Scrub(400));
    assert!(!has_route(&mut user));
    assert!(user.settle() < 0.3 && has_route(&mut user));
}

#[test]
fn the_camera_follows_every_jump() {
    let mut user = mixed(100);
    user.send(Command::Zoom(12.0, None));
    let jumps = [Command::Seek(5000), Command::Last, Command::Step(-3000), Command::Wave(-40)];
    for jump in jumps.into_iter().chain([Command::Seek(0)]) {
        let report = user.send(jump.clone()).searches.remove(0).report;
        let cell = report.map_or(user.app.grid().start(), |report| report.taken.cell);
        let view = user.app.layout().panes[0].view;
        assert!(view.contains(user.point(0, (cell.row, cell.column))), "{jump:?}");
    }
}

#[test]
fn each_arrow_points_to_the_cell_that_its_state_came_from() {
    let mut user = Driver::new("..S/.##/..T");
    user.set(|settings| (settings.arrows, settings.reduced_motion) = (true, true));
    user.send(Command::Last);
    let (layout, ink) = (user.app.layout(), user.app.palette().ink.0);
    let line = all!(&user.picture(), Op::Line)
        .find(|line| line[0] as u32 == ink && line[1] < 5.0)
        .unwrap();
    let cell =
        |x, y| layout.hit(Point { x, y }).map(|hit| (hit.cell.row, hit.cell.column)).unwrap();
    let mut arrows: Vec<_> =
        line[4..].chunks(12).map(|ends| [cell(ends[0], ends[1]), cell(ends[2], ends[3])]).collect();
    let route = [(2, 2), (2, 1), (2, 0), (1, 0), (0, 0), (0, 1), (0, 2)];
    arrows.sort_by_key(|arrow| route.iter().position(|&cell| cell == arrow[0]));
    assert_eq!(arrows, route.windows(2).collect::<Vec<_>>());
}

#[test]
fn labels_can_be_read_and_no_arc_crosses_a_title_or_a_ruler() {
    let tall = format!("S/@/{}w/T", "./".repeat(26));
    let wide = format!("{0}/S@w{1}T/{0}", "#".repeat(16), ".".repeat(12));
    for maze in [SAMPLE, &tall, &wide] {
        for (width, height) in [(900.0, 400.0), (390.0, 400.0), (320.0, 700.0)] {
            for mode in [Mode::Watch, Mode::Compare] {
                let mut user = Driver::new(maze);
                user.send(Command::Stage(Stage { width, height, ratio: 1.0 }));
                user.set(|settings| settings.mode = mode);
                user.send(Command::Seek(u32::MAX));
                let (picture, layout) = (user.picture(), user.app.layout());
                let arcs: Vec<_> = all!(&picture, Op::Curve).collect();
                assert!(!arcs.is_empty());
                let points = arcs.iter().flat_map(|arc| {
                    let [from, bend, to] = [0, 2, 4].map(|at| Point { x: arc[at], y: arc[at + 1] });
                    let parts = (0..=200).map(|part| f64::from(part) / 200.0);
                    parts.map(move |part| {
                        from.towards(bend, part).towards(bend.towards(to, part), part)
                    })
                });
                for (text, words) in all!(&picture, Op::Text).zip(picture.words.lines()) {
                    let (at, size) = (Point { x: text[0], y: text[1] }, text[2]);
                    assert!(size >= 11.0 && (!words.starts_with("As ") || text[6] >= 60.0));
                    // A title runs to the right, and a ruler's number is about one letter wide.
                    let reach = at.x - size..at.x + if words.len() > 4 { text[6] } else { size };
                    let near = |point: Point| {
                        reach.contains(&point.x) && (point.y - at.y).abs() < size * 0.6
                    };
                    let crossed = layout.hit(at).is_none() && points.clone().any(near);
                    assert!(!crossed, "{words} of {maze} at {width}, {mode:?}");
                }
            }
        }
    }
}

#[test]
fn times_appear_as_soon_as_they_fit_and_small_tiles_are_not_filled_one_by_one() {
    let mut user = open_ground(60, 60);
    user.send(Command::Wave(90));
    user.send(Command::Zoom(16.5 / user.app.layout().cell, None));
    user.send(Command::Select(Some(Cell::new(40, 47))));
    let picture = user.picture();
    assert!(picture.words.lines().any(|words| words == "87"));
    assert!(all!(&picture, Op::Fill).count() < 300);
}
