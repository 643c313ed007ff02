//! Many layers: their panes, the focus, the strip, and a layer opening.

use applese_maze::{
    Direction,
    internal::{Cell, Command, Glyph, Grid, LayerView, Mode, Phase, Status, Tool, find},
};

use crate::{
    driver::Driver,
    marks::{curves, glyphs_in},
};

/// Each key lies behind the one before, so four of its eight layers open, in order.
const CORRIDOR: &str = "cba@ABC^ t=99";
/// Nearly all of its 1,024 layers open, several in each wave.
const TEN_KEYS: &str =
    "a..b..c*/.......*/d..@..e*/.......*/f..g..h*/.i...j.*/A*******/BCDEFGHI/******^J t=999";

fn keys(maze: &str) -> Driver {
    Driver::with(Grid::from_rows(find("hdu-1429").unwrap(), maze).unwrap())
}

fn thumbnails(status: &Status) -> Vec<u16> {
    status.layers.slots.iter().filter(|slot| slot.1 == 0).map(|slot| slot.0).collect()
}

/// With those on other pages.
fn reached(status: &Status) -> u32 {
    status.layers.slots.iter().map(|slot| slot.1.unsigned_abs().max(1)).sum()
}

fn pane_layers(user: &Driver) -> Vec<Option<u16>> {
    user.app.layout().panes.iter().map(|pane| pane.layer).collect()
}

#[test]
fn the_layers_that_a_maze_can_reach_decide_its_panes() {
    let mut user = keys("@.A^ t=9");
    assert_eq!((user.status().layers.view, pane_layers(&user)), (LayerView::One, vec![Some(0)]));
    assert!(!user.picture().words.contains("keys"));

    let mut user = keys("@ac^ t=9");
    assert_eq!(pane_layers(&user), [0, 1, 4, 5].map(Some));
    assert!(user.picture().words.contains("Keys a, c"));
    assert_eq!(user.app.queue_plot(10).len(), 40);

    let mut user = keys(CORRIDOR);
    assert_eq!((user.status().layers.count, pane_layers(&user)), (8, vec![None, Some(0)]));
    let merged = user.set(|settings| settings.merged = true).layers;
    assert_eq!(
        (merged.view, merged.slots, pane_layers(&user)),
        (LayerView::Merged, vec![], vec![None])
    );
}

#[test]
fn painting_a_key_moves_no_pane_until_the_stroke_ends() {
    let mut user = keys("@.../...^ t=9");
    let key = user.app.grid().puzzle().tile_with(b'a').unwrap();
    user.set(|settings| settings.tool = Tool::Paint(key));
    let (before, point) = (user.app.layout(), user.point(0, (0, 2)));
    user.send(Command::Pointer(1, Phase::Press, point));
    assert_eq!((user.maze().as_str(), user.app.layout()), ("@.a./...^", before));
    user.picture();
    user.send(Command::Pointer(1, Phase::Release, point));
    assert_eq!(pane_layers(&user), [Some(0), Some(1)]);
}

#[test]
fn the_strip_and_the_focus_follow_what_each_step_says_it_did() {
    let mut user = keys(TEN_KEYS);
    let mut opened = vec![0];
    for step in 1..400 {
        let status = user.send(Command::Seek(step));
        let report = status.searches[0].report.as_ref().unwrap();
        let known = opened.len();
        for next in report.neighbours.iter().filter(|next| next.time.is_some()) {
            if !opened.contains(&next.to.layer) {
                opened.push(next.to.layer);
            }
        }
        let focus = opened[known..].last().unwrap_or(&report.taken.layer);
        let shown = thumbnails(&status);
        assert_eq!((reached(&status) as usize, status.layers.listed[0]), (opened.len(), *focus));
        assert!(shown.contains(focus) && opened.windows(shown.len()).any(|page| page == shown));
        assert_eq!(user.picture().words.contains("a new layer"), opened.len() > known);
    }
    assert!(opened.len() > 30);
}

#[test]
fn in_play_the_focus_stays_long_enough_to_be_read() {
    for (speed, waves) in [(0, false), (20, false), (1000, false), (5, true), (-1, false)] {
        let mut user = keys(TEN_KEYS);
        user.set(|settings| (settings.speed, settings.waves) = (speed, waves));
        user.send(Command::Play(true));
        let (mut focus, mut moves) = (0, Vec::new());
        for frame in 0..600 {
            user.frame();
            let status = user.status();
            if status.playing && std::mem::replace(&mut focus, status.layers.listed[0]) != focus {
                moves.push(frame);
            }
        }
        assert!(!moves.is_empty(), "{speed}");
        assert!(moves.windows(3).all(|three| three[2] - three[0] >= 80), "{speed}: {moves:?}");
    }
}

