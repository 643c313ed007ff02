//! `--puzzle`, with learners' programs for the other judges.

use std::{fs, process::Command};

use serde_json::{Value, json};

use crate::{LEARNER, applese, check, said};

fn learner(id: &str, flags: &str, options: &str) -> (i32, String) {
    let program: Vec<&str> = [&LEARNER, id].into_iter().chain(flags.split_whitespace()).collect();
    let (status, out, _) = said(&mut check(&format!("--puzzle {id} {options}"), &program));
    (status, out)
}

fn report(id: &str, flags: &str) -> Value {
    serde_json::from_str(&learner(id, flags, "--json --tests 30").1).unwrap()
}

#[test]
fn a_mistake_is_named_with_a_link_that_compares_it() {
    for (id, flags, mistake) in [
        ("boj-2206", "flat order=rdlu", "flat-visited"),
        ("hdu-1242", "queue", "fifo"),
        ("luogu-p1825", "both-ends", "marks-both-ends"),
    ] {
        let json = report(id, flags);
        assert_eq!(json["suspects"], json!([mistake]), "{json}");
        assert!(json["link"].as_str().unwrap().contains(&format!("&algorithm={mistake}&")));
    }
}

#[test]
fn a_route_of_half_a_million_letters_is_no_flood() {
    let (status, out) = learner("cses-1193", "order=ldru", "--tests 35");
    assert_eq!(status, 0, "{out}");
}

#[test]
fn a_backwards_route_is_called_so() {
    let route = &report("cses-1193", "backwards")["route"];
    assert_eq!((&route["problem"], &route["backwards"]), (&json!("illegal-step"), &json!(true)));
    let (status, out) = learner("cses-1193", "backwards", "--tests 30 --lang zh");
    assert!(status == 1 && out.contains("正确答案：YES\n") && out.contains("倒过来"), "{out}");
}

#[test]
fn cases_that_fail_only_together_are_reported_and_saved_together() {
    let json = report("hdu-1242", "never-clears");
    assert_eq!([&json["case"], &json["cases"], &json["expected"]], [2, 2, 1]);
    assert_eq!(json["got"], "Poor ANGEL has to stay in the prison all his life.");
    let folder = tempfile::tempdir().unwrap();
    let mut command =
        check("--puzzle hdu-1242 --tests 2 --out .", &[&LEARNER, "hdu-1242", "never-clears"]);
    let (_, out, _) = said(command.current_dir(&folder));
    assert!(out.contains("Expected: 1\n          1\n") && out.contains("left over"), "{out}");
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!((json["maze"].as_str().unwrap(), "1\n1\n"), (&*read("1.in"), &*read("1.out")));
    assert!(learner("hdu-1429", "one-case", "--tests 2").1.contains("answers only 1 of 2"));
}

#[test]
fn a_pack_is_in_the_judges_format() {
    for id in ["hdu-1429", "lc-864"] {
        let folder = tempfile::tempdir().unwrap();
        let (status, out, _) = said(applese(&["--puzzle", id, "pack", "."]).current_dir(&folder));
        assert!(status == 0 && !out.contains("checker"), "{out}");
        assert_eq!(out.contains(" cases)"), id == "hdu-1429", "{out}");
        for number in 1..=50 {
            let path = |kind| folder.path().join(format!("{number}.{kind}"));
            let input = fs::File::open(path("in")).unwrap();
            let printed = said(Command::new(&*LEARNER).arg(id).stdin(input)).1;
            assert_eq!(printed, fs::read_to_string(path("out")).unwrap(), "{id} {number}");
        }
    }
}

#[test]
fn a_pack_with_routes_says_that_it_needs_a_checker() {
    let folder = tempfile::tempdir().unwrap();
    let file = "version = 1\nname = \"Walk\"\ninput.limits = { rows = [1, 9], columns = [1, 9] }
        output = { route = \"OK\" }\nrules = { start = \"S\", goal = \"G\", walls = \"#\" }\ntiles = { _ = {} }";
    fs::write(folder.path().join("walk.toml"), file).unwrap();
    let (_, out, err) = said(applese(&["pack", ".", "--puzzle=walk.toml"]).current_dir(&folder));
    assert!(out.contains("needs a checker"), "{out}{err}");
    assert_eq!(fs::read_to_string(folder.path().join("1.out")).unwrap(), "OK\n1\nR\n");
}
