//! A learner's own run on the stage.

use applese_maze::{
    Algorithm,
    internal::{
        Cell, Command, Finding, Grid, Landmark, Language, Mode, Node, Phase, Push, Question,
        Replay, Settings, Size, Slip, Source, Status, Take, Timed, Tool, WrongStep, built_in,
        decode_run, encode_run, inflate_run, pack, run_fragment,
    },
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::driver::Driver;

const MAZE: &str = "S.#/..T";

fn at(row: u16, column: u16, time: u32) -> Timed {
    Timed { node: Node::new(Cell::new(row, column), 0), time }
}

/// It takes the newest first, walks into the wall at step 2, and prints on queueing the target.
fn run() -> Vec<u8> {
    let pushes =
        [(at(0, 0, 0), 0), (at(1, 0, 1), 1), (at(0, 1, 1), 1), (at(0, 2, 2), 2), (at(1, 2, 7), 3)];
    let replay = Replay {
        pushes: pushes.map(|(state, step)| Push { state, step, line: 9 }).to_vec(),
        takes: [0, 2, 3].map(|push| Take { push, line: 5 }).to_vec(),
        goal: Some(4),
        printed: Some(8),
        is_cut: false,
    };
    let (state, other) = (at(0, 2, 2), at(0, 1, 1));
    encode_run(
        &replay,
        Some(&WrongStep { step: 2, line: 9, slip: Slip::IllegalMove, state, other }),
    )
}

fn watching() -> Driver {
    let mut user = Driver::new(MAZE);
    assert!(user.app.watch_program(&run()));
    user.settle();
    user
}

fn sides(status: &Status) -> Vec<Option<Algorithm>> {
    status.searches.iter().map(|search| search.algorithm).collect()
}

#[test]
fn it_rests_at_the_wrong_step_and_says_only_what_it_did() {
    let mut user = watching();
    let status = user.status();
    assert_eq!(sides(&status), [None, Some(Algorithm::Dijkstra)]);
    assert_eq!((status.step, &status.finding), (2, &Some(Finding::WrongStep(2))));
    assert_eq!((status.answer, status.searches[0].solution.unwrap().result), (Some(3), 8));
    assert_eq!(status.route.unwrap().moves, 3);
    assert_eq!(status.searches[0].report, None);
    assert!(user.app.pseudocode()[0].is_empty() && !user.app.pseudocode()[1].is_empty());
    assert!(user.picture().words.contains("Your program"));

    let mut queue = |step| -> Vec<_> {
        let listed = user.send(Command::Seek(step)).searches[0].queue.clone().unwrap();
        listed.iter().map(|it| (Timed { node: it.node, time: it.time }, it.late)).collect()
    };
    assert_eq!(queue(1), [(at(0, 1, 1), false), (at(1, 0, 1), false)]);
    assert_eq!(queue(2), [(at(0, 2, 2), true), (at(1, 0, 1), false)]);
    assert_eq!(user.send(Command::Seek(0)).finding, None);
    assert_eq!(user.send(Command::WrongStep).step, 2);
}

#[test]
fn the_ring_is_on_the_programs_side_at_that_step_alone() {
    let (mut user, mut blameless) = (watching(), Driver::new(MAZE));
    let (replay, _) = decode_run(&run(), user.app.grid()).unwrap();
    blameless.app.watch_program(&encode_run(&replay, None));
    let alert = (user.app.palette().alert.0 as f32).to_bits();
    for (step, rings) in [(1, 0), (2, 1), (3, 0)] {
        let [with, without] = [&mut user, &mut blameless].map(|user| {
            user.send(Command::Seek(step));
            user.picture().ops.iter().filter(|it| it.to_bits() == alert).count()
        });
        assert_eq!(with - without, rings, "step {step}");
    }
}

#[test]
fn it_outlasts_other_views_and_goes_with_its_maze_or_its_side() {
    let mut user = watching();
    assert_eq!(sides(&user.set(|settings| settings.mode = Mode::Watch)), [None]);
    assert!(user.send(Command::Ask(Question::Output)).finding.is_some());
    assert_eq!(sides(&user.set(|settings| settings.mode = Mode::Walk)), []);
    user.set(|settings| (settings.mode, settings.rival) = (Mode::Compare, Algorithm::Bfs));
    let status = user.set(|settings| settings.language = Language::Chinese);
    assert_eq!(sides(&status), [None, Some(Algorithm::Bfs)]);
    assert!(user.picture().words.contains("你的程序"));
    assert!(user.drag(Phase::Press, 0, &[(1, 1)]).program.is_some(), "a click only inspects");

    let endings: [fn(&mut Driver) -> Status; 4] = [
        |user| user.send(Command::Clear),
        |user| user.send(Command::EndProgram),
        |user| user.set(|settings| settings.algorithm = Algorithm::Bfs),
        |user| user.send(Command::OpenLink(user.link().split_once('#').unwrap().1.into())),
    ];
    for end in endings {
        let status = end(&mut watching());
        assert!(status.program.is_none() && status.finding.is_none());
        assert!(!status.searches.is_empty() && !sides(&status).contains(&None));
    }
}

#[test]
fn a_hidden_answer_stays_hidden() {
    let mut user = Driver::new(MAZE);
    user.send(Command::HideAnswer(true));
    assert!(user.app.watch_program(&run()));
    let status = user.send(Command::WrongStep);
    assert_eq!((status.step, status.finding), (0, Some(Finding::Withheld)));
    assert_eq!((status.program.unwrap().wrong_step, status.searches[0].solution), (None, None));
    assert_eq!(status.spoiler_step, Some(3));
}

#[test]
fn a_link_hands_its_run_over_once() {
    let grid = watching().app.grid().clone();
    let (replay, wrong_step) = decode_run(&run(), &grid).unwrap();
    let link = run_fragment(&grid, &replay, wrong_step.as_ref()).unwrap();
    let mut user = Driver::new("ST");
    let status = user.send(Command::Load(Source::Pasted, format!("see https://a.example/#{link}")));
    assert!(status.has_linked_run && status.notes.is_empty());
    let (text, step) = user.app.take_linked_run().unwrap();
    assert_eq!((inflate_run(&text, &pack(&grid).unwrap()), step), (Some(run()), 2));
    assert!(!user.status().has_linked_run);
}

pub fn random_run(grid: &Grid, random: &mut Pcg32, steps: u32) -> (Replay, Option<WrongStep>) {
    let cells = [1, 3, grid.size().area()][random.random_range(0..3)].min(grid.size().area());
    let times =
        [0..=0, 0..=9, 0..=u32::MAX, u32::MAX - 1..=u32::MAX][random.random_range(0..4)].clone();
    let state = |random: &mut Pcg32| {
        let cell = grid.size().cell(random.random_range(0..cells));
        let node = Node::new(cell, random.random_range(0..grid.puzzle().layers));
        Timed { node, time: random.random_range(times.clone()) }
    };
    let (mut replay, mut waiting) = (Replay::default(), Vec::new());
    for step in 0..=steps {
        for _ in 0..random.random_range(u32::from(steps > 100)..4) {
            waiting.push(replay.pushes.len() as u32);
            replay.pushes.push(Push { state: state(random), step, line: random.random() });
        }
        if waiting.is_empty() || step == steps {
            break;
        }
        let push = waiting.swap_remove(random.random_range(0..waiting.len()));
        replay.takes.push(Take { push, line: random.random() });
    }
    let count = replay.pushes.len() as u32;
    replay.goal = Some(random.random_range(0..=count)).filter(|&goal| goal < count);
    replay.printed = random.random::<bool>().then(|| random.random());
    replay.is_cut = random.random();
    let wrong_step = random.random::<bool>().then(|| WrongStep {
        step: random.random_range(0..=replay.takes.len() as u32),
        line: random.random(),
        slip: Slip::ALL[random.random_range(0..Slip::ALL.len())],
        state: state(random),
        other: state(random),
    });
    (replay, wrong_step)
}

/// Looks at a run in many ways, and compares the status with the lists.
fn browse(user: &mut Driver, random: &mut Pcg32, run: &[u8]) {
    let (replay, wrong_step) = decode_run(run, user.app.grid()).unwrap();
    let steps = replay.takes.len() as u32;
    for _ in 0..12 {
        let settings = user.status().settings;
        let cell = user.app.grid().size().cell(random.random_range(0..2));
        let command = match random.random_range(0..12) {
            0 => Command::Last,
            1 => Command::Play(true),
            2 => Command::Wave(random.random_range(-2..3)),
            3 => Command::Jump(
                [Landmark::Time, Landmark::Switch, Landmark::Route][random.random_range(0..3)],
            ),
            4 => Command::Select(Some(cell)),
            5 => Command::Zoom([0.2, 4.0][random.random_range(0..2)], None),
            6 => Command::FocusBy(random.random_range(-2..3)),
            7 => Command::WrongStep,
            8 => Command::Settings(Settings {
                mode: [Mode::Watch, Mode::Compare][random.random_range(0..2)],
                merged: random.random(),
                arrows: random.random(),
                waves: random.random(),
                speed: random.random_range(-1..3),
                tool: Tool::Inspect,
                ..settings
            }),
            _ => Command::Seek(random.random_range(0..=steps)),
        };
        user.send(command);
        (0..4).for_each(|_| _ = user.frame());
        assert!(user.picture().ops.iter().all(|number| number.is_finite()));
        user.app.queue_plot(9);
        user.app.route();

        let status = user.status();
        let (search, step) = (&status.searches[0], status.step.min(steps));
        assert_eq!((search.algorithm, search.step, search.over), (None, step, step == steps));
        assert_eq!(status.program.unwrap().wrong_step, wrong_step.map(|wrong| wrong.step));
        if search.totals.is_some() {
            assert_eq!(search.solution.map(|found| found.result), replay.printed);
        }
        let pushed = replay.pushes.iter().filter(|push| push.step <= step).count() as u32;
        assert_eq!(search.queue_size, pushed - step);
        let leaving = replay.takes[step as usize..].iter().filter(|take| take.push < pushed);
        for (listed, take) in search.queue.iter().flatten().zip(leaving) {
            let listed = Timed { node: listed.node, time: listed.time };
            assert_eq!(listed, replay.pushes[take.push as usize].state);
        }
    }
}

#[test]
fn no_run_panics_or_is_misreported_and_a_damaged_one_is_sound_or_refused() {
    let (mut random, mut refused) = (Pcg32::seed_from_u64(1), 0);
    for puzzle in built_in() {
        let large = Grid::blank(puzzle, Size::new(30, 30).unwrap()).unwrap();
        for (grid, runs) in [(Grid::sample(puzzle).unwrap(), 6), (large, 2)] {
            let mut user = Driver::with(grid.clone());
            for _ in 0..runs {
                let steps = random.random_range(0..40);
                let (replay, wrong_step) = random_run(&grid, &mut random, steps);
                let mut run = encode_run(&replay, wrong_step.as_ref());
                assert_eq!(decode_run(&run, &grid), Some((replay, wrong_step)));
                assert!(user.app.watch_program(&run));
                browse(&mut user, &mut random, &run);

                assert!(!user.app.watch_program(&run[..random.random_range(0..run.len())]));
                let place = random.random_range(0..run.len());
                run[place] ^= 1 << random.random_range(0..8);
                if user.app.watch_program(&run) {
                    browse(&mut user, &mut random, &run);
                } else {
                    refused += 1;
                }
            }
        }
    }
    assert!(refused > 10);
}

#[test]
fn a_run_of_a_hundred_thousand_steps_plays_to_its_end() {
    let mut random = Pcg32::seed_from_u64(2);
    for side in [3, 200] {
        let mut user = Driver::new(MAZE);
        user.send(Command::New(side, side));
        let run = encode_run(&random_run(user.app.grid(), &mut random, 100_000).0, None);
        assert!(user.app.watch_program(&run));
        user.send(Command::Play(true));
        user.settle();
        assert_eq!(user.status().step, 100_000);
        browse(&mut user, &mut random, &run);
    }
}
