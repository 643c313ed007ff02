//! `applese check` and `applese pack`, run on the programs in `tests/programs`.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/mod.rs"]
mod common;
mod files;
mod judges;
mod pins;
mod processes;
mod sources;
mod verdicts;

use std::process::{Command, Output};

use common::programs::{LEARNER, SOLVER, UNRULY};
use serde_json::Value;

fn applese(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_applese"));
    command.args(["--lang", "en"]).args(arguments);
    command
}

/// Unless the options set one, the time limit is too long for a busy machine to matter.
fn check(options: &str, program: &[&str]) -> Command {
    let mut command = applese(&["check"]);
    if !options.contains("--time-limit") {
        command.args(["--time-limit", "60"]);
    }
    command.args(options.split_whitespace()).arg("--").args(program);
    command
}

fn solver(flags: &str) -> Vec<&str> {
    [SOLVER.as_str()].into_iter().chain(flags.split_whitespace()).collect()
}

/// The exit status, stdout and stderr.
fn said(command: &mut Command) -> (i32, String, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.code().unwrap(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

/// Also checks what holds for every report.
fn report(options: &str, program: &[&str]) -> Value {
    let (status, out, err) = said(&mut check(&format!("--json {options}"), program));
    let report: Value = serde_json::from_str(&out).expect(&err);
    let keys =
        ["expected", "fault", "got", "hints", "link", "maze", "suspects", "tests", "verdict"];
    assert!(report.as_object().unwrap().keys().eq(keys), "{report}");
    assert_eq!(status, i32::from(report["verdict"] != "passed"));
    if status == 1 {
        assert_eq!(report["expected"], answer(&maze(&report)), "{report}");
        assert_ne!(report["expected"], report["got"]);
    }
    report
}

fn rows_in(text: &str) -> common::Rows {
    let rows: common::Rows = text.lines().skip(1).map(|row| row.bytes().collect()).collect();
    assert!(common::text(&rows) == text && rows.len() <= 100 && rows[0].len() <= 100, "{text}");
    rows
}

fn maze(report: &Value) -> common::Rows {
    rows_in(report["maze"].as_str().unwrap())
}

/// `common::oracle` takes seconds on the longest corridors.
fn answer(rows: &common::Rows) -> i64 {
    common::plain::mistaken(rows, "none", common::plain::USUAL_ORDER).map_or(-1, i64::from)
}
