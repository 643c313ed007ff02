//! Shapes and regions, each against a plain model: rows of symbols, changed a cell at a time.

use applese_maze::{
    Algorithm, Direction,
    internal::{Cell, Command, Draw, Mode, Op, Phase, Point, Shape, Tool, applese, printed},
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{
    common::{SAMPLE, grid, oracle, random_mazes, rows_of},
    driver::Driver,
};

type At = (u16, u16);

#[derive(Clone, Debug, PartialEq)]
struct Model(Vec<Vec<u8>>);

fn cells_between(a: At, b: At) -> Vec<At> {
    let columns = a.1.min(b.1)..=a.1.max(b.1);
    let rows = a.0.min(b.0)..=a.0.max(b.0);
    rows.flat_map(|row| columns.clone().map(move |column| (row, column))).collect()
}

impl Model {
    fn of(user: &Driver) -> Self {
        Self(user.maze().split('/').map(|row| row.as_bytes().to_vec()).collect())
    }

    fn last(&self) -> At {
        (self.0.len() as u16 - 1, self.0[0].len() as u16 - 1)
    }

    fn any_cell(&self, random: &mut Pcg32) -> At {
        (random.random_range(0..=self.last().0), random.random_range(0..=self.last().1))
    }

    fn get(&self, (row, column): At) -> u8 {
        self.0[usize::from(row)][usize::from(column)]
    }

    fn is_end(&self, at: At) -> bool {
        b"ST".contains(&self.get(at))
    }

    fn tile(&self, at: At) -> u8 {
        if self.is_end(at) { b'.' } else { self.get(at) }
    }

    fn set(&mut self, (row, column): At, symbol: u8) {
        self.0[usize::from(row)][usize::from(column)] = symbol;
    }

    fn painted(&self, cells: &[At], symbol: u8) -> Self {
        let mut new = self.clone();
        cells.iter().filter(|&&at| !self.is_end(at)).for_each(|&at| new.set(at, symbol));
        new
    }

    fn joined(&self, from: At) -> Vec<At> {
        let mut found = vec![from];
        let all = cells_between((0, 0), self.last());
        while let Some(&next) = all.iter().find(|&&at| {
            let touches = |&(row, column): &At| row.abs_diff(at.0) + column.abs_diff(at.1) == 1;
            self.tile(at) == self.tile(from) && !found.contains(&at) && found.iter().any(touches)
        }) {
            found.push(next);
        }
        found
    }

    /// With some cells lifted and put down elsewhere. `None` if one end lands on another.
    fn carried(&self, cells: &[At], to: impl Fn(At) -> At) -> Option<Self> {
        let mut new = self.clone();
        for &at in cells {
            new.set(at, b'.');
        }
        for &at in cells {
            match (new.is_end(to(at)), self.is_end(at)) {
                (true, true) => return None,
                (true, false) => {}
                _ => new.set(to(at), self.get(at)),
            }
        }
        Some(new)
    }
}

/// Runs an edit on many mazes. It must give the maze that it returns, as one undo of the same document.
fn check(shape: Shape, mut edit: impl FnMut(&mut Driver, &Model, &mut Pcg32) -> Model) {
    let (mut random, mut changed) = (Pcg32::seed_from_u64(13), 0);
    for maze in random_mazes(7, 8).take(200) {
        let mut user = Driver::with(grid(&maze));
        user.set(|settings| (settings.shape, settings.tool) = (shape, Tool::Paint(applese::POOL)));
        let before = Model::of(&user);
        let wanted = edit(&mut user, &before, &mut random);
        let status = user.status();
        assert_eq!(Model::of(&user), wanted, "from {before:?}");
        assert_eq!(status.answer, Some(printed(oracle(&rows_of(user.app.grid())))));
        assert_eq!((status.document, status.in_stroke), (0, false));
        if wanted != before {
            changed += 1;
            assert!(!user.send(Command::Undo).can_undo);
            assert_eq!(Model::of(&user), before);
            user.send(Command::Redo);
            assert_eq!(Model::of(&user), wanted);
        }
    }
    assert!(changed > 60, "{changed}");
}

fn draw(user: &mut Driver, command: Draw) {
    user.send(Command::Draw(command));
}

/// By way of a third cell with the pointer, or with the keyboard.
fn span(user: &mut Driver, from: At, to: At, random: &mut Pcg32) {
    if random.random() {
        let by = Model::of(user).any_cell(random);
        user.drag(Phase::Press, random.random_range(0..2), &[from, by, to]);
        return;
    }
    user.send(Command::Select(Some(Cell::new(from.0, from.1))));
    draw(user, Draw::Enter);
    let down = if from.0 < to.0 { Direction::Down } else { Direction::Up };
    let across = if from.1 < to.1 { Direction::Right } else { Direction::Left };
    for (way, steps) in [(down, from.0.abs_diff(to.0)), (across, from.1.abs_diff(to.1))] {
        (0..steps).for_each(|_| draw(user, Draw::Arrow(way, false)));
    }
    draw(user, Draw::Enter);
}

/// Returns the region's cells in reading order.
fn select(user: &mut Driver, model: &Model, random: &mut Pcg32) -> Vec<At> {
    let (from, to) = (model.any_cell(random), model.any_cell(random));
    span(user, from, to, random);
    cells_between(from, to)
}

#[test]
fn a_line_is_what_the_brush_paints_in_one_straight_stroke() {
    check(Shape::Line, |user, model, random| {
        let (from, to) = (model.any_cell(random), model.any_cell(random));
        span(user, from, to, random);
        let line = Cell::new(from.0, from.1).line_to(Cell::new(to.0, to.1));
        model.painted(&line.map(|cell| (cell.row, cell.column)).collect::<Vec<_>>(), b'~')
    });
}

#[test]
fn a_rectangle_paints_between_its_corners() {
    check(Shape::Rectangle, |user, model, random| {
        model.painted(&select(user, model, random), b'~')
    });
}

#[test]
fn a_fill_paints_what_joins_its_cell_and_the_right_button_erases_it() {
    check(Shape::Fill, |user, model, random| {
        let (from, way) = (model.any_cell(random), random.random_range(0..3));
        if way == 0 {
            user.send(Command::Select(Some(Cell::new(from.0, from.1))));
            draw(user, Draw::Enter);
        } else {
            let press = if way == 1 { Phase::Press } else { Phase::PressToErase };
            user.drag(press, 0, &[model.any_cell(random), from]);
        }
        model.painted(&model.joined(from), if way == 2 { b'.' } else { b'~' })
    });
}

#[test]
fn a_dragged_region_harms_only_where_it_lands_and_stays_on_the_maze() {
    check(Shape::Region, |user, model, random| {
        let cells = select(user, model, random);
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        let path = [first, model.any_cell(random), model.any_cell(random)];
        user.drag(Phase::Press, 0, &path);
        let moved = |to: &At| {
            let row = to.0.min(model.last().0 - (last.0 - first.0));
            let column = to.1.min(model.last().1 - (last.1 - first.1));
            model.carried(&cells, |at| (at.0 - first.0 + row, at.1 - first.1 + column))
        };
        path.iter().rev().find_map(moved).unwrap()
    });
}

#[test]
fn a_region_flips_with_its_ends() {
    check(Shape::Region, |user, model, random| {
        let (cells, sideways) = (select(user, model, random), random.random());
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        draw(user, Draw::Flip(sideways));
        let mirrored = |(row, column): At| {
            if sideways {
                (row, first.1 + last.1 - column)
            } else {
                (first.0 + last.0 - row, column)
            }
        };
        model.carried(&cells, mirrored).unwrap()
    });
}

#[test]
fn a_deleted_region_leaves_its_ends() {
    check(Shape::Region, |user, model, random| {
        let cells = select(user, model, random);
        draw(user, Draw::Delete);
        model.painted(&cells, b'.')
    });
}

#[test]
fn a_copy_is_pasted_at_the_pointer_without_its_ends() {
    check(Shape::Region, |user, model, random| {
        let (cells, to) = (select(user, model, random), model.any_cell(random));
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        let text = user.app.region_text().unwrap();
        user.send(Command::Pointer(1, Phase::Move, user.point(0, to)));
        draw(user, Draw::Paste(text));
        let row = to.0.min(model.last().0 - (last.0 - first.0));
        let column = to.1.min(model.last().1 - (last.1 - first.1));
        cells.iter().fold(model.clone(), |new, &at| {
            new.painted(&[(at.0 - first.0 + row, at.1 - first.1 + column)], model.tile(at))
        })
    });
}

#[test]
fn a_region_uncovers_what_it_passed_over() {
    let mut user = Driver::new("w~#S@.T");
    user.set(|settings| settings.shape = Shape::Region);
    user.drag(Phase::Press, 0, &[(0, 0), (0, 1)]);
    for maze in [".w~S@.T", "..wS@.T", "..#S~.T", "..#Sw~T", "..#S@wT", "..#S@wT"] {
        draw(&mut user, Draw::Arrow(Direction::Right, false));
        assert_eq!(user.maze(), maze);
    }
    assert_eq!(user.send(Command::Undo).region, None);
    assert_eq!(user.maze(), "..#Sw~T");
}

#[test]
fn a_paste_is_cut_to_the_maze_and_can_be_moved_off_again() {
    let mut user = Driver::new("S#./..T");
    draw(&mut user, Draw::Paste("ww\n~T\n@@\n".into()));
    assert_eq!(user.maze(), "Sw./~.T");
    draw(&mut user, Draw::Delete);
    assert_eq!(user.maze(), "S#./..T");
}

#[test]
fn an_item_is_dragged_by_a_brush_or_inspect_and_a_click_paints_it() {
    for (tool, clicked) in [(Tool::Paint(applese::WALL), "S#~.T"), (Tool::Inspect, "S@~.T")] {
        let mut user = Driver::new("S@~.T");
        user.set(|settings| settings.tool = tool);
        let status = user.drag(Phase::Press, 0, &[(0, 1), (0, 2), (0, 3), (0, 4)]);
        assert_eq!((user.maze().as_str(), status.region), ("S.~@T", None));
        assert!(!user.send(Command::Undo).can_undo);
        user.drag(Phase::Press, 0, &[(0, 1)]);
        assert_eq!(user.maze(), clicked);
    }
}

#[test]
fn a_shape_shows_its_answer_before_it_ends_and_can_be_called_off() {
    for shape in [Shape::Line, Shape::Rectangle] {
        let mut user = Driver::new("S../..T");
        user.set(|settings| settings.shape = shape);
        user.send(Command::Pointer(1, Phase::Press, user.point(0, (0, 1))));
        let to = user.point(0, (1, 1));
        assert_eq!(user.send(Command::Pointer(1, Phase::Move, to)).answer, Some(-1));
        draw(&mut user, Draw::Escape);
        let status = user.send(Command::Pointer(1, Phase::Release, to));
        assert_eq!((user.maze().as_str(), status.can_undo), ("S../..T", false));
    }
}

#[test]
fn a_fill_is_previewed_and_is_not_made_off_the_maze() {
    let mut user = Driver::new("S.#./..#T");
    let point = user.point(0, (0, 1));
    user.send(Command::Pointer(1, Phase::Move, point));
    let plain = user.picture();
    user.set(|settings| settings.shape = Shape::Fill);
    assert_ne!(user.picture(), plain);
    user.send(Command::Pointer(1, Phase::Press, point));
    assert!(!user.send(Command::Pointer(1, Phase::Release, Point::default())).can_undo);
}

#[test]
fn nothing_is_drawn_in_walk() {
    let mut user = Driver::new("S#T");
    draw(&mut user, Draw::SelectAll);
    assert_eq!(user.set(|settings| settings.mode = Mode::Walk).region, None);
    draw(&mut user, Draw::Paste("www".into()));
    assert_eq!(user.maze(), "S#T");
}

#[test]
fn huge_edits_are_forgotten_before_they_outgrow_the_history() {
    let mut user = Driver::new("ST");
    user.app.command(Command::New(4096, 4096));
    user.app.command(Command::Draw(Draw::SelectAll));
    (0..10).for_each(|_| user.app.command(Command::Draw(Draw::Flip(true))));
    let undo = |_: &u32| user.status().can_undo.then(|| user.app.command(Command::Undo)).is_some();
    // Each holds 16 MB and two ends.
    assert_eq!((0..20).take_while(undo).count(), 7);
}

/// The pieces of the lines in the route's colour.
fn route(user: &mut Driver) -> Vec<f32> {
    let (ops, colour) = (user.picture().ops, user.app.palette().route.0 as f32);
    let starts =
        (0..ops.len() - 4).filter(|&at| ops[at..at + 2] == [f32::from(Op::Line as u8), colour]);
    starts.flat_map(|at| ops[at + 5..][..4 * ops[at + 4] as usize].to_vec()).collect()
}

#[test]
fn the_route_of_the_answer_shows_after_an_edit_until_a_step_is_chosen() {
    let edited = |algorithm| {
        let mut user = Driver::new(SAMPLE);
        user.set(|settings| settings.algorithm = algorithm);
        assert_eq!(route(&mut user), []);
        user.drag(Phase::Press, 0, &[(4, 2)]);
        user
    };
    let mut user = edited(Algorithm::Dijkstra);
    let shown = route(&mut user);
    assert!(!shown.is_empty());
    assert_eq!(route(&mut edited(Algorithm::Dfs)), shown);
    user.send(Command::HideAnswer(true));
    assert_eq!(route(&mut user), []);
    user.send(Command::HideAnswer(false));
    user.send(Command::Last);
    assert_eq!(route(&mut user), shown);
    user.send(Command::Seek(0));
    assert_eq!(route(&mut user), []);
}
