//! What `--out` and `pack` write, and what they leave alone.

use std::fs;

use crate::{answer, applese, check, common::plain, rows_in, said, solver};

#[test]
fn a_failure_is_saved_only_on_request_and_over_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let run = |options, flags| said(check(options, &solver(flags)).current_dir(&folder));
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    run("", "swapped-size");
    run("--out failed --tests 2", "");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    run("--out failed", "swapped-size");
    run("--out failed", "heap plus-two forced");
    let files = ["failed/1.in", "failed/1.out", "failed/2.in", "failed/2.out"];
    assert_eq!(files.map(read), ["1 2\nST\n", "1\n", "1 3\nS@T\n", "2\n"]);
    let (status, out, err) = run("--out failed/1.in", "swapped-size");
    assert!(status == 1 && out.contains("ST") && err.contains("Cannot save"), "{err}");
}

#[test]
fn a_pack_has_the_right_answers_and_catches_what_it_says() {
    let folder = tempfile::tempdir().unwrap();
    let (status, out, _) = said(applese(&["pack", "data"]).current_dir(&folder));
    assert_eq!((status, fs::read_dir(folder.path().join("data")).unwrap().count()), (0, 100));
    let mistakes = plain::MISTAKES;
    for (number, line) in (1..=50).zip(out.lines().skip(1)) {
        let read =
            |kind| fs::read_to_string(folder.path().join(format!("data/{number}.{kind}"))).unwrap();
        let rows = rows_in(&read("in"));
        let right = answer(&rows);
        assert_eq!(read("out"), format!("{right}\n"));
        for mistake in mistakes.iter().filter(|_| rows.concat().len() < 1000) {
            let got = plain::mistaken(&rows, mistake, plain::USUAL_ORDER).map_or(-1, i64::from);
            assert_eq!(line.contains(mistake), got != right, "{mistake}: {line}");
        }
    }
    assert!(mistakes.iter().all(|mistake| out.contains(mistake)), "{out}");
}

#[test]
fn pack_writes_nothing_if_one_file_is_in_the_way_unless_forced() {
    let folder = tempfile::tempdir().unwrap();
    let last = folder.path().join("50.out");
    fs::write(&last, "mine").unwrap();
    let (status, _, err) = said(applese(&["pack"]).arg(folder.path()));
    assert!(status == 2 && err.contains("50.out") && err.contains("--force"), "{err}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(&last).unwrap(), "mine");
    assert_eq!(said(applese(&["pack", "--force"]).arg(folder.path())).0, 0);
    assert_ne!(fs::read_to_string(&last).unwrap(), "mine");
}
