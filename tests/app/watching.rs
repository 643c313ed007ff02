//! Playing, stepping and scrubbing, and the questions that can be asked of a search.

use applese_maze::{
    Algorithm,
    internal::{Causes, Cell, Command, Finding, Landmark, Mode, Phase, Question, Source, Tool},
};

use crate::{
    common::{SAMPLE, grid, random_mazes, rows, show, text},
    driver::Driver,
};

#[test]
fn a_step_looks_the_same_however_it_was_reached() {
    let large = random_mazes(31, 90).filter(|rows| rows.concat().len() > 3000).take(3);
    for maze in
        random_mazes(30, 9).take(8).chain(large).chain([rows(SAMPLE)]).map(|rows| show(&rows))
    {
        for (algorithm, merged) in
            [(Algorithm::Dijkstra, false), (Algorithm::Bfs, true), (Algorithm::Greedy, false)]
        {
            let [mut player, mut scrubber] = [(); 2].map(|()| Driver::new(&maze));
            for user in [&mut player, &mut scrubber] {
                user.set(|settings| (settings.algorithm, settings.merged) = (algorithm, merged));
            }
            let steps = player.status().steps;
            player.set(|settings| settings.speed = 60.max(steps as i32 / 2));
            let mut pictures = Vec::new();
            while player.status().step < steps {
                player.send(Command::Play(true));
                (0..3).for_each(|_| _ = player.frame());
                player.send(Command::Play(false));
                player.settle();
                pictures.push((player.status().step, player.picture()));
            }
            for (step, picture) in pictures.iter().rev() {
                scrubber.send(Command::Seek(*step));
                assert!(
                    scrubber.picture() == *picture,
                    "scrubbed to {step} of {algorithm} on {maze}"
                );
                player.send(Command::Step(*step as i32 - player.status().step as i32));
                assert!(
                    player.picture() == *picture,
                    "stepped back to {step} of {algorithm} on {maze}"
                );
            }
            assert!(pictures.windows(2).all(|pair| pair[0].1 != pair[1].1));
        }
    }
}

#[test]
fn speeds_run_from_a_step_a_second_to_everything_in_one() {
    let mut user = Driver::new(SAMPLE);
    user.set(|settings| (settings.speed, settings.reduced_motion) = (1, true));
    user.send(Command::Play(true));
    assert!((user.settle() - f64::from(user.status().steps)).abs() < 1.0);
    user.generate(100);
    user.set(|settings| settings.speed = -1);
    user.send(Command::Play(true));
    assert!((user.settle() - 1.0).abs() < 0.1);
    user.set(|settings| settings.speed = 0);
    user.send(Command::Play(true));
    assert!((4.0..15.0).contains(&user.settle()));
}

#[test]
fn applese_walks_the_route_at_the_end_unless_motion_is_reduced() {
    let mut user = Driver::new(SAMPLE);
    user.send(Command::Last);
    let setting_out = user.picture();
    assert!(user.settle() > 3.0 && user.picture() != setting_out);
    user.set(|settings| settings.reduced_motion = true);
    user.send(Command::Last);
    assert!(!user.frame());
}

#[test]
fn a_finished_search_stays_finished_and_a_playing_one_plays_on() {
    let mut user = Driver::new(SAMPLE);
    let before = user.send(Command::Last);
    let after = user.drag(Phase::PressToErase, 0, &[(1, 2), (3, 1)]);
    assert!(after.step == after.steps && after.steps != before.steps && after.searches[0].over);
    user.send(Command::Play(true));
    assert!(user.send(Command::Undo).playing);
}

#[test]
fn moves_and_switches_stand_beside_the_answer() {
    let route = Driver::new(SAMPLE).status().route.unwrap();
    assert_eq!((route.result, route.moves, route.switches), (18, 16, 2));
}

#[test]
fn a_huge_maze_has_no_stale_answer_and_is_searched_only_on_request() {
    let mut user = Driver::new(SAMPLE);
    user.app.command(Command::Load(Source::Pasted, text(&rows("S#/#T"))));
    user.app.command(Command::Resize(1200, 1200));
    assert_eq!(user.status().answer, None);
    user.settle();
    let status = user.drag(Phase::PressToErase, 0, &[(100, 100)]);
    assert!(status.answer == Some(-1) && status.searches.is_empty());
    assert_eq!(user.send(Command::Step(1)).step, 1);
}