#[test]
fn an_opening_plays_once_and_ends_in_the_picture_of_its_step() {
    let mut calm = keys(CORRIDOR);
    calm.set(|settings| settings.reduced_motion = true);
    calm.send(Command::Last);
    calm.send(Command::Seek(1));
    assert!(!calm.frame());
    let still = calm.picture();
    assert_eq!(curves(&still).len(), 2, "an arc and its edge");

    let mut user = keys(CORRIDOR);
    user.send(Command::Step(1));
    assert_eq!(glyphs_in(&mut user, 1, (0, 4)), [Glyph::Door]);
    assert_ne!(user.picture(), still);
    assert!((1.0..1.5).contains(&user.settle()));
    assert_eq!(glyphs_in(&mut user, 1, (0, 4)), [Glyph::OpenDoor]);
    assert_eq!(user.picture(), still);
}

#[test]
fn a_chosen_layer_stays_until_the_user_follows_again_or_edits() {
    let mut user = keys(CORRIDOR);
    let last = user.send(Command::Seek(u32::MAX));
    assert_eq!((thumbnails(&last), last.layers.listed), (vec![0, 1, 3, 7], vec![7]));
    assert_eq!(user.send(Command::FocusBy(-1)).layers.listed, [3]);
    let first = user.send(Command::Seek(1)).layers;
    assert_eq!((first.listed, first.following), (vec![3], false));
    assert!(user.picture().words.contains("not reached"));
    assert_eq!(user.send(Command::Focus(None)).layers.listed, [1]);
    assert_eq!(user.send(Command::FocusBy(i32::MIN)).layers.listed, [0]);
    assert!(user.send(Command::Clear).layers.following);
    assert!(keys(CORRIDOR).send(Command::Focus(Some(8))).layers.following);
}

#[test]
fn in_walk_the_focus_goes_with_the_walker() {
    let mut user = keys(CORRIDOR);
    user.set(|settings| settings.mode = Mode::Walk);
    let left = || Command::Go(Some(Direction::Left));
    assert_eq!(user.send(left()).layers.listed, [1]);
    assert!(user.picture().words.contains("a new layer"));
    assert_eq!(user.send(Command::Focus(Some(0))).layers.listed, [0]);
    let status = user.send(left());
    assert_eq!((thumbnails(&status), status.layers.listed), (vec![0, 1, 3], vec![3]));
    assert_eq!(thumbnails(&user.send(Command::TakeBack)), [0, 1]);
}

#[test]
fn in_compare_each_search_has_its_strip_and_both_have_one_focus() {
    let mut user = keys(CORRIDOR);
    let per_cell = "flat-visited".parse().unwrap();
    user.set(|settings| (settings.mode, settings.rival) = (Mode::Compare, per_cell));
    user.send(Command::Seek(u32::MAX));
    let status = user.send(Command::Focus(Some(1)));
    assert_eq!((thumbnails(&status), reached(&status)), (vec![0, 1, 0, 1], 8));
    assert_eq!(pane_layers(&user), [None, Some(1), None, Some(1)]);
}

#[test]
fn nothing_lists_a_thousand_layers() {
    let mut user = keys(TEN_KEYS);
    user.send(Command::Seek(u32::MAX));
    let status = user.send(Command::Select(Some(Cell::new(2, 2))));
    assert_eq!((status.layers.count, reached(&status)), (1024, 1024));
    assert!(status.layers.slots.len() < 12 && user.picture().images.len() < 14);
    let selection = status.selection.unwrap();
    assert_eq!(selection.states.len(), 4);
    assert!(selection.unlisted > 900);
    assert_eq!((user.app.descriptor().layers.len(), user.app.queue_plot(50).len()), (4, 50));
    assert_eq!(user.app.layer_info(5).tag, "ac");
}

#[test]
fn a_hidden_answer_is_given_away_by_the_step_that_queues_the_last_key() {
    let mut user = Driver::with(Grid::from_rows(find("lc-864").unwrap(), "..@abc/AB....").unwrap());
    let spoiler = user.send(Command::HideAnswer(true)).spoiler_step.unwrap();
    assert!(!thumbnails(&user.send(Command::Seek(spoiler - 1))).contains(&7));
    assert_eq!(user.send(Command::Seek(spoiler)).layers.listed, [7]);
}
