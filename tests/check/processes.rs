//! Programs that crash, hang, flood, leave children or won't start.

use crate::{SOLVER, UNRULY, check, report, said};

#[test]
fn output_that_is_not_one_integer_is_bad_and_is_shown_escaped() {
    for text in ["", "18 18", "18.0", "+18", "answer: 18"] {
        let report = report("", &[&UNRULY, &format!("print={text}")]);
        assert_eq!((&report["verdict"], &report["got"]), (&"bad-output".into(), &text.into()));
    }
    let (_, out, _) = said(&mut check("", &[&UNRULY, "print=\x1b[2J答\r\u{202e}"]));
    assert!(out.contains(r#""\u{1b}[2J答\r\u{202e}""#), "{out}");
}

#[test]
fn a_flood_is_cut_off() {
    let flood = report("", &[&UNRULY, "flood"]);
    assert_eq!((&flood["verdict"], &flood["got"]), (&"bad-output".into(), &"7".repeat(200).into()));
    assert_eq!(report("--tests 3", &[&UNRULY, "chatter", "--", &SOLVER])["verdict"], "passed");
}

#[test]
fn a_crash_shows_the_status_and_the_end_of_stderr() {
    let program = [&UNRULY, "print=18\n", "chatter", "complain=last \x07words", "exit=3"];
    let (status, out, _) = said(&mut check("--shrink-time 0", &program));
    assert!(status == 1 && out.starts_with("crash on test 1 ") && out.len() < 8000, "{out}");
    assert!(out.contains("Exit status: 3") && out.contains(r"last \u{7}words"), "{out}");
    let summary = "complain=SUMMARY: AddressSanitizer: overflow";
    let (_, out, _) =
        said(&mut check("--shrink-time 0", &[&UNRULY, summary, "complain=dump", "abort"]));
    assert!(out.contains("AddressSanitizer: overflow") && !out.contains("  dump"), "{out}");
    assert!(out.starts_with("crash") && (out.contains("SIGABRT") || cfg!(windows)), "{out}");
}

#[test]
fn a_program_that_fails_at_random_is_said_to() {
    let run = |options: &str| {
        let folder = tempfile::tempdir().unwrap();
        let act = format!("flaky={}", folder.path().join("runs").display());
        said(&mut check(&format!("--tests 1 {options}"), &[&UNRULY, &act, "--", &SOLVER]))
    };
    let (status, out, _) = run("");
    assert!(status == 1 && out.contains("fails at random") && !out.contains("smallest"), "{out}");
    assert!(run("--lang zh").1.contains("不是每次都错"));
    let (_, out, err) = run("--json");
    let report: serde_json::Value = serde_json::from_str(&out).unwrap();
    let count = |key: &str| report["flaky"][key].as_u64().unwrap();
    assert!(report["verdict"] == "crash" && count("failures") < count("runs"), "{report}");
    assert!(err.contains("fails at random"), "{err}");
}

#[test]
fn a_sanitizers_report_fails_a_program_that_exits_with_0() {
    let complaint = "complain=a.cpp:7:9: runtime error: index 4 out of bounds";
    let (status, out, _) = said(&mut check("", &[&UNRULY, complaint, "--", &SOLVER]));
    assert!(status == 1 && out.starts_with("crash") && out.contains("a.cpp:7:9"), "{out}");
    assert!(out.contains("undefined behaviour") && !out.contains("Exit status"), "{out}");
}

#[test]
fn a_real_sanitizers_report_is_not_buried_by_debugging_output() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("overrun.exe");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/overrun.c");
    let mut gcc = std::process::Command::new("gcc");
    if !gcc
        .args(["-fsanitize=undefined", source, "-o"])
        .arg(&program)
        .status()
        .is_ok_and(|status| status.success())
    {
        return eprintln!("skipped: there is no gcc with -fsanitize=undefined");
    }
    let (status, out, _) = said(&mut check("--tests 1", &[program.to_str().unwrap()]));
    assert!(status == 1 && out.contains("index 4 out of bounds"), "{out}");
}

#[test]
fn a_program_that_neither_reads_nor_ends_times_out() {
    let report = report("--time-limit 0.05", &[&UNRULY, "hang"]);
    assert_eq!((&report["verdict"], &report["tests"]), (&"timeout".into(), &1.into()));
    assert_eq!(crate::maze(&report).concat().len(), 2);
}

#[test]
fn a_timeout_that_does_not_happen_again_alone_is_forgiven() {
    let folder = tempfile::tempdir().unwrap();
    let act = format!("cold-start={}", folder.path().join("warm").display());
    assert_eq!(
        report("--time-limit 3 --tests 5", &[&UNRULY, &act, "--", &SOLVER])["verdict"],
        "passed"
    );
}

#[test]
fn a_command_that_cannot_run_is_status_2_with_a_hint() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["notes", "sol.cpp", "sol.py"] {
        std::fs::write(folder.path().join(name), "").unwrap();
    }
    let mut cases = vec![
        ("no-such-program", "on the PATH"),
        ("python3 sol.py", "No shell"),
        ("./sol.cpp", "applese check ./sol.cpp"),
        ("./sol.py", "applese check ./sol.py"),
        ("sol.js", "applese check -- node sol.js"),
        ("sol.txt", "Only a file named .c"),
    ];
    if cfg!(unix) {
        cases.extend([("notes", "-- ./notes"), ("./notes", "chmod +x")]);
    }
    for (command, hint) in cases {
        let (status, out, err) = said(check("--json", &[command]).current_dir(&folder));
        assert!(status == 2 && out.is_empty() && err.contains(hint), "{command}: {err}");
    }
}

#[cfg(target_os = "linux")]
mod survivors {
    use std::{fs, path::Path, process::Command, thread, time::Duration};

    use super::*;

    /// Each process has put a file named by its id into the folder.
    fn assert_all_gone(folder: &Path, at_least: usize) {
        let ids: Vec<_> =
            fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name()).collect();
        assert!(ids.len() >= at_least);
        for id in ids {
            let program = fs::read_link(Path::new("/proc").join(&id).join("exe"));
            assert_ne!(program.ok(), fs::canonicalize(&*UNRULY).ok(), "{} lives", id.display());
        }
    }

    #[test]
    fn children_that_hold_the_pipes_neither_delay_a_pass_nor_outlive_it() {
        let folder = tempfile::tempdir().unwrap();
        let [leave, escape] =
            ["leave", "escape"].map(|act| format!("{act}={}", folder.path().display()));
        assert_eq!(
            report("--tests 40", &[&UNRULY, &leave, &escape, "--", &SOLVER])["verdict"],
            "passed"
        );
        assert_all_gone(folder.path(), 80);
    }

    #[test]
    fn a_signal_ends_everything() {
        for signal in ["INT", "TERM", "HUP"] {
            let folder = tempfile::tempdir().unwrap();
            let [leave, escape, sign] =
                ["leave", "escape", "sign"].map(|act| format!("{act}={}", folder.path().display()));
            let mut checker =
                check("--tests 1", &[&UNRULY, &leave, &escape, &sign, "hang"]).spawn().unwrap();
            while fs::read_dir(&folder).unwrap().count() < 3 {
                assert_eq!(checker.try_wait().unwrap(), None);
                thread::sleep(Duration::from_millis(10));
            }
            // Not every system has `kill` outside its shell.
            let mut kill = Command::new("sh");
            kill.args(["-c", r#"kill -s "$0" "$1""#, signal, &checker.id().to_string()])
                .status()
                .unwrap();
            assert_eq!(checker.wait().unwrap().code(), Some(130));
            assert_all_gone(folder.path(), 3);
        }
    }
}
