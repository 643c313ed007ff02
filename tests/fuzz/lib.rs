//! What the targets share: seeds from the project's own files, and checks that several need.

use std::{fs, path::Path, sync::LazyLock};

use applese_maze::internal::{
    App, CRC, Command, Grid, Language, Say, built_in, judge_input, pack, parse_cases, unpack,
};

const HERE: &str = env!("CARGO_MANIFEST_DIR");
pub const LANGUAGES: [Language; 2] = [Language::English, Language::Chinese];

/// Adds inputs to the corpus that `cargo fuzz` is about to read.
pub fn seed(target: &str, inputs: impl IntoIterator<Item = Vec<u8>>) {
    let folder = Path::new(HERE).join("corpus").join(target);
    fs::create_dir_all(&folder).unwrap();
    for input in inputs {
        fs::write(folder.join(format!("seed-{:08x}", CRC.checksum(&input))), input).unwrap();
    }
}

/// The name and text of each file under one of the project's paths.
pub fn files(path: &str) -> impl Iterator<Item = (String, String)> + use<> {
    let walk = walkdir::WalkDir::new(Path::new(HERE).join("../..").join(path)).sort_by_file_name();
    walk.into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file()).map(|file| {
        let text = String::from_utf8_lossy(&fs::read(file.path()).unwrap()).into_owned();
        (file.file_name().to_string_lossy().into_owned(), text)
    })
}

/// Roughly, the string literals of some tests.
pub fn literals(path: &str) -> Vec<String> {
    let of_file = |(_, text): (String, String)| -> Vec<_> {
        let text = text.replace("\\\"", "\0").replace("'\"'", "");
        let plain = |it: &str| it.replace("\\n", "\n").replace("\\t", "\t").replace('\0', "\"");
        text.split('"').skip(1).step_by(2).map(plain).collect()
    };
    files(path).flat_map(of_file).collect()
}

/// The samples and counterexamples of the built-in puzzles.
pub static MAZES: LazyLock<Vec<Grid>> = LazyLock::new(|| {
    let of = |puzzle| built_in().nth(puzzle).unwrap();
    let mazes = |puzzle| of(puzzle).mazes.iter().map(move |it| Grid::from_rows(of(puzzle), &it.1));
    (0..built_in().len()).flat_map(mazes).map(Option::unwrap).collect()
});

pub fn maze(choice: u8) -> &'static Grid {
    &MAZES[usize::from(choice) % MAZES.len()]
}

/// A message is short, and cannot drive a terminal.
pub fn check_message(message: &impl Say) {
    for text in LANGUAGES.map(|language| message.say(language)) {
        assert!((1..2000).contains(&text.len()) && !text.contains(char::is_control), "{text:?}");
    }
}

/// Cases come back the same from the judge's text and from a save.
pub fn check_round_trips(cases: &[Grid]) {
    let again = parse_cases(cases[0].puzzle(), &judge_input(cases)).unwrap();
    assert_eq!(again.grids, cases);
    assert_eq!(unpack(&pack(&cases[0]).unwrap()).as_ref(), Ok(&cases[0]));
}

/// Does what the page does with a maze, and perhaps a run on it, at the first and the last step.
pub fn show(grid: &Grid, run: Option<&[u8]>) {
    let mut app = App::new(grid.clone());
    assert!(run.is_none_or(|run| app.watch_program(run)));
    app.descriptor();
    for command in [Command::Play(false), Command::Last] {
        app.command(command);
        app.tick(&mut || 0.0);
        app.status();
        app.pseudocode();
        app.draw();
    }
    assert_eq!(**app.grid(), *grid);
}
