//! Painting, dragging, resizing, loading, and undoing all of those.

use applese_maze::{
    Direction,
    internal::{Cell, Command, Mode, Phase, Point, Source, Tool, applese},
};

use crate::{common::SAMPLE, driver::Driver};

#[test]
fn a_fast_stroke_has_no_gaps_in_either_layer_and_is_one_undo() {
    for pane in 0..2 {
        let mut user = Driver::new("S..../...../...../....T");
        let status = user.drag(Phase::Press, pane, &[(3, 0), (0, 4)]);
        assert_eq!(user.maze().matches('#').count(), 8, "{}", user.maze());
        assert_eq!(status.answer, Some(-1));
        assert_eq!(user.send(Command::Undo).answer, Some(7));
        assert!(!user.status().can_undo);
        assert_eq!(user.send(Command::Redo).answer, Some(-1));
    }
}

#[test]
fn the_answer_follows_a_stroke_before_it_ends() {
    let mut user = Driver::new("S.T");
    assert_eq!(
        user.send(Command::Pointer(1, Phase::Press, user.point(0, (0, 1)))).answer,
        Some(-1)
    );
}

#[test]
fn the_right_button_erases_and_nothing_paints_over_an_end() {
    let mut user = Driver::new("#S~wT@");
    user.drag(Phase::PressToErase, 0, &[(0, 0), (0, 5)]);
    assert_eq!(user.maze(), ".S..T.");
    user.set(|settings| settings.tool = Tool::Paint(applese::LAVA));
    user.drag(Phase::Press, 0, &[(0, 0), (0, 5)]);
    assert_eq!(user.maze(), "wSwwTw");
}

#[test]
fn a_dragged_end_harms_nothing_that_it_passes_and_never_lands_on_the_other() {
    let mut user = Driver::new("S#~wT@");
    user.drag(Phase::Press, 1, &[(0, 0), (0, 1), (0, 2), (0, 3), (0, 4)]);
    assert_eq!(user.maze(), ".#~ST@");
    user.send(Command::Undo);
    assert_eq!(user.maze(), "S#~wT@");
}

