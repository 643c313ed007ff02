//! A seeded random walk over every command, with sensible and senseless arguments.

use std::{collections::HashMap, sync::Arc};

use applese_maze::{
    Algorithm, Direction,
    internal::{
        Cell, Command, Draw, End, Finding, Grid, Intent, Landmark, Mode, Node, Phase, Point,
        Puzzle, Question, Settings, Shape, Source, Stage, Status, Tile, Tool, answer, applese,
        built_in, encode_run, finish, judge_text, printed,
    },
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use crate::{
    common::{SAMPLE, grid, oracle, random_mazes, rows_of, text},
    driver::Driver,
    programs::random_run,
    variety::{every_puzzle, random_grid},
};

const TOOLS: [Tool; 8] = [
    Tool::Inspect,
    Tool::Paint(applese::WALL),
    Tool::Paint(applese::POOL),
    Tool::Paint(applese::LAVA),
    Tool::Paint(applese::ITEM),
    Tool::Start,
    Tool::Target,
    Tool::Erase,
];

const SHAPES: [Shape; 6] =
    [Shape::Brush, Shape::Line, Shape::Rectangle, Shape::Fill, Shape::Region, Shape::Region];

struct Monkey(Pcg32);

impl Monkey {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.0).unwrap()
    }

    fn below(&mut self, limit: u32) -> u32 {
        self.0.random_range(0..limit)
    }

    fn number(&mut self, usual: f64) -> f64 {
        if self.below(40) == 0 {
            self.pick(&[f64::NAN, f64::INFINITY, -1e30, 0.0, -5.0])
        } else {
            self.0.random_range(0.0..usual)
        }
    }

    fn point(&mut self) -> Point {
        Point { x: self.number(900.0), y: self.number(600.0) }
    }

    fn cell(&mut self) -> Cell {
        Cell::new(self.below(12) as u16, self.below(12) as u16)
    }

    fn direction(&mut self) -> Option<Direction> {
        Direction::ALL.get(self.below(5) as usize).copied()
    }

    fn settings(&mut self, old: Settings) -> Settings {
        match self.below(8) {
            0 => Settings {
                mode: self.pick(&[Mode::Watch, Mode::Watch, Mode::Compare, Mode::Walk]),
                ..old
            },
            1 => Settings {
                algorithm: self.pick(Algorithm::ALL),
                rival: self.pick(Algorithm::ALL),
                ..old
            },
            2 => Settings { merged: !old.merged, arrows: !old.dark, dark: !old.dark, ..old },
            3 => Settings {
                speed: self.pick(&[0, -1, 1, 50, i32::MAX, i32::MIN]),
                waves: self.0.random(),
                ..old
            },
            4 | 5 => Settings { shape: self.pick(&SHAPES), ..old },
            _ => Settings { tool: self.pick(&TOOLS), ..old },
        }
    }

    fn draw(&mut self) -> Draw {
        match self.below(12) {
            0 | 1 => Draw::Enter,
            2 => Draw::Escape,
            3 => Draw::SelectAll,
            4 => Draw::Flip(self.0.random()),
            5 => Draw::Delete,
            6 => Draw::Paste(self.pick(&["", "\n\n", "#w\n@~\n", "ST\n#", "水\r\n#"]).into()),
            _ => Draw::Arrow(self.pick(&Direction::ALL), self.0.random()),
        }
    }

    fn command(&mut self, settings: Settings) -> Command {
        let algorithm = self.pick(Algorithm::ALL);
        let side = self.pick(&[4, 10, 10, 50]);
        match self.below(53) {
            0..4 => Command::Settings(self.settings(settings)),
            4 => Command::Stage(Stage {
                width: self.number(1400.0),
                height: self.number(900.0),
                ratio: self.number(3.0),
            }),
            5 | 6 => {
                let mut maze = text(&random_mazes(self.0.random(), side as usize).next().unwrap());
                maze.truncate(self.pick(&[9, usize::MAX, usize::MAX]));
                Command::Load(self.pick(&[Source::Typed, Source::Pasted, Source::Example]), maze)
            }
            7 => [Command::AwaitMaze, Command::Progress(0.5)][self.below(2) as usize].clone(),
            8 => Command::Resize(self.below(side), self.below(side)),
            9 => {
                [Command::Clear, Command::Counterexample(algorithm), Command::Dismiss, Command::Fit]
                    [self.below(4) as usize]
                    .clone()
            }
            10 | 11 => Command::Undo,
            12 => Command::Redo,
            13..23 => {
                let phases = [
                    Phase::Press,
                    Phase::Press,
                    Phase::PressToErase,
                    Phase::PressToPan,
                    Phase::Cancel,
                ];
                let phase =
                    self.pick(&[&phases[..], &[Phase::Move; 4], &[Phase::Release; 5]].concat());
                Command::Pointer(self.pick(&[1, 1, 1, 1, 1, 2, 3]), phase, self.point())
            }
            23 => Command::Zoom(self.number(4.0), Some(self.point())),
            24 => Command::Pan(self.point()),
            25 => Command::Select(Some(self.cell())),
            26 => Command::Cursor(self.direction()),
            27 | 28 => Command::Apply(self.pick(&TOOLS)),
            29 => Command::Trace(Some(Node::new(self.cell(), self.below(3) as u16))),
            30 => Command::Play(self.0.random()),
            31 => self.pick(&[Command::Step, Command::Wave])(self.pick(&[
                1,
                -1,
                7,
                i32::MAX,
                i32::MIN,
            ])),
            32 => {
                self.pick(&[Command::Seek, Command::Scrub])(self.pick(&[0, 3, 20, 200, u32::MAX]))
            }
            33 if self.pick(&[true, false]) => Command::FirstDifference,
            33 => Command::Jump(self.pick(&[Landmark::Time, Landmark::Switch, Landmark::Route])),
            34 => Command::Ask(self.pick(&[
                Question::WhyUnreachable,
                Question::Fault(algorithm),
                Question::Shrink(algorithm),
                Question::Output,
            ])),
            35 => [Command::Breach, Command::Last][self.below(2) as usize].clone(),
            36 => {
                [Command::Hint, Command::TakeBack, Command::Restart][self.below(3) as usize].clone()
            }
            37 => Command::HideAnswer(self.below(3) == 0),
            38 => Command::Ask(Question::Fault(settings.algorithm)),
            39 => {
                Command::Retrace(self.pick(&["RD", "S", "DSRR", "M1_1_0", "B0_0_0D", "M"]).into())
            }
            40 if self.0.random() => Command::New(self.below(side), self.below(side)),
            40 | 41 => Command::Edge(self.pick(&Direction::ALL), self.0.random()),
            42..50 => Command::Draw(self.draw()),
            _ => Command::Go(self.direction()),
        }
    }

    /// The same, with the puzzle's own tiles, mazes and ways to walk.
    fn command_in(&mut self, puzzle: &Arc<Puzzle>, settings: Settings) -> Command {
        let brush = Tool::Paint(Tile(self.below(puzzle.tiles().len() as u32 + 1) as u8));
        match self.below(40) {
            0 | 1 => Command::Settings(Settings { tool: brush, ..settings }),
            2 => Command::Apply(brush),
            3 => Command::Load(Source::Pasted, judge_text(&random_grid(puzzle, &mut self.0))),
            4 => Command::Parameter(self.below(2) as usize, self.pick(&[0, 1, 2, 7, u32::MAX])),
            5 => Command::Ask(self.pick(&[Question::Output, Question::WhyUnreachable])),
            6 | 7 => Command::Walk(Intent::Way(self.below(9))),
            8 => Command::Walk(Intent::Land(self.cell())),
            9 => Command::Walk(Intent::NextStart),
            10 => Command::Resize(self.below(3), self.below(3)),
            11 => Command::Focus(self.pick(&[None, Some(0), Some(1), Some(5), Some(u16::MAX)])),
            12 => Command::FocusBy(self.pick(&[-1, 1, 7, i32::MIN, i32::MAX])),
            _ => match self.command(settings) {
                // A thousand layers of a large maze would make the test slow.
                Command::Resize(rows, columns) | Command::New(rows, columns)
                    if rows * columns > 100 =>
                {
                    Command::Fit
                }
                command => command,
            },
        }
    }
}

