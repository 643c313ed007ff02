//! Draw lists in every mode, near and far.

use applese_maze::{
    Algorithm, Direction,
    internal::{Cell, Command, Glyph, Mode, Op, Question},
};

use crate::{
    common::{
        SAMPLE, oracle,
        pins::{assert_pinned, digest},
        random_mazes, show,
    },
    driver::Driver,
};

fn picture(driver: &mut Driver) -> String {
    driver.settle();
    let picture = driver.picture();
    digest([format!("{:?}{}", picture.ops, picture.words).as_bytes(), &picture.pixels].concat())
}

/// At the start, a third and two thirds of the way, and the end.
fn along_the_timeline(driver: &mut Driver) -> String {
    driver.settle();
    let steps = driver.status().steps;
    let pictures = [0, 1, 2, 3].map(|thirds| {
        driver.send(Command::Seek(steps * thirds / 3));
        picture(driver)
    });
    pictures.join(" ")
}

fn mazes() -> Vec<String> {
    let of_about = |side: usize| {
        let large = |rows: &Vec<Vec<u8>>| rows.len().min(rows[0].len()) > side * 3 / 4;
        let long = |rows: &Vec<Vec<u8>>| oracle(rows) > Some(side as u32);
        show(&random_mazes(101, side).filter(large).find(long).unwrap())
    };
    vec![SAMPLE.to_owned(), of_about(20), of_about(100), of_about(600)]
}

/// The page looks a draw list's numbers up in these.
#[test]
fn operations_and_glyphs_are_listed_by_their_numbers() {
    assert!(Op::ALL.into_iter().map(|op| op as usize).eq(0..Op::ALL.len()));
    assert!(Glyph::ALL.into_iter().map(|glyph| glyph as usize).eq(0..Glyph::ALL.len()));
}

#[test]
fn watching_and_comparing() {
    let mut lines = Vec::new();
    for (number, maze) in mazes().iter().enumerate() {
        let mut driver = Driver::new(maze);
        for id in "dijkstra bfs astar dfs fifo flat-visited swapped-terrain".split(' ') {
            driver.set(|settings| settings.algorithm = id.parse().unwrap());
            lines.push(format!("maze {number} {id}: {}", along_the_timeline(&mut driver)));
        }
        driver.set(|settings| (settings.algorithm, settings.dark) = (Algorithm::Dijkstra, true));
        lines.push(format!("maze {number} dark: {}", along_the_timeline(&mut driver)));
        driver.set(|settings| (settings.merged, settings.dark) = (true, false));
        lines.push(format!("maze {number} merged: {}", along_the_timeline(&mut driver)));
        driver.set(|settings| {
            (settings.mode, settings.algorithm) = (Mode::Compare, Algorithm::Fifo);
            settings.merged = false;
        });
        lines.push(format!("maze {number} compared: {}", along_the_timeline(&mut driver)));
        driver.send(Command::Zoom(6.0, None));
        lines.push(format!("maze {number} zoomed: {}", along_the_timeline(&mut driver)));
    }
    assert_pinned("pictures-watch.txt", &lines);
}

#[test]
fn walking_and_questions() {
    let mut lines = Vec::new();
    let mut driver = Driver::new(SAMPLE);
    driver.send(Command::Select(Some(Cell::new(2, 0))));
    lines.push(format!("selected: {}", along_the_timeline(&mut driver)));

    let mut driver = Driver::new("S@w./..#T");
    driver.set(|settings| settings.mode = Mode::Walk);
    let [up, right, down, _] = Direction::ALL.map(Some);
    for way in [down, up, right, None, right, right, down] {
        driver.send(Command::Hint);
        let hinted = picture(&mut driver);
        driver.send(Command::Go(way));
        lines.push(format!("walked {way:?}: {hinted} {}", picture(&mut driver)));
    }

    let mut driver = Driver::new("S.~w./@.#~T");
    driver.send(Command::Ask(Question::WhyUnreachable));
    lines.push(format!("unreachable: {}", picture(&mut driver)));

    for (id, maze) in [("fifo", "..S/Tw@"), ("free-switch", "S@wT"), ("closed-start", "@SwT")] {
        let (mut driver, mistake) = (Driver::new(maze), id.parse().unwrap());
        driver.set(|settings| settings.algorithm = mistake);
        driver.send(Command::Ask(Question::Fault(mistake)));
        lines.push(format!("fault of {id}: {}", picture(&mut driver)));
    }
    assert_pinned("pictures-questions.txt", &lines);
}
