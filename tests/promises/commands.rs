//! What scripts rely on: flags, exit statuses, files written, and output that is not prose.

use std::{fs, mem::discriminant};

use assert_cmd::Command;
use serde::Deserialize;
use serde_json::Value;

use crate::common::programs::{LEARNER, SOLVER, UNRULY};

/// A better check may find another maze, so these keep only their types.
const FINDINGS: [&str; 8] = ["tests", "maze", "expected", "got", "link", "steps", "row", "column"];

#[derive(Deserialize)]
struct Recorded {
    line: String,
    /// It is also in the files `maze.txt` and `sol.py`.
    #[serde(default)]
    stdin: String,
    status: i32,
    stdout: Option<String>,
    json: Option<Value>,
    #[serde(default)]
    writes: Vec<String>,
}

/// An object may gain keys, and some lists ids.
fn has_all(now: &Value, then: &Value, loose: &[&str]) -> bool {
    let keeps = |key: &str, now: &Value, then: &Value| match (now, then) {
        (Value::Array(now), Value::Array(then)) if matches!(key, "algorithms" | "hints") => {
            then.iter().all(|id| now.contains(id))
        }
        _ if loose.contains(&key) => discriminant(now) == discriminant(then),
        _ => has_all(now, then, loose),
    };
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| keeps(key, now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|it| has_all(it.0, it.1, loose))
        }
        _ => now == then,
    }
}

fn replay(fixture: &str) {
    for recorded in fixture.lines().map(serde_json::from_str) {
        let Recorded { line, stdin, status, stdout, json, writes } = recorded.unwrap();
        let folder = tempfile::tempdir().unwrap();
        for name in ["maze.txt", "sol.py"] {
            fs::write(folder.path().join(name), &stdin).unwrap();
        }
        let words = line.split_whitespace().map(|word| match word {
            "SOLVER" => &*SOLVER,
            "LEARNER" => &*LEARNER,
            "UNRULY" => &*UNRULY,
            _ => word,
        });
        let mut command = Command::new(env!("CARGO_BIN_EXE_applese"));
        let ran = command.args(words).current_dir(&folder).write_stdin(stdin).output().unwrap();
        let [out, err] = [ran.stdout, ran.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(ran.status.code(), Some(status), "{line}: {err}");
        assert!(stdout.is_none_or(|stdout| stdout == out), "{line}: {out}");
        let loose = if line.contains("check") { &FINDINGS[..] } else { &[] };
        let fits = |then| has_all(&serde_json::from_str(&out).unwrap(), &then, loose);
        assert!(json.is_none_or(fits), "{line}: {out}");
        assert!(writes.iter().all(|name| folder.path().join(name).is_file()), "{line}");
    }
}

#[test]
fn the_releases_commands_do_what_they_did() {
    replay(include_str!("../fixtures/release/commands.jsonl"));
}

#[test]
fn so_do_those_for_puzzles_orders_and_faults() {
    replay(include_str!("../fixtures/commands-version-2.jsonl"));
}
