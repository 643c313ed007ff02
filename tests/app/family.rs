//! Editing, the answer and its explanations, in puzzles other than the default.

use applese_maze::{
    Direction,
    internal::{
        Causes, Cell, Command, Draw, Finding, Grid, Landmark, Language, Phase, Question, Shape,
        Status, Tile, Tool,
    },
};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::{
    driver::Driver,
    variety::{KNIGHT, every_puzzle, own, random_grid, user_of},
};

fn why(user: &mut Driver) -> (Vec<Cell>, Causes) {
    match user.send(Command::Ask(Question::WhyUnreachable)).finding {
        Some(Finding::Breach { cells, causes, .. }) => (cells, causes),
        other => panic!("{other:?}"),
    }
}

fn drag_with(user: &mut Driver, tool: Tool, cells: &[(u16, u16)]) -> String {
    user.set(|settings| settings.tool = tool);
    user.drag(Phase::Press, 0, cells);
    user.maze()
}

#[test]
fn several_starts_are_added_dragged_and_removed_but_the_last_stays() {
    let mut user = user_of("hdu-1242", "r.x../....a");
    let mazes = [
        drag_with(&mut user, Tool::Start, &[(0, 1), (0, 2)]),
        drag_with(&mut user, Tool::Paint(Tile(1)), &[(0, 2), (0, 0), (0, 4)]),
        drag_with(&mut user, Tool::Target, &[(1, 0)]),
        drag_with(&mut user, Tool::Erase, &[(0, 0), (0, 4)]),
    ];
    assert_eq!(mazes, ["r.r../....a", "r...r/....a", "r...r/a....", "....r/a...."]);
    for earlier in [&mazes[2], &mazes[1], &mazes[0], "r.x../....a"] {
        user.send(Command::Undo);
        assert_eq!(user.maze(), earlier);
    }
    (0..4).for_each(|_| _ = user.send(Command::Redo));
    assert_eq!(user.maze(), mazes[3]);
}

#[test]
fn corners_stay_put_take_paint_and_follow_a_resize() {
    let mut user = user_of("lc-1091", "000/000");
    assert_eq!(
        user.set(|settings| settings.tool = Tool::Start).settings.tool,
        Tool::Paint(Tile(1))
    );
    assert_eq!(user.drag(Phase::Press, 0, &[(0, 0), (0, 1)]).answer, Some(-1));
    user.send(Command::Draw(Draw::SelectAll));
    assert_eq!(user.app.region_text().unwrap(), "110\n000\n");
    assert_eq!(user.send(Command::Draw(Draw::Flip(true))).answer, Some(3));
    user.send(Command::Draw(Draw::Flip(false)));
    assert_eq!(user.maze(), "000/011");
    assert_eq!(user.send(Command::Edge(Direction::Down, true)).answer, Some(4));
    user.set(|settings| settings.shape = Shape::Fill);
    user.drag(Phase::Press, 0, &[(0, 0)]);
    assert_eq!(user.maze(), "111/111/111");
    assert_eq!(user.send(Command::Resize(1, 1)).answer, Some(-1));
    assert_eq!(user.send(Command::Clear).answer, Some(1));
}

#[test]
fn a_parameter_is_an_edit_that_the_answer_follows() {
    let mut user = user_of("lc-1293", "0110 k=1");
    assert_eq!(user.send(Command::Parameter(0, 2)).answer, Some(3));
    let refused = user.send(Command::Parameter(0, 16384));
    assert!(refused.problem.unwrap().contains("k can be at most 16383"));
    assert_eq!((refused.answer, refused.edited), (Some(3), true));
    assert_eq!(user.send(Command::Undo).answer, Some(-1));

    let mut user = user_of("hdu-1429", "@^/.. t=1");
    assert_eq!((user.status().answer, user.status().least), (Some(-1), Some(1)));
    assert_eq!(user.send(Command::Parameter(0, u32::MAX)).answer, Some(1));
    assert_eq!(user.send(Command::HideAnswer(true)).least, None);
}

#[test]
fn too_many_states_are_refused_as_that() {
    let mut user = user_of("hdu-1429", "@^");
    for command in [Command::Resize(200, 200), Command::New(200, 200)] {
        let Status { problem, columns, .. } = user.send(command);
        assert!(problem.unwrap().contains("With 1024 layers, a maze has at most 32768 cells"));
        assert_eq!(columns, 2);
    }
}

#[test]
fn the_judges_output_is_given_unless_the_answer_is_hidden() {
    let mut user = user_of("cses-1193", "A#/.B");
    let ask = Command::Ask(Question::Output);
    assert_eq!(user.send(ask.clone()).finding, Some(Finding::Output("YES\n2\nDR\n".into())));
    assert_eq!(user.send(Command::HideAnswer(true)).finding, None);
    assert_eq!(user.send(ask).finding, Some(Finding::Withheld));
}