/// Whether the card speaks of the algorithm and the step that are in view.
fn finding_is_true(status: &Status) -> bool {
    let in_view =
        |algorithm| status.searches.iter().any(|search| search.algorithm == Some(algorithm));
    let rests_on = |step| !status.playing && (!status.recorded || status.step == step);
    match status.finding {
        Some(Finding::Fault { algorithm, fault }) => {
            in_view(algorithm) && fault.is_none_or(|fault| rests_on(fault.step))
        }
        Some(Finding::Breach { reach, .. }) => {
            status.walk.is_none() && rests_on(status.steps) && reach.is_none_or(in_view)
        }
        Some(Finding::Withheld) => status.answer_hidden,
        _ => true,
    }
}

/// Whether anything is shown that the search has not come to yet.
fn tells_the_future(status: &Status) -> bool {
    let inspected = status.selection.iter().flat_map(|selection| &selection.states);
    let mut histories = inspected.filter_map(|state| state.history.as_ref());
    status.answer.is_some()
        || status.least.is_some()
        || status.route.is_some()
        || status.searches.iter().any(|search| search.solution.is_some())
        || status.walk.as_ref().is_some_and(|walk| !walk.losses.is_empty())
        || !matches!(status.finding, None | Some(Finding::Withheld | Finding::NoneLeft))
        || histories.any(|known| known.taken_at.unwrap_or(known.queued_at) > status.step)
}

