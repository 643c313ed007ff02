//! Each hint is given to a program with its symptom, and not to those that only look like it.

use applese_maze::internal::judge::{
    Check, Diagnosis, Ending, Options, Output, Run, Source, SourceLanguage, Subject,
};

use crate::{
    OPTIONS, area, common::plain, drive, learner, prints, right, rows, suite, times_out,
    with_mistake,
};

const LARGE: Options = Options { tests: 60, shrink_seconds: 0.3, ..OPTIONS };
const PAGE: Options = Options { tests: 14, ..Options::PAGE };

/// A program that reads its input, and so waits if there is none.
fn reading(program: impl Fn(&Run) -> Output) -> impl Fn(&Run) -> Output {
    move |run| if run.withholds_input { times_out() } else { program(run) }
}

fn found(
    id: &str,
    options: Options,
    subject: Subject,
    program: impl FnMut(&Run) -> Output,
) -> Diagnosis {
    drive(Check::new(suite(id), options, subject), options, program).expect("it is wrong").diagnosis
}

fn id_of(diagnosis: &Diagnosis) -> String {
    diagnosis.hints.iter().map(|hint| hint.id).collect()
}

fn hint(program: impl Fn(&Run) -> Output) -> String {
    id_of(&found("applese", OPTIONS, Subject::default(), reading(program)))
}

/// The hint's id and English words, when large mazes are tried too.
fn large(program: impl Fn(&Run) -> Output) -> String {
    let hints = found("applese", LARGE, Subject::default(), reading(program)).hints;
    hints.iter().map(|hint| [hint.id, ": ", &hint.words.en].concat()).collect()
}

fn crashes(stderr: &str) -> Output {
    Output { ending: Ending::Exited(1), stderr: stderr.into(), ..prints("") }
}

fn solved(maze: &[Vec<u8>], mistake: &str) -> Output {
    let has = |symbol| maze.concat().contains(&symbol);
    let time = (has(b'S') && has(b'T'))
        .then(|| plain::mistaken(&maze.to_vec(), mistake, plain::USUAL_ORDER));
    prints(&format!("{}\n", time.flatten().map_or(-1, i64::from)))
}

#[test]
fn ignoring_the_input_is_told_from_never_finding_a_route() {
    let deaf = found("applese", OPTIONS, Subject::command(&["./a.out"]), |_| prints("-1"));
    assert!(id_of(&deaf) == "ignores-input" && deaf.hints[0].words.zh.contains("freopen"));
    let missing = |_: &Run| crashes("FileNotFoundError: [Errno 2] No such file or directory");
    let python =
        found("applese", OPTIONS, Subject::command(&[r"C:\Py\python3.12.exe", "s"]), missing);
    assert!(id_of(&python) == "ignores-input" && python.hints[0].words.en.contains("sys.stdin"));
    assert_eq!(hint(|_| prints("-1")), "");
}

#[test]
fn in_the_page_the_source_must_show_why_the_input_is_ignored() {
    for (line, expected) in [
        ("freopen(\"in.txt\", \"r\", stdin);", "ignores-input"),
        ("// freopen(\"in.txt\", \"r\", stdin);", ""),
        ("/*\nfreopen(\"in.txt\", \"r\", stdin);\n*/", ""),
        ("#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif", ""),
        ("if (fopen(\"in.txt\", \"r\"))\nfreopen(\"in.txt\", \"r\", stdin);", ""),
        ("freopen(\"log.txt\", \"w\", stderr);", ""),
    ] {
        let text = format!("int main() {{\n{line}\nscanf(\"%d\", &n);\n}}");
        let subject = Subject::built(Source { language: SourceLanguage::Cpp, text }, false);
        assert_eq!(id_of(&found("applese", PAGE, subject, |_| prints("-1"))), expected, "{line}");
    }
}

#[test]
fn a_program_that_never_started_is_told_from_one_that_fails_on_reading() {
    let never =
        |output: Output| id_of(&found("applese", OPTIONS, Subject::default(), |_| output.clone()));
    for stderr in [
        "Error: Could not find or load main class Main\nCaused by: java.lang.ClassNotFoundException",
        "ModuleNotFoundError: No module named 'numpy'",
        "  File \"a.py\", line 3\nSyntaxError: invalid syntax",
        "NameError: name 'sys' is not defined",
    ] {
        assert_eq!(never(crashes(stderr)), "never-started", "{stderr}");
    }
    let no_dll = Output { ending: Ending::Exited(0xC000_0135_u32 as i32), ..prints("") };
    assert_eq!(never(no_dll), "never-started");
    assert_eq!(hint(|_| crashes("ValueError: invalid literal for int()")), "");
    assert_eq!(hint(|_| crashes("  File \"<string>\", line 1\nSyntaxError: invalid syntax")), "");
    assert_eq!(hint(|run| if area(run) > 9 { crashes("ImportError") } else { right(run) }), "");
}