#[test]
fn why_names_a_walled_start_a_missing_key_and_a_better_parameter() {
    let (cells, causes) = why(&mut user_of("lc-1091", "10/01"));
    assert_eq!((cells, causes.walled_start), (vec![Cell::new(0, 0), Cell::new(1, 1)], true));

    let mut user = user_of("boj-1194", "a0AB1");
    let symbol = |tile: Tile| user.app.descriptor().tiles[tile.index()].symbol;
    let [door, key] =
        ['B', 'b'].map(|it| (0..14).map(Tile).find(|&tile| symbol(tile) == it).unwrap());
    assert_eq!(why(&mut user).1.keyless, Some((door, key)));
    assert_eq!(why(&mut user_of("boj-1194", "0B1b")).1, Causes::default());

    assert_eq!(why(&mut user_of("lc-1293", "01111110 k=1")).1.parameter, Some((0, 6)));
    let (cells, causes) = why(&mut user_of("hdu-1429", "@..^ t=3"));
    assert_eq!((cells, causes.parameter), (Vec::new(), Some((0, 4))));
}

#[test]
fn whatever_why_offers_opens_a_route() {
    let (mut random, mut cleared, mut raised) = (Pcg32::seed_from_u64(3), 0, 0);
    for puzzle in every_puzzle() {
        for _ in 0..80 {
            let mut user = Driver::with(random_grid(&puzzle, &mut random));
            if user.status().answer != Some(-1) {
                continue;
            }
            let about = format!("{} on {}", puzzle.name.en, user.maze());
            let (cells, Causes { parameter, .. }) = why(&mut user);
            if !cells.is_empty() {
                assert!(user.send(Command::Breach).least.is_some(), "{about}");
                user.send(Command::Undo);
                cleared += 1;
            }
            if let Some((index, value)) = parameter {
                assert_eq!(
                    user.send(Command::Parameter(index, value - 1)).answer,
                    Some(-1),
                    "{about}"
                );
                assert_ne!(user.send(Command::Parameter(index, value)).answer, Some(-1), "{about}");
                raised += 1;
            }
            let is_explained = !cells.is_empty() || parameter.is_some();
            assert!(is_explained || puzzle.kind.is_none(), "{about}");
        }
    }
    assert!(cleared > 100 && raised > 20, "{cleared} {raised}");
}

#[test]
fn a_step_lists_a_few_jumps_and_counts_the_rest() {
    let maze = format!("S{}#G", "*".repeat(500));
    let mut user = Driver::with(Grid::from_rows(&own(KNIGHT), &maze).unwrap());
    let first = user.send(Command::Seek(3)).searches[0].report.clone().unwrap();
    let listed = first.neighbours.iter().filter(|next| next.time == Some(first.time + 3)).count();
    assert_eq!((first.taken.cell.column, listed, first.more_jumps), (1, 3, Some(496)));
}

#[test]
fn a_teleport_is_a_landmark_and_its_move_is_named_by_the_cell_entered() {
    let mut user = user_of("luogu-p1825", "@.A#A=");
    let report = |status: Status| status.searches[0].report.clone().unwrap();
    assert_eq!(report(user.send(Command::Jump(Landmark::Switch))).taken.cell, Cell::new(0, 4));
    let way = report(user.send(Command::Step(-1))).neighbours[1].way;
    assert_eq!((way.offset, way.to.cell, way.acts), ((0, 1), Cell::new(0, 4), true));
}

#[test]
fn a_file_with_no_words_gets_them_from_its_rules() {
    let mut user = Driver::with(Grid::from_rows(&own(KNIGHT), "SG").unwrap());
    let described = user.app.descriptor();
    let word = |key| &described.words.iter().find(|word| word.0 == key).unwrap().1;
    assert_eq!(word("way.-2,-1"), "2 up, 1 left");
    assert_eq!(word("entry.W"), "Carried to the other W.");
    assert!(
        word("help.rules").starts_with("Find the least time from S to G. No route gives “none”.")
    );
    assert!(word("help.rules").contains("same symbol takes 3; only from + * W."));
    let tile = |symbol| described.tiles.iter().find(|tile| tile.symbol == symbol).unwrap();
    assert_eq!(tile('o').refusal, "o: only in layer 1.");
    assert_eq!(tile('+').rule, "Adds 1 to the layer, but never past the last; costs 2 more.");
    user.set(|settings| settings.language = Language::Chinese);
    let chinese = user.app.descriptor().words;
    assert!(chinese.contains(&("way.-2,-1".into(), "向上 2 格、向左 1 格".into())));
}
