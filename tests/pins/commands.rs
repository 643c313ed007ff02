//! What the command line prints.

use std::fs;

use assert_cmd::Command;

use crate::{
    common::{
        SAMPLE,
        pins::{assert_pinned, digest},
        rows, text,
    },
    traces::ALGORITHMS,
};

/// Runs in an empty folder, and also tells what it left there.
fn transcript(arguments: &str, input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_applese"));
    command.args(arguments.split_whitespace()).current_dir(&folder).write_stdin(input);
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let out = if out.len() > 4000 { digest(out) + "\n" } else { out };
    let mut files: Vec<_> =
        fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    let written: Vec<u8> = files.iter().flat_map(|file| fs::read(file).unwrap()).collect();
    let files =
        if files.is_empty() { String::new() } else { format!(", wrote {}", digest(written)) };
    format!("$ applese {arguments}\n{out}{err}(exit {}{files})", output.status.code().unwrap())
}

#[test]
fn answers_routes_links_and_test_sets() {
    let (sample, closed) = (text(&rows(SAMPLE)), text(&rows("S.w/~#T")));
    let mut lines = Vec::new();
    for language in ["--lang en", "--lang zh"] {
        for command in ["", "solve", "link", "link --page https://example.org/", "--from 1,1"] {
            let arguments = format!("{command} {language}");
            lines.extend([&sample, &closed].map(|maze| transcript(&arguments, maze)));
        }
        for id in ALGORITHMS.split(' ') {
            lines.push(transcript(&format!("solve --algorithm {id} {language}"), &sample));
        }
        lines.push(transcript(&format!("pack . {language}"), ""));
    }
    for id in ALGORITHMS.split(' ') {
        lines.push(transcript(&format!("solve --json --algorithm {id}"), &sample));
    }
    for style in ["mixed", "corridors", "caves", "bands"] {
        for options in ["--rows 6", "--rows 90 --columns 120 --density 95 --solvable --seed 9"] {
            lines.push(transcript(&format!("generate --style {style} {options}"), ""));
        }
    }
    assert_pinned("commands.txt", &lines);
}