#[test]
fn not_stopping_at_the_end_is_told_from_a_search_that_never_ends() {
    let answers =
        |run: &Run| learner::run("hdu-1242", &[], run.input.trim_end_matches("0 0 0\nend\n"));
    let hint = |program: &dyn Fn(&Run) -> Output| {
        id_of(&found("hdu-1242", OPTIONS, Subject::default(), reading(program)))
    };
    let flood = |text: String| Output { ending: Ending::Flooded, ..prints(&text) };
    assert_eq!(hint(&|run| flood(answers(run) + "7\n7\n")), "never-ends");
    assert_eq!(hint(&|run| Output { stdout: answers(run), ..crashes("EOFError") }), "never-ends");
    let awaits_zeros =
        |run: &Run| if run.input.ends_with("end\n") { prints(&answers(run)) } else { times_out() };
    assert_eq!(hint(&awaits_zeros), "never-ends");
    let first_for_ever =
        |run: &Run| flood(answers(run).split_inclusive('\n').next().unwrap().repeat(9));
    assert_eq!(hint(&first_for_ever), "");
    assert_eq!(hint(&|_| times_out()), "");
    assert_eq!(hint(&|run| Output { stdout: answers(run), ..crashes("") }), "");
}

#[test]
fn an_answer_among_other_output_is_told_from_a_number_that_is_there_by_chance() {
    for pattern in ["at 1 2\n5\n{}", "{}done\n", "n m?\n{}bye", "答案：{}", "Case #1: {}", "{}-1\n"]
    {
        let program = |run: &Run| prints(&pattern.replace("{}", &right(run).stdout));
        assert_eq!(hint(program), "debug-output", "{pattern}");
    }
    let every_time = (0..30).map(|time| time.to_string() + "\n").collect::<String>();
    assert_eq!(hint(|_| prints(&every_time)), "");
    assert_eq!(hint(|run| prints(&format!("cells\n{}", area(run).abs_diff(7)))), "");
}

#[test]
fn silence_for_no_route_is_told_from_other_silence() {
    let silent = |output: Output| prints(&output.stdout.replace("-1\n", ""));
    assert_eq!(hint(|run| silent(right(run))), "silent-no-route");
    assert_eq!(hint(|run| silent(with_mistake("flat-visited", run))), "silent-no-route");
    assert_eq!(hint(|_| prints("")), "");
    assert_eq!(hint(|run| if run.input.contains('@') { prints("") } else { right(run) }), "");
}

#[test]
fn the_break_after_the_header_may_be_taken_for_a_cell_too() {
    let by_character = |run: &Run| {
        let header = run.input.find(|it: char| it != ' ' && !it.is_ascii_digit()).unwrap();
        let (header, cells) = run.input.split_at(header);
        let size: Vec<usize> = header.split(' ').map(|it| it.parse().unwrap()).collect();
        let cells = cells.replace('\n', ".").into_bytes();
        let rows: Vec<_> = cells.chunks(size[1]).take(size[0]).map(<[u8]>::to_vec).collect();
        solved(&rows, "none")
    };
    let text = "scanf(\"%d%d\", &n, &m); scanf(\"%c\", &g[r][c]);".into();
    let subject = Subject::built(Source { language: SourceLanguage::C, text }, false);
    assert_eq!(id_of(&found("applese", PAGE, subject, by_character)), "rows");
}

#[test]
fn reading_rows_wrongly_is_told_from_a_wrong_search_that_needs_two_rows() {
    let by_character = |run: &Run| {
        let (header, cells) = run.input.split_once('\n').unwrap();
        let size: Vec<usize> = header.split(' ').map(|it| it.parse().unwrap()).collect();
        let cells = cells.replace('\n', ".").into_bytes();
        solved(&cells.chunks(size[1]).take(size[0]).map(<[u8]>::to_vec).collect::<Vec<_>>(), "none")
    };
    assert!(large(by_character).starts_with("rows: The program takes the line break"));
    assert!(
        large(|run| solved(&rows(run)[..1], "none")).starts_with("rows: The program fails only")
    );
    let never_leaves_its_row = |run: &Run| {
        solved(&rows(run).into_iter().filter(|row| row.contains(&b'S')).collect::<Vec<_>>(), "none")
    };
    assert_eq!(hint(never_leaves_its_row), "");
    for mistake in plain::MISTAKES {
        assert_eq!(hint(|run| with_mistake(mistake, run)), "", "{mistake}");
    }
}

