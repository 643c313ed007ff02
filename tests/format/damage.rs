//! The reader never discards what could be maze.
//!
//! Each pasted form is damaged by one edit, or has a word stuck to a row. It must then give the
//! same maze, an error, or a maze that has every cell that is still in the text.

use applese_maze::internal::applese;
use applese_maze::internal::parse;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use crate::{common, shown};

/// What comes before the rows, between cells, between rows, and after the rows.
/// `#` stands for the row's number. None of it has a symbol in it, in either case.
const FORMS: &[[&str; 4]] = &[
    ["", "", "\n", "\n"],
    ["", "", "\r\n\r\n", ""],
    ["", " ", "\n", ""],
    ["", ",", "\n", ""],
    ["", "\t", "\n", ""],
    ["| ", " | ", " |\n| ", " |"],
    ["", "", " ", ""],
    ["", "", "/", ""],
    ["", "", "<br>", "<br>"],
    ["<p>", "", "</p>\n<p>", "</p>"],
    ["\"", "", "\\n", "\""],
    ["maze = [\"", "", "\", \"", "\"]"],
    ["{\n  \"", "", "\",\n  \"", "\"\n};"],
    ["[['", "','", "'],\n ['", "']]"],
    ["```\n", "", "\n", "\n```"],
    ["> ", "", "\n> ", ""],
    ["# ", "", "\n# ", ""],
    ["g[#] = \"", "", "\";\ng[#] = \"", "\";"],
];
const AROUND: &[[&str; 2]] =
    &[["", ""], ["样例\n", "\n答案\n12"], ["Example\n\n", "\n\nEnd of example"]];
const TYPOS: &[&str] = &[
    "", "", "\n", " ", "\t", ".", "#", "~", "w", "S", "x", "0", "2", ",", ":", "=", "/", "|", "\"",
    "'", "[", "]", "<", ">", "&", "\\", "*", "-", "+", "`", "中",
];
const WORDS: &[&str] =
    &["Output", "输出", " the end", "my maze is ", "Input:", "note: ", "Copy", "12"];

/// The text, and where each row is in it.
fn paste(rows: &common::Rows, form: [&str; 4]) -> (String, Vec<[usize; 2]>) {
    let (mut text, mut spans) = (String::new(), Vec::new());
    for (index, row) in rows.iter().enumerate() {
        text += &form[if index == 0 { 0 } else { 2 }].replace('#', &(index + 1).to_string());
        let start = text.len();
        text +=
            &row.iter().map(|&cell| char::from(cell).to_string()).collect::<Vec<_>>().join(form[1]);
        spans.push([start, text.len()]);
    }
    (text + form[3], spans)
}

fn cells(text: &str) -> String {
    text.chars().filter(|&character| ".#~w@ST".contains(character)).collect()
}

#[test]
fn damage_gives_the_same_maze_what_it_describes_or_an_error() {
    let mut random = Pcg32::seed_from_u64(10);
    let (mut misread, mut refused, mut tried) = (Vec::new(), 0, 0);
    for rows in common::random_mazes(10, 6).take(4000) {
        let (form, [before, after]) =
            (*FORMS.choose(&mut random).unwrap(), AROUND.choose(&mut random).unwrap());
        let size = if random.random() {
            format!("{} {}\n", rows.len(), rows[0].len())
        } else {
            String::new()
        };
        let (body, spans) = paste(&rows, form);
        let (body, maze) = (size.clone() + &body, common::show(&rows));
        let read = |body: &str| {
            parse(applese::puzzle(), &format!("{before}{body}{after}")).map(|parsed| shown(&parsed))
        };
        if read(&body).as_ref() != Ok(&maze) {
            // A single column can be taken for a row, and a row of `~` for a fence.
            assert!(
                rows[0].len() == 1 || size.is_empty() && rows[0] == b"~~~",
                "{before}{body}{after}"
            );
            continue;
        }
        for edit in 0..24 {
            let mut damaged = body.clone();
            if edit % 4 == 0 {
                let at = spans.choose(&mut random).unwrap()[random.random_range(0..2)];
                damaged.insert_str(size.len() + at, WORDS.choose(&mut random).unwrap());
            } else {
                let at = random.random_range(0..body.len());
                let typo = *TYPOS.choose(&mut random).unwrap();
                // Losing a cell and gaining a blank line would be two edits.
                let removed = usize::from(typo != "\n" && random.random());
                damaged.replace_range(at..at + removed, typo);
            }
            tried += 1;
            match read(&damaged) {
                Err(_) => refused += 1,
                Ok(got) if got == maze || cells(&got) == cells(&damaged) => {}
                Ok(got) if rows[0].len() == 1 && got == cells(&maze) => {}
                Ok(got) => {
                    misread.push(format!("{:?} gave {got}", format!("{before}{damaged}{after}")));
                }
            }
        }
    }
    assert!(
        misread.is_empty(),
        "{} misread:\n{}",
        misread.len(),
        misread[..misread.len().min(40)].join("\n")
    );
    assert!(refused > tried / 3 && refused < tried * 9 / 10, "{refused} of {tried}");
}
