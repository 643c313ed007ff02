//! What a report makes of a run.

use applese_maze::internal::{
    Grid, default_puzzle, find,
    judge::{
        Check, Ending, Occasion, Output, Place, Report, Run, Source, SourceLanguage, Subject,
        Verdict,
    },
};

use crate::{OPTIONS, drive, prints, right, suite, with_mistake};

fn report(maze: &str, source: Option<&Source>, program: impl FnMut(&Run) -> Output) -> Report {
    let grid = Grid::from_rows(default_puzzle(), maze).unwrap();
    let check = Check::on_maze(suite("applese"), grid, OPTIONS, Subject::default());
    let occasion = Occasion { place: Place::Page, test: None, seconds: 2.0, first_number: 1 };
    Report::new(&drive(check, OPTIONS, program), source, occasion).unwrap()
}

#[test]
fn a_users_maze_is_judged_as_it_is() {
    let passed = report("S@T/...", None, right);
    assert_eq!((passed.verdict, passed.remark), (Verdict::Passed, None));
    assert_eq!(passed.headline.zh, "在这个迷宫上答案正确。");
    let forced = report("S@T/###", None, |run| with_mistake("forced-switch", run));
    assert_eq!(forced.headline.en, "Wrong answer on this maze.");
    assert_eq!((&*forced.input, &*forced.expected), ("2 3\nS@T\n###\n", "2"));
    assert_eq!((&*forced.got.words().en, forced.suspects[0].id.id()), ("3", "forced-switch"));
    assert_eq!(forced.remark, None);
}

#[test]
fn silence_and_a_bad_status_are_called_what_they_are() {
    let silent = report("S.T", None, |_| prints(""));
    assert!(
        silent.headline.en.ends_with("It printed nothing. Print one integer to standard output.")
    );
    let returns_1 = report("S.T", None, |run| Output { ending: Ending::Exited(1), ..right(run) });
    assert!(returns_1.remark.unwrap().en.starts_with("The answer is right, but"));
}

#[test]
fn a_maze_past_the_limits_accuses_nothing() {
    let found =
        report(&format!("S@{}T", ".".repeat(100)), None, |run| with_mistake("forced-switch", run));
    assert!(found.suspects.is_empty() && found.remark.unwrap().en.contains("past the limits"));
}

#[test]
fn a_route_that_goes_astray_is_placed_as_the_rulers_count() {
    let grid = Grid::from_rows(find("cses-1193").unwrap(), "A#./..B").unwrap();
    let check = Check::on_maze(suite("cses-1193"), grid, OPTIONS, Subject::default());
    let diagnosis = drive(check, OPTIONS, |_: &Run| prints("YES\n3\nDRU"));
    for (first_number, place) in [(0, "row 1, column 1"), (1, "row 2, column 2")] {
        let occasion = Occasion { place: Place::Page, test: None, seconds: 2.0, first_number };
        let remark = Report::new(&diagnosis, None, occasion).unwrap().remark.unwrap();
        assert_eq!(remark.en, format!("Step 3 of the route, U from {place}, runs into a wall."));
    }
}

#[test]
fn stderr_is_shown_for_a_wrong_answer_without_the_trace() {
    let stderr = "@push 0 7 r=1\n@@ seen\n@peek 0 9 r=1\n@pop 0 9 r=1\n@cut\n";
    let found = report("S.T", None, |run| Output {
        stderr: stderr.into(),
        ..prints(&run.input.len().to_string())
    });
    assert_eq!(found.stderr, "@@ seen");
    assert!(found.remark.unwrap().en.contains("unknown"));
}

#[test]
fn a_crash_names_the_innermost_line_of_the_learners_own() {
    let python = "Traceback (most recent call last):
  File \"/tmp/x/run.py\", line 1, in <module>
  File \"main.py\", line 90, in <module>
  File \"main.py\", line 2, in solve
  File \"main.py\", line 3, in push
    q.put(s)
  File \"/usr/lib/python3.11/queue.py\", line 1, in put
TypeError: no order";
    let java = "Exception in thread \"main\" java.lang.StringIndexOutOfBoundsException: index 3
\tat java.base/java.lang.String.charAt(String.java:1)
\tat Main.search(Main.java:3)\r
\tat Main.main(Main.java:2)";
    let sanitizer = "==1==ERROR: AddressSanitizer: global-buffer-overflow on address 0x1
    #0 0x5 in push /usr/include/c++/12/bits/stl_queue.h:1
    #1 0x5 in main /home/a.cpp:3";
    let text = "one\r\ntwo\r\n\tthree\r\n".into();
    let source = Source { language: SourceLanguage::Cpp, text };
    for (stderr, expected) in [
        (
            r"C:\a.cpp:3:9: runtime error: index 5 out of bounds for type 'int[5]'",
            Some(("overrun", "index 5")),
        ),
        (sanitizer, Some(("overrun", "global-buffer-overflow"))),
        (python, Some(("exception", "TypeError: no order"))),
        (java, Some(("exception", "index 3"))),
        ("main.cpp:90:1: runtime error: index 5 out of bounds for type 'int[5]'", None),
        ("Segmentation fault", None),
    ] {
        let crash = Output { ending: Ending::Exited(1), stderr: stderr.into(), ..prints("") };
        let program = |run: &Run| if run.id == 0 { crash.clone() } else { right(run) };
        let Report { fault, remark, .. } = report("S.T", Some(&source), program);
        assert_eq!(
            (fault.is_some(), remark.is_none()),
            (expected.is_some(), expected.is_some()),
            "{stderr}"
        );
        if let Some((fault, (kind, message))) = fault.zip(expected) {
            assert_eq!((fault.kind, fault.step, fault.line), (kind, None, Some(3)), "{stderr}");
            assert!(fault.code.unwrap() == "three" && fault.words.zh.contains(message), "{stderr}");
        }
    }
}