#[test]
fn long_work_gives_way_to_an_edit() {
    let mut user = Driver::new("S.T");
    user.send(Command::AwaitMaze);
    let status = user.send(Command::Progress(0.5));
    assert!(status.can_cancel && status.awaited.is_some() && status.progress == Some(50));
    assert!(!user.frame(), "waiting takes no frames");
    assert_eq!(user.send(Command::Resize(1, 4)).awaited, None);
    user.app.receive(Some(grid(&rows("T.S"))));
    assert_eq!(user.maze(), "S.T.");
}

#[test]
fn a_shrunk_maze_is_another_maze_and_none_means_that_this_one_is_answered_rightly() {
    let (mut user, algorithm) = (Driver::new("S...T"), Algorithm::Fifo);
    user.set(|settings| settings.algorithm = algorithm);
    for (maze, finding) in [
        (None, Finding::Fault { algorithm, fault: None }),
        (Some(grid(&rows("S.T"))), Finding::Shrunk { rows: 1, columns: 5, changed: true }),
    ] {
        assert!(user.send(Command::Ask(Question::Shrink(algorithm))).awaited.unwrap().shrinks);
        user.app.receive(maze);
        assert_eq!(user.status().finding, Some(finding));
    }
    assert_eq!((user.status().document, user.send(Command::Undo).columns), (1, 5));
}

#[test]
fn a_changed_maze_is_awaited_only_while_its_search_is_in_view() {
    let mut user = Driver::new("S...T");
    let ask = |user: &mut Driver| {
        user.set(|settings| settings.algorithm = Algorithm::Fifo);
        user.send(Command::Ask(Question::Break(Algorithm::Fifo))).awaited.unwrap().form
    };
    assert_eq!(ask(&mut user), Some(Algorithm::Fifo.into()));
    assert_eq!(user.set(|settings| settings.algorithm = Algorithm::Bfs).awaited, None);
    ask(&mut user);
    user.app.receive(Some(grid(&rows("S.@.T"))));
    assert_eq!(user.status().finding, Some(Finding::Exposed(Some(vec![Cell::new(0, 2)]))));
    user.send(Command::Undo);
    assert_eq!(user.maze(), "S...T");
}

#[test]
fn jumps_find_the_next_time_switch_and_state_of_the_route() {
    let visit = |landmark| {
        let mut user = Driver::new(SAMPLE);
        let jump =
            || Some(user.send(Command::Jump(landmark))).filter(|status| status.finding.is_none());
        std::iter::from_fn(jump)
            .map(|status| status.searches[0].report.as_ref().unwrap().time)
            .collect::<Vec<_>>()
    };
    assert_eq!(visit(Landmark::Time), (0..=18).collect::<Vec<_>>());
    assert_eq!(visit(Landmark::Switch), [5, 12]);
    assert_eq!(
        visit(Landmark::Route),
        (0..=18).filter(|time| ![4, 11].contains(time)).collect::<Vec<_>>()
    );
}

#[test]
fn the_inspector_gives_the_steps_that_queued_and_took_each_state() {
    let mut user = Driver::new(SAMPLE);
    let states = user.send(Command::Select(Some(Cell::new(1, 1)))).selection.unwrap().states;
    let fire = states[1].history.clone().unwrap();
    assert_eq!((states[0].history.as_ref().unwrap().time, fire.time), (0, 9));
    assert_eq!(fire.legs.iter().map(|leg| leg.1).sum::<u32>(), 9);
    let report = |user: &mut Driver, step| {
        user.send(Command::Seek(step)).searches[0].report.clone().unwrap()
    };
    assert_eq!(Some(report(&mut user, fire.queued_at).taken), fire.parent);
    assert_eq!(report(&mut user, fire.taken_at.unwrap()).taken, states[1].node);
}