#[test]
fn a_limit_of_size_is_found_and_named() {
    let limited = |is_past: fn(&Run) -> bool| {
        large(|run| if is_past(run) { prints("0") } else { right(run) })
    };
    let said = limited(|run| rows(run).len() > 50);
    assert!(said.starts_with("size") && said.contains("50 rows, and fails one of 51"), "{said}");
    let said = limited(|run| rows(run)[0].len() > 19);
    assert!(said.contains("19 columns, and fails one of 20"), "{said}");
    let said = limited(|run| area(run) > 400);
    assert!(said.contains("20×20, and fails one of 21×21"), "{said}");
    let said = limited(|run| right(run).stdout.trim().len() > 3);
    assert!(said.contains("length of route"), "{said}");
    // Wrong searches, which need some room to go wrong.
    assert_eq!(limited(|run| rows(run).len() > 2 && rows(run)[0].len() > 2), "");
    assert_eq!(limited(|run| run.input.matches('@').count() > 20), "");
}

#[test]
fn a_stack_overflow_is_named_only_where_something_says_so() {
    let deep =
        |output: Output| large(|run| if area(run) > 900 { output.clone() } else { right(run) });
    let aborted = |cause: &str| Output { ending: Ending::Aborted(cause.into()), ..prints("") };
    assert!(deep(aborted("stack overflow")).contains("as deep as there are states"));
    assert!(deep(crashes("RecursionError: maximum recursion depth")).starts_with("stack-overflow"));
    assert!(large(|_| crashes("java.lang.StackOverflowError")).contains("never ends"));
    assert!(deep(aborted("signal: 11 (SIGSEGV)")).starts_with("size"));
}

#[test]
fn a_slow_start_is_told_from_a_slow_search() {
    let taking = |seconds: fn(&Run) -> f64| {
        hint(|run| match seconds(run) {
            seconds if seconds < run.own_seconds.unwrap_or(2.0) => Output { seconds, ..right(run) },
            _ => times_out(),
        })
    };
    assert_eq!(taking(|_| 3.0), "slow-start");
    assert_eq!(taking(|run| 1.8 + area(run) as f64 / 100.0), "slow-start");
    assert_eq!(taking(|run| area(run) as f64 / 10.0), "");
    assert_eq!(taking(|_| f64::INFINITY), "");
}

#[test]
fn two_mistakes_at_once_are_both_named() {
    let swapped = |run: &Run| -> Vec<Vec<u8>> {
        let other = |symbol| match symbol {
            b'w' => b'~',
            b'~' => b'w',
            same => same,
        };
        rows(run).into_iter().map(|row| row.into_iter().map(other).collect()).collect()
    };
    for mistake in ["fifo", "free-switch", "water-target"] {
        let said = large(|run| solved(&swapped(run), mistake));
        let names = ["two-mistakes", "\nswapped-terrain: ", &format!("\n{mistake}: ")];
        assert!(names.iter().all(|name| said.contains(name)), "{mistake}: {said}");
    }
    let program =
        |run: &Run| prints(&learner::run("lc-1091", &["four", "walled-start"], &run.input));
    assert_eq!(id_of(&found("lc-1091", OPTIONS, Subject::default(), program)), "two-mistakes");
    assert_eq!(hint(|run| prints(&solved(&swapped(run), "fifo").stdout.replace('4', "5"))), "");
}

#[test]
fn what_one_case_leaves_for_the_next_is_a_hint() {
    let program = |run: &Run| prints(&learner::run("hdu-1242", &["never-clears"], &run.input));
    assert_eq!(id_of(&found("hdu-1242", OPTIONS, Subject::default(), program)), "between-cases");
}

#[test]
fn the_page_waits_for_few_timeouts() {
    for (least_area, most_seconds) in [(0, 9.5), (3, 6.1)] {
        let mut waited = 0.0;
        found("applese", PAGE, Subject::default(), |run| {
            let seconds = run.own_seconds.unwrap_or(2.0);
            let output =
                if area(run) < least_area { right(run) } else { Output { seconds, ..times_out() } };
            waited += output.seconds;
            output
        });
        assert!(waited <= most_seconds, "{waited}");
    }
}
