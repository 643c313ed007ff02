//! Formats that came after the release: puzzle files, link parameters and the lines of a trace.

use std::sync::Arc;

use applese_maze::{
    Algorithm, Direction, Puzzle,
    internal::{
        self, Cell, Choice, Grid, Node, Slip, applese,
        judge::{Trace, Watch},
        open_fragment,
    },
};

const PUZZLE: &str = include_str!("../fixtures/puzzle-version-1.toml");

#[test]
fn a_puzzle_file_with_every_key_means_what_it_did() {
    let puzzle = Puzzle::from_toml(PUZZLE).unwrap();
    let (mut input, mut output) = (String::from("9\n"), String::new());
    for (case, answer) in [
        ("4 1 50\nk S D G", "5"),
        ("4 1 50\nS ~ ~ G", "8"),
        ("5 1 50\nS P # P G", "3"),
        ("5 1 50\nS j # j G", "6"),
        ("4 1 50\nS ^ # G", "9"),
        ("3 2 50\nS x #\n# # G", "3"),
        ("5 1 50\nS + r z G", "6"),
        ("4 1 50\nS + z G", "NO WAY"),
        ("3 1 3\nS . G", "NO WAY"),
    ] {
        input.extend([case, "\n\n"]);
        output.extend([answer, "\n"]);
    }
    let cases = puzzle.parse(&input).unwrap();
    assert_eq!(cases.iter().map(|case| case.output().unwrap()).collect::<String>(), output);
    assert_eq!([0, 3].map(|layer| cases[0].layer_name(layer).unwrap()), ["empty-handed", "bag 3"]);
    assert_eq!(puzzle.algorithms().last(), Some(&Algorithm::FlatVisited));
    let own: &Arc<internal::Puzzle> = puzzle.as_ref();
    assert_eq!(Grid::sample(own).as_ref(), Some(cases[0].as_ref()));
}

#[test]
fn a_link_holds_a_name_a_form_and_a_walk() {
    let link = "v=1&embed=1&explain=1&mode=walk&algorithm=fifo&form=17&name=56ys5LiA6aKY\
        &route=USRDLM0_0_1&maze=AgADAAEAAAAAAAIAvY1vYxNmAAA";
    let opened = open_fragment(link).unwrap();
    assert_eq!(opened.grid, Grid::from_rows(applese::puzzle(), "@wT/S..").unwrap());
    assert_eq!((opened.name.as_str(), opened.view.form, opened.view.explain), ("第一题", 17, true));
    let steps = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
    let [up, right, down, left] = steps.map(|way| Choice::Go(Some(way)));
    let to = Choice::To(Node::new(Cell::new(0, 0), 1));
    assert_eq!(opened.route, [up, Choice::Go(None), right, down, left, to]);
}

#[test]
fn a_run_numbers_its_wrong_step_as_it_did() {
    let names = "WrongStart StartLeftOut IllegalMove LeftTheMaze WrongLayer WrongTime OutOfOrder \
        MoveLeftOut CellTakenForState BetterTimeRefused StateSkipped StoppedEarly Repeated \
        WrongResult StoppedElsewhere NoRouteMisprinted";
    for (place, name) in names.split(' ').enumerate() {
        let slip = Slip::ALL[place];
        assert_eq!((format!("{slip:?}").as_str(), slip as usize), (name, place));
    }
}

/// Each is the same search of `S@wT`, which gives the last state a time too late.
#[test]
fn each_way_to_print_a_trace_is_read() {
    let grid = Grid::from_rows(applese::puzzle(), "S@wT").unwrap();
    let traces = include_str!("../fixtures/trace-version-1.txt").split("\n\n");
    for (trace, line) in traces.zip([0, 0, 0, 0, 12]) {
        let watch = Watch::new(&grid, &Trace::read(trace).unwrap(), None, None).unwrap();
        let states = watch.replay.pushes.iter().map(|push| push.state);
        let read: Vec<_> = states.map(|it| (it.node.cell.column, it.node.layer, it.time)).collect();
        assert_eq!(read, [(0, 0, 0), (1, 0, 1), (1, 1, 2), (2, 1, 3), (3, 1, 5)], "{trace}");
        let wrong = watch.wrong_step.map(|it| (it.step, it.slip, it.line));
        assert_eq!(wrong, Some((4, Slip::WrongTime, line)), "{trace}");
    }
}