#[test]
fn the_offered_breach_is_one_edit_that_can_be_undone() {
    let mut user = Driver::new("S#w.#T");
    let status = user.send(Command::Ask(Question::WhyUnreachable));
    assert_eq!(
        status.finding,
        Some(Finding::Breach {
            cells: [1, 2, 4].map(|column| Cell::new(0, column)).to_vec(),
            reach: Some(Algorithm::Dijkstra),
            causes: Causes::default(),
        })
    );
    assert_eq!(user.send(Command::Breach).answer, Some(5));
    user.send(Command::Undo);
    assert_eq!(user.maze(), "S#w.#T");
}

#[test]
fn compare_runs_as_long_as_the_longer_search() {
    let mut user = Driver::new(SAMPLE);
    user.set(|settings| (settings.mode, settings.rival) = (Mode::Compare, Algorithm::FlatVisited));
    let status = user.send(Command::Seek(10));
    assert_eq!(status.steps, status.searches[0].totals.unwrap().visited);
    assert_eq!([status.searches[0].over, status.searches[1].over], [false, true]);
    assert_eq!(status.answer, Some(18));
}

#[test]
fn the_offered_breach_goes_once_the_search_is_wound_back() {
    let mut user = Driver::new("S#T");
    user.send(Command::Ask(Question::WhyUnreachable));
    assert_eq!(user.send(Command::Seek(0)).finding, None);
}

#[test]
fn a_link_to_the_last_step_stays_finished_after_an_edit() {
    let mut author = Driver::new("S.#./...T");
    author.send(Command::Last);
    let mut user = Driver::new(SAMPLE);
    let before = user.send(Command::Load(Source::Pasted, author.link()));
    let after = user.drag(Phase::PressToErase, 0, &[(0, 2)]);
    assert!(after.steps > before.steps && after.step == after.steps);
}

#[test]
fn from_afar_a_shade_covers_each_block_that_the_search_has_reached() {
    // One pixel for a cell, for 2×2 cells, and for larger blocks.
    for (side, block) in [(150, 1), (500, 2), (1001, 4)] {
        let mut user = Driver::new("ST");
        user.send(Command::Resize(side, side));
        user.set(|settings| settings.tool = Tool::Target);
        user.send(Command::Select(Some(Cell::new(side as u16 - 1, side as u16 - 1))));
        user.send(Command::Apply(Tool::Target));
        // On open ground the wave from a corner fills a triangle.
        let wave = side as usize * 3 / 4;
        user.send(Command::Seek((wave * (wave + 1) / 2) as u32));
        let after = user.picture();
        let width = side.div_ceil(block) as usize;
        assert_eq!(after.images, [(width as u32, width as u32); 2]);
        let ground = user.app.palette().ground.rgba();
        for (index, pixel) in after.pixels.chunks(4).enumerate() {
            let (fire, row, column) =
                (index >= width * width, index / width % width, index % width);
            let past_the_wave = (row + column) as i32 - (wave / block as usize) as i32;
            // The queue is dabbed on a few pixels wide.
            if fire || past_the_wave.abs() > 6 && row + column > 6 {
                assert_eq!(pixel != ground, !fire && past_the_wave < 0, "{side}: {row}, {column}");
            }
        }
    }
}

#[test]
fn a_route_that_leaves_the_view_and_comes_back_is_drawn_whole() {
    let (open, wall) = (".".repeat(499), "#".repeat(499));
    let winding = format!("{wall}./.{open}/.{wall}/.{open}/").repeat(100);
    let mut user = Driver::new(&format!("S{open}/{winding}{wall}T"));
    user.send(Command::Last);
    user.settle();
    user.send(Command::Zoom(3.6 / user.app.layout().cell, None));
    let (picture, route) = (user.picture(), user.app.palette().route.rgba());
    let (width, height) = picture.images[0];
    assert!(width < 200 && height > 50);
    let lines = picture.pixels.chunks(4 * width as usize).take(height as usize);
    let drawn: Vec<bool> = lines.map(|line| line.chunks(4).all(|pixel| pixel == route)).collect();
    assert!(drawn.windows(2).all(|pair| pair[0] != pair[1]), "{drawn:?}");
}