#[test]
fn no_sequence_of_commands_panics_lies_leaks_or_loses_a_maze() {
    let mut checked = 0;
    for seed in 0..30 {
        let (mut monkey, mut user) = (Monkey(Pcg32::seed_from_u64(seed)), Driver::new(SAMPLE));
        // Each maze as it was last seen, and whether its answer was hidden.
        let mut mazes = HashMap::new();
        for _ in 0..700 {
            let before = user.status();
            mazes.insert(before.document, (user.maze(), before.properties.answer_hidden));
            let command = monkey.command(user.status().settings);
            user.app.command(command.clone());
            if matches!(command, Command::Progress(_)) {
                user.app.receive(random_mazes(monkey.0.random(), 9).next().map(|rows| grid(&rows)));
            }
            let after = user.status();
            if let Some((maze, hidden)) = mazes.get(&after.document) {
                let shown = *hidden && !after.properties.answer_hidden;
                assert!(!shown || matches!(command, Command::HideAnswer(false)), "seed {seed}");
                assert!(after.document == before.document || *maze == user.maze(), "seed {seed}");
            }
            let grid = user.app.grid();
            assert_eq!(
                grid.with_tiles(grid.tiles().to_vec()).as_ref(),
                Some(&**grid),
                "seed {seed}"
            );
            assert_eq!(user.maze().matches(['S', 'T']).count(), 2, "seed {seed}");
            assert_eq!(user.app.region_text().is_some(), after.region.is_some());
            // Commands also arrive while work is half done, and between frames.
            match monkey.below(4) {
                0 => {}
                1 => _ = user.hurried_frame(),
                _ => _ = user.frame(),
            }
            let (status, right) = (user.status(), printed(oracle(&rows_of(user.app.grid()))));
            let results = status
                .searches
                .iter()
                .filter(|search| search.algorithm.is_some_and(Algorithm::is_shortest))
                .filter_map(|search| search.solution);
            for shown in results.map(|found| found.result).chain(status.answer) {
                assert_eq!(shown, right, "seed {seed}, after {command:?}");
                checked += 1;
            }
            assert!(status.route.is_none_or(|route| right < 0 || (route.moves + route.switches) as i32 == right));
            assert!(finding_is_true(&status), "seed {seed}, after {command:?}");
            assert!(
                !(status.answer_hidden && tells_the_future(&status)),
                "seed {seed}, after {command:?}"
            );
            assert!(status.step <= status.steps);
            assert!(
                user.picture().ops.iter().all(|number| number.is_finite()),
                "seed {seed}, after {command:?}"
            );
            assert_eq!(user.app.queue_plot(5).len(), status.searches.len() * 10);
        }
    }
    assert!(checked > 10_000);
}

