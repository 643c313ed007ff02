//! Random mazes in random disguises, and random text.

use applese_maze::internal::applese;
use applese_maze::internal::{Language, Say, judge_text, parse};
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use crate::{common, outcome};

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn mazes() -> impl Strategy<Value = common::Rows> {
    any::<u64>().prop_map(|seed| common::random_mazes(seed, 9).next().unwrap())
}

fn lines(rows: &common::Rows) -> Vec<String> {
    common::show(rows).split('/').map(str::to_owned).collect()
}

fn full_width(row: &str) -> String {
    row.chars().map(|symbol| char::from_u32(symbol as u32 + 0xfee0).unwrap()).collect()
}

fn disguise(row: &str, characters: usize, separator: &str) -> String {
    let cells = row.chars().map(|symbol| match characters {
        0 => full_width(&symbol.to_string()),
        1 => symbol.to_ascii_lowercase().to_string(),
        2 => format!("&#{};", symbol as u32),
        _ => symbol.to_string(),
    });
    cells.collect::<Vec<_>>().join(separator)
}

const SCRAPS: &[&str] = &[
    "S",
    "T",
    ".",
    "..",
    "#",
    "~",
    "~~~",
    "w",
    "@",
    "…",
    "\n",
    "\n",
    "\n",
    "\r",
    " ",
    "\t",
    ",",
    "\"",
    "'",
    "[",
    "]",
    "/",
    "|",
    ":",
    "=",
    "1",
    "2",
    "3",
    "2 2\n",
    "1 4\n",
    "x",
    "<br>",
    "<td>",
    "<b>",
    "<",
    "&",
    "&#46;",
    "\\",
    "\\n",
    "```",
    "\u{200b}",
    "。",
    "输入",
    "- ",
    "type octile\nheight 1\nwidth 2\nmap\n",
];

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_judges_text_round_trips(rows in mazes()) {
        let grid = common::grid(&rows);
        let parsed = parse(applese::puzzle(), &judge_text(&grid)).unwrap();
        prop_assert_eq!((parsed.grid, parsed.notes), (grid, vec![]));
    }

    #[test]
    fn disguises_combine(
        rows in mazes(),
        header in select(&["", " ", ", ", "×"][..]),
        characters in 0..5_usize,
        separator in select(&["", "", " ", ",", "\t", " | "][..]),
        (open, close) in select(&[("", ""), ("  ", "\u{a0}"), ("> ", ""), ("\"", "\","), ("[", "],")][..]),
        line_end in select(&["\n", "\r\n", "\r", "\n\n", "<br>", "\\n"][..]),
        (before, after) in select(&[("", ""), ("```\n", "\n```"), ("样例输入\n", "\n样例输出\n12"), ("From S to T.\n\n", "\n\nint main() {}")][..]),
    ) {
        let mut body: Vec<String> = lines(&rows).iter().map(|row| format!("{open}{}{close}", disguise(row, characters, separator))).collect();
        if !header.is_empty() {
            body.insert(0, format!("{}{header}{}", rows.len(), rows[0].len()));
        }
        // Without a size line, these are open to another reading.
        prop_assume!(!header.is_empty() || (rows[0].len() > 1 || open != "\"" && !before.contains('.')) && rows[0] != b"~~~");
        let text = format!("{before}{}{after}", body.join(line_end));
        prop_assert_eq!(outcome(&text), common::show(&rows), "{:?}", text);
    }

    #[test]
    fn ellipses_are_restored_or_refused(rows in mazes(), whole_runs in any::<bool>()) {
        let mut text = common::text(&rows);
        for run in if whole_runs { 2..=9 } else { 3..=3 }.rev() {
            text = text.replace(&".".repeat(run), "…");
        }
        let read = outcome(&text);
        let has_two = text.lines().any(|line| line.matches('…').count() > 1);
        prop_assert!(read == common::show(&rows) || has_two && read.starts_with("ambiguous-ellipsis"), "{text:?}: {read}");
    }

    #[test]
    fn one_typo_never_gives_another_maze(
        rows in mazes(),
        sized in any::<bool>(),
        (row, column) in any::<(Index, Index)>(),
        typo in select(&["x", "o", "0", "3", "*", "-", "!", ",", "/", ":", "=", " ", "'", "]", "中", "", ".."][..]),
    ) {
        prop_assume!(sized || rows.len() > 1 && rows[0].len() > 1);
        let mut lines = lines(&rows);
        let column = column.index(rows[0].len());
        lines[row.index(rows.len())].replace_range(column..=column, typo);
        if sized {
            lines.insert(0, format!("{} {}", rows.len(), rows[0].len()));
        }
        let text = lines.join("\n");
        prop_assert!(parse(applese::puzzle(), &text).is_err(), "{text:?}: {}", outcome(&text));
    }

    #[test]
    fn any_text_gives_a_maze_or_a_place_in_it(scraps in prop::collection::vec(select(SCRAPS), 0..24)) {
        let text = scraps.concat();
        match parse(applese::puzzle(), &text) {
            Ok(parsed) => prop_assert_eq!(parse(applese::puzzle(), &judge_text(&parsed.grid)).unwrap().grid, parsed.grid),
            Err(error) => {
                prop_assert_ne!(error.say(Language::English), error.say(Language::Chinese));
                if let Some((line, column)) = error.line().zip(error.column()) {
                    let text = text.replace("\r\n", "\n");
                    let line = text.split(['\n', '\r']).nth(line - 1).unwrap();
                    prop_assert!((1..=line.chars().count() + 1).contains(&column));
                }
            }
        }
    }
}