#[test]
fn a_pinch_zooms_and_leaves_no_paint() {
    let mut user = Driver::new("S......../........./........T");
    let (first, second) = (user.point(0, (1, 3)), user.point(0, (1, 5)));
    user.send(Command::Pointer(1, Phase::Press, first));
    user.send(Command::Pointer(2, Phase::Press, second));
    user.send(Command::Pointer(2, Phase::Move, Point { x: second.x + 90.0, ..second }));
    user.send(Command::Pointer(1, Phase::Release, first));
    let status = user.send(Command::Pointer(2, Phase::Release, second));
    assert!(user.app.layout().camera.zoom > 1.0 && !status.can_undo && !user.maze().contains('#'));
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer() {
    let mut user = Driver::new("ST");
    user.send(Command::Resize(200, 200));
    let point = user.point(1, (60, 130));
    for _ in 0..8 {
        user.send(Command::Zoom(1.5, Some(point)));
        assert_eq!(user.app.layout().hit(point).unwrap().cell, Cell::new(60, 130));
    }
    user.send(Command::Fit);
    assert!(user.app.layout().camera.zoom <= 1.0);
}

#[test]
fn resizing_keeps_what_fits_and_both_ends() {
    let mut user = Driver::new(SAMPLE);
    user.send(Command::Resize(3, 6));
    assert_eq!(user.maze(), ".w@.../.S#.../~w#.T.");
    user.send(Command::Resize(1, 2));
    assert_eq!(user.maze(), "TS");
    assert!(user.send(Command::Resize(1, 1)).problem.unwrap().contains("1 × 1"));
    assert!(user.send(Command::Resize(101, 2)).past_judge);
    assert!(!user.send(Command::Resize(100, 100)).past_judge);
}

#[test]
fn an_edge_comes_and_goes_as_one_edit_of_the_same_maze() {
    for (edge, added, removed) in [
        (Direction::Up, ".../S#~/w@T", "S@T"),
        (Direction::Right, "S#~./w@T.", "S#/wT"),
        (Direction::Down, "S#~/w@T/...", "S#T"),
        (Direction::Left, ".S#~/.w@T", "S~/@T"),
    ] {
        for (add, maze) in [(true, added), (false, removed)] {
            let mut user = Driver::new("S#~/w@T");
            let status = user.send(Command::Edge(edge, add));
            assert_eq!((user.maze().as_str(), status.document, status.edited), (maze, 0, true));
            assert!(!user.send(Command::Undo).can_undo && user.maze() == "S#~/w@T");
        }
    }
    let mut user = Driver::new("ST");
    assert!(user.send(Command::Edge(Direction::Up, false)).problem.unwrap().contains("0 × 2"));
}

#[test]
fn only_new_starts_another_maze() {
    let mut user = Driver::new(SAMPLE);
    assert_eq!(user.send(Command::Resize(6, 6)).document, 0);
    assert_eq!(user.send(Command::Clear).document, 0);
    let before = user.maze();
    assert_eq!((user.send(Command::New(2, 3)).document, user.maze().as_str()), (1, "S../..T"));
    assert_eq!((user.send(Command::Undo).document, user.maze()), (0, before));
    user.send(Command::New(2, 3));
    assert_eq!(user.send(Command::New(2, 3)).document, 3);
}

#[test]
fn undo_covers_loading_and_clearing() {
    let mut user = Driver::new(SAMPLE);
    user.send(Command::Load(Source::Pasted, "1 4\nS@wT".into()));
    user.send(Command::Clear);
    assert_eq!(user.maze(), "S..T");
    assert_eq!(user.send(Command::Undo).answer, Some(4));
    assert_eq!(user.send(Command::Undo).answer, Some(18));
}

#[test]
fn bad_text_names_its_place_and_changes_nothing() {
    let mut user = Driver::new(SAMPLE);
    let status = user.send(Command::Load(Source::Typed, "2 3\nS..\n.?T".into()));
    assert!(status.problem.unwrap().contains("ine 3, column 2"));
    assert_eq!((user.maze().as_str(), status.answer, status.can_undo), (SAMPLE, Some(18), false));
    assert_eq!(user.send(Command::Load(Source::Typed, "1 2\nST".into())).problem, None);
}

#[test]
fn the_keyboard_cursor_paints_and_places_ends() {
    let mut user = Driver::new("S..T");
    user.send(Command::Cursor(Some(Direction::Right)));
    user.send(Command::Apply(Tool::Paint(applese::ITEM)));
    user.send(Command::Cursor(Some(Direction::Up)));
    user.send(Command::Cursor(Some(Direction::Right)));
    user.send(Command::Apply(Tool::Target));
    assert_eq!(user.maze(), "S@T.");
}

#[test]
fn of_a_link_and_a_maze_in_one_text_a_sound_link_wins() {
    let link = Driver::new("S@wT").link();
    let mut user = Driver::new(SAMPLE);
    let status = user.send(Command::Load(Source::Pasted, format!("1 2\nST\nSee {link}")));
    assert_eq!((user.maze().as_str(), status.notes.len()), ("S@wT", 1));
    let cut = &link[..link.len() - 3];
    user.send(Command::Load(Source::Pasted, format!("1 2\nST\nSee {cut}")));
    assert_eq!(user.maze(), "ST");
}

#[test]
fn with_select_a_swipe_from_near_an_end_leaves_it_where_it_is() {
    // On the disc of a tiny cell, and in the corner of a large one.
    for (side, off_centre) in [(100, 0.0), (5, 0.45)] {
        let mut user = Driver::new("S.T");
        user.send(Command::Resize(side, side));
        user.set(|settings| settings.tool = Tool::Inspect);
        let (start, before) = (user.point(0, (0, 0)), user.maze());
        let from = Point { x: start.x + off_centre * user.app.layout().cell, ..start };
        let to = user.point(0, (4, 4));
        for (phase, point) in [(Phase::Press, from), (Phase::Move, to), (Phase::Release, to)] {
            user.send(Command::Pointer(1, phase, point));
        }
        assert_eq!(user.maze(), before);
    }
    let mut user = Driver::new("S.T");
    user.set(|settings| settings.tool = Tool::Inspect);
    user.drag(Phase::Press, 0, &[(0, 0), (0, 1)]);
    assert_eq!(user.maze(), ".ST");
}

#[test]
fn a_tap_may_slide_a_little() {
    for (slide, time) in [(7.0, 1), (11.0, 1), (40.0, 0)] {
        let mut user = Driver::new("S..T");
        user.set(|settings| settings.mode = Mode::Walk);
        let from = user.point(0, (0, 2));
        let to = Point { y: from.y + slide, ..from };
        for (phase, point) in [(Phase::Press, from), (Phase::Move, to), (Phase::Release, to)] {
            user.send(Command::Pointer(1, phase, point));
        }
        assert_eq!(user.status().walk.unwrap().time, time, "{slide}");
    }
}

#[test]
fn only_pasted_text_is_told_about_markdown() {
    let mut user = Driver::new(SAMPLE);
    for (source, is_told) in [(Source::Pasted, true), (Source::Typed, false)] {
        let status = user.send(Command::Load(source, "2 3\nS.T\n.#".into()));
        assert_eq!(status.problem.unwrap().contains("Markdown"), is_told);
    }
}

#[test]
fn notes_count_as_the_page_does_and_only_some_are_warnings() {
    let mut user = Driver::new(SAMPLE);
    let status = user.send(Command::Load(Source::Pasted, "s.t".into()));
    assert_eq!((status.notes.len(), status.has_warning), (1, false));
    let map = "type octile\nheight 1\nwidth 3\nmap\n@..";
    let status = user.send(Command::Load(Source::Pasted, map.into()));
    assert!(status.has_warning && status.notes[1].contains("S at row 1, column 2"));
    let status = user.set(|settings| settings.count_from_zero = true);
    assert!(status.notes[1].contains("S at row 0, column 1"));
}
