//! Going from one puzzle to another.

use std::sync::Arc;

use applese_maze::{
    Algorithm,
    internal::{
        App, Command, Grid, Origin, Phase, Puzzle, Source, Tile, Tool, built_in, default_puzzle,
    },
};

use crate::{common::SAMPLE, driver::Driver};

fn choose(id: &str) -> Command {
    Command::Puzzle(id.into())
}

#[test]
fn every_puzzle_opens_on_its_sample_and_by_its_link() {
    let (mut user, mut friend) = (Driver::new(SAMPLE), Driver::new(SAMPLE));
    for puzzle in built_in().skip(1) {
        let (status, sample) = (user.send(choose(&puzzle.id)), Grid::sample(puzzle).unwrap());
        assert_eq!((&status.puzzle, status.values), (&puzzle.id, sample.puzzle().values()));
        assert!(status.answer.is_some() && status.properties.stock);
        friend.send(Command::Load(Source::Pasted, user.link()));
        assert_eq!((&**user.app.grid(), &**friend.app.grid()), (&sample, &sample));
        user.send(Command::Last);
        assert!(!user.picture().ops.is_empty());
    }
}

#[test]
fn coming_back_finds_the_same_maze_as_it_was_left() {
    let mut user = Driver::new(SAMPLE);
    user.drag(Phase::Press, 0, &[(0, 0)]);
    user.send(Command::Rename("Mine".into()));
    user.send(Command::Seek(3));
    user.send(Command::HideAnswer(true));
    let own = user.link();
    user.send(choose("boj-2206"));
    let document = user.send(Command::New(3, 4)).document;
    let other = user.link();

    assert_eq!((user.send(choose("applese")).document, user.link()), (0, own.clone()));
    assert_eq!((user.send(Command::Undo).document, user.link()), (document, other.clone()));
    assert_eq!((user.send(Command::Redo).document, user.link()), (0, own));
    // Undo leaves a puzzle as choosing does, and an edit after it must not lose what Redo held.
    user.send(choose("lc-1091"));
    user.send(Command::Resize(2, 7));
    let resized = user.link();
    user.send(choose("boj-2206"));
    assert_eq!(user.link(), other);
    user.send(Command::Undo);
    assert_eq!(user.link(), resized);
    user.send(Command::Clear);
    user.send(choose("boj-2206"));
    assert_eq!(user.link(), other);
}

#[test]
fn choices_that_a_puzzle_lacks_fall_back() {
    let mut user = Driver::new(SAMPLE);
    user.set(|settings| {
        settings.tool = Tool::Paint(Tile(4));
        (settings.algorithm, settings.rival) = (Algorithm::SwappedTerrain, Algorithm::ForcedSwitch);
    });
    let settings = user.send(choose("boj-2178")).settings;
    assert_eq!(
        (settings.tool, settings.algorithm, settings.rival),
        (Tool::Paint(Tile(1)), Algorithm::Dijkstra, Algorithm::Astar)
    );
}

#[test]
fn a_file_without_a_good_sample_opens_blank_and_a_missing_puzzle_changes_nothing() {
    fn loader(origin: Origin) -> Option<Arc<Puzzle>> {
        let (most, rest) = match origin {
            Origin::Id("none") => (50, ""),
            Origin::Id("bad") => (3, "[mazes]\nsample = 'S?G'"),
            Origin::Id("tiny") => (1, ""),
            _ => return None,
        };
        let text = format!(
            "version = 1\nname = 'Own'\n[input]\nheader = []\nlimits = {{ rows = [1, {most}], columns = [1, {most}] }}\n\
            [rules]\nstart = 'S'\ngoal = 'G'\n[tiles]\n'.' = {{}}\n{rest}"
        );
        Some(Arc::new(Puzzle::read(&text).unwrap()))
    }
    for (id, size, notes, fails) in [
        ("none", (8, 8), 0, false),
        ("bad", (3, 3), 1, false),
        ("tiny", (1, 2), 0, false),
        ("boj-2206", (5, 5), 0, true),
    ] {
        let mut app = App::with_loader(Grid::sample(default_puzzle()).unwrap(), loader);
        app.command(choose(id));
        let status = app.status();
        assert_eq!(
            ((status.rows, status.columns), status.notes.len(), status.problem.is_some()),
            (size, notes, fails),
            "{id}"
        );
    }
}