fn pause_and_check(monkey: &mut Monkey, user: &mut Driver, about: &str) {
    match monkey.below(4) {
        0 => {}
        1 => _ = user.hurried_frame(),
        _ => _ = user.frame(),
    }
    let (status, grid) = (user.status(), Grid::clone(user.app.grid()));
    assert_eq!(grid.with_tiles(grid.tiles().to_vec()).as_ref(), Some(&grid), "{about}");
    let is_allowed = |end| grid.ends(end).len() < 2 || grid.puzzle().allows_several(end);
    assert!(End::BOTH.into_iter().all(is_allowed), "{about}");
    let right = printed(finish(async |progress| answer(&grid, progress).await).unwrap());
    assert!(status.answer.is_none_or(|shown| shown == right), "{about}");
    assert!(finding_is_true(&status), "{about}");
    assert!(!(status.answer_hidden && tells_the_future(&status)), "{about}");
    assert!(user.picture().ops.iter().all(|number| number.is_finite()), "{about}");
    user.app.pseudocode();
}

#[test]
fn nor_does_any_in_any_other_puzzle() {
    for (seed, puzzle) in (0..).zip(every_puzzle().skip(1)) {
        let mut monkey = Monkey(Pcg32::seed_from_u64(seed));
        let first = random_grid(&puzzle, &mut monkey.0);
        let mut user = Driver::with(first.clone());
        for count in 0..1200 {
            let command = monkey.command_in(&puzzle, user.status().settings);
            let about = format!("{} at {count}, after {command:?}", puzzle.name.en);
            user.app.command(command);
            pause_and_check(&mut monkey, &mut user, &about);
        }
        while user.status().can_undo {
            user.send(Command::Undo);
        }
        assert_eq!(**user.app.grid(), first);
    }
}

#[test]
fn nor_across_puzzles_cases_links_and_programs() {
    let ids: Vec<&str> = built_in().map(|puzzle| &*puzzle.id).chain(["unknown"]).collect();
    let mut runs_seen = 0;
    for seed in 0..6 {
        let (mut monkey, mut user) = (Monkey(Pcg32::seed_from_u64(seed)), Driver::new(SAMPLE));
        let mut link = user.link();
        for count in 0..700 {
            let grid = Grid::clone(user.app.grid());
            let cases = judge_text(&grid).repeat(3);
            let command = match monkey.below(40) {
                0 => Command::Puzzle(monkey.pick(&ids).into()),
                1 => Command::LoadAs(
                    monkey.pick(&["hdu-1242", "boj-2178"]).into(),
                    "1 3\nr.a\n2 2\nr.\n.a\n".into(),
                ),
                2 => Command::Load(Source::Pasted, cases),
                3 => Command::RestoreCases(cases, monkey.pick(&[0, 2, usize::MAX])),
                4 | 5 => Command::Case(monkey.pick(&[0, 1, 2, usize::MAX])),
                6 => monkey.pick(&[Command::Rename, Command::SuggestName])(
                    monkey.pick(&["", " 水 ", "a\nb"]).into(),
                ),
                7 => Command::Load(Source::Pasted, std::mem::replace(&mut link, user.link())),
                8 => Command::OpenLink(link.split_once('#').unwrap().1.into()),
                9..12 => {
                    let (replay, wrong_step) = random_run(&grid, &mut monkey.0, 20);
                    user.app.watch_program(&encode_run(&replay, wrong_step.as_ref()));
                    Command::WrongStep
                }
                12 => Command::EndProgram,
                _ => monkey.command_in(grid.puzzle(), user.status().settings),
            };
            let about = format!("seed {seed} at {count}, after {command:?}");
            user.app.command(command);
            pause_and_check(&mut monkey, &mut user, &about);
            runs_seen += u32::from(user.status().program.is_some());
        }
    }
    assert!(runs_seen > 300, "{runs_seen}");
}
