//! `applese check FILE`, and the traces of the programs that it builds.

use std::{fs, path::Path, process::Command};

use applese_maze::internal::{
    default_puzzle,
    judge::{Source, SourceLanguage},
};
use serde_json::Value;

use super::{applese, said};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

fn lacks(tool: &str) -> bool {
    let lacks = Command::new(tool).arg("--version").output().is_err();
    if lacks {
        eprintln!("skipped: there is no {tool}");
    }
    lacks
}

/// Checks a file with these contents, and sees that nothing is left beside it or in the temporary folder.
fn check_file(name: &str, contents: &[u8], options: &str) -> (i32, String, String) {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("我的 作业");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join(name), contents).unwrap();
    let mut command = applese(&["check", name, "--time-limit", "60", "--shrink-time", "0"]);
    command.args(options.split_whitespace()).current_dir(&folder);
    let result = said(command.envs(["TMPDIR", "TMP"].map(|name| (name, &folder))));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    result
}

fn assert_passes(name: &str, text: &str, options: &str) {
    let (status, out, err) = check_file(name, text.as_bytes(), options);
    assert!(status == 0 && out.starts_with("passed"), "{text}\n{out}{err}");
}

fn traced_files(source: &Source) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in source.files(default_puzzle(), true) {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// Runs the commands on the traced files, and compares the trace with the file's comments.
fn assert_traces(name: &str, commands: &[&str]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/traced").join(name);
    let (language, text) =
        (SourceLanguage::of_file(name).unwrap(), fs::read_to_string(path).unwrap());
    let mut expected = Vec::new();
    for (number, line) in (1..).zip(text.lines()).skip(2) {
        for event in line.split(" @").skip(1) {
            let words: Vec<_> = event.splitn(3, ' ').collect();
            expected.push(format!("@{} {} {number} {}", words[0], words[1], words[2]));
        }
    }
    let folder = traced_files(&Source { language, text });
    let run = |command: &str, trace: &str| {
        let (program, arguments) = command.split_once(' ').unwrap_or((command, ""));
        let program =
            program.strip_prefix("./").map_or(program.into(), |it| folder.path().join(it));
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).env("APPLESE_TRACE", trace);
        let (status, _, err) = said(command.current_dir(&folder));
        assert_eq!(status, 0, "{err}");
        err
    };
    let last = commands.iter().map(|command| run(command, "1")).reduce(|_, next| next).unwrap();
    let trace: Vec<_> = last.lines().collect();
    assert_eq!(trace.len(), expected.len(), "{last}");
    let mut hashes = Vec::new();
    for (line, expected) in trace.into_iter().zip(&expected) {
        match expected.strip_suffix("HASH") {
            Some(start) => hashes.push(line.strip_prefix(start).expect(line)),
            None => assert_eq!(line, expected),
        }
    }
    assert!(hashes.windows(2).all(|pair| pair[0] == pair[1]), "{hashes:?}");
    assert_eq!(run(commands[commands.len() - 1], ""), "");
}

#[test]
fn cpp_containers_are_traced() {
    if !lacks("g++") {
        let compile = "g++ -std=c++11 -include applese.h main.cpp -o main.exe";
        assert_traces("containers.cpp", &[compile, "./main.exe"]);
    }
}

#[test]
fn python_containers_are_traced() {
    if !lacks(PYTHON) {
        assert_traces("containers.py", &[&format!("{PYTHON} run.py")]);
    }
}

#[test]
fn java_containers_are_traced() {
    if !lacks("javac") {
        let compile = "javac Containers.java AppleseTrace.java";
        assert_traces("Containers.java", &[compile, "java Containers"]);
    }
}

#[test]
fn a_java_class_may_be_called_after_the_puzzle() {
    let text = "public class Applese { Object queue = new ArrayDeque<Integer>(); }";
    let source = Source { language: SourceLanguage::Java, text: text.into() };
    let names: Vec<_> = source.files(default_puzzle(), true).into_iter().map(|it| it.0).collect();
    assert_eq!(names, ["Applese.java", "AppleseTrace.java"]);
}

#[test]
fn only_a_whole_package_line_is_taken_out() {
    let class = "class Main { Object 队列 = new ArrayDeque<Integer>(); }";
    for (head, kept) in [
        ("// 作业\npackage week\n.one;\n", "// 作业\n\n\n"),
        ("package week.one\n", "package week.one\n"),
        ("package week\nimport java.util.List;\n", "package week\nimport java.util.List;\n"),
    ] {
        let source = Source { language: SourceLanguage::Java, text: format!("{head}{class}") };
        let traced = class.replace("new ", "new AppleseTrace.");
        assert_eq!(source.files(default_puzzle(), true)[0].1, format!("{kept}{traced}"));
    }
}

// The first test is the sample, whose answer is 18.
#[test]
fn a_file_is_built_as_at_a_judge_in_any_encoding() {
    if lacks("gcc") || lacks("g++") {
        return;
    }
    let deep = "#include <stdio.h>\r\n// 深度优先搜索，需要很大的栈\r\nint y1, a[9];\r\n\
        int down(int n) { volatile char room[1000]; room[0] = 0; return n ? down(n - 1) + room[0] : 0; }\r\n\
        #ifdef ONLINE_JUDGE\r\nint main() { printf(\"%d\", down(50000) + 2 * (int)(&a[9] - a)); }\r\n#endif";
    let utf16 =
        [0xFEFF].into_iter().chain(deep.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in
        [("第 1 题.c", encoding_rs::GBK.encode(deep).0.into_owned()), ("A.CC", utf16)]
    {
        let (status, out, err) = check_file(name, &bytes, "--tests 1");
        assert_eq!(status, 0, "{name}: {out}{err}");
    }
    // Only C++11 allows this name, and the tracer's queue takes no allocator.
    let old = "#include <cstdio>\n#include <queue>\nusing namespace std;\nint size = 18;\n\
        int main() { deque<int, allocator<int>> q; printf(\"%d\", size); }";
    assert_passes("old.cpp", old, "--tests 1");
}

#[test]
fn a_crash_names_its_line_in_the_learners_file() {
    let array = "#include <stdio.h>\nint g[5][105], n;\nint main() {\n scanf(\"%d\", &n);\n return g[n - 6][0];\n}";
    let vector = "#include <vector>\nint main() {\n std::vector<std::vector<int>> g(2, std::vector<int>(3));\n g[1][2] = 1;\n return g[1][3];\n}";
    let python =
        "import heapq\nclass State: pass\nheap = [State()]\ninput()\nheapq.heappush(heap, State())";
    for (tool, name, text, words) in [
        ("gcc", "mine.c", array, "index -1 out of bounds for type 'int[5][105]'"),
        ("g++", "mine.cpp", vector, "mine.cpp:5:1: runtime error: index 3 out of bounds"),
        (PYTHON, "mine.py", python, "last):\n    File \"mine.py\", line 5"),
    ] {
        if !lacks(tool) {
            let (status, out, err) = check_file(name, text.as_bytes(), "--tests 1");
            assert!(status == 1 && out.contains(words) && out.contains("    5 | "), "{out}{err}");
        }
    }
}

#[test]
fn a_file_that_fails_unexplained_is_told_how_to_trace_and_to_name_its_puzzle() {
    if lacks("gcc") {
        return;
    }
    let text = "#include <stdio.h>\nint main() { int n, m; scanf(\"%d %d\", &n, &m); printf(\"%d\", n * m + 90); }";
    let (_, out, err) = check_file("a.c", text.as_bytes(), "--tests 1");
    assert!(out.contains("No queue was seen") && out.contains("fprintf(stderr"), "{out}");
    assert!(err.contains("add --puzzle ID"), "{err}");
    let (status, _, err) = check_file("a.c", text.as_bytes(), "--tests 1 --puzzle applese");
    assert!(status == 1 && !err.contains("--puzzle"), "{err}");
}

#[test]
fn a_commands_full_trace_gives_its_line() {
    if lacks(PYTHON) {
        return;
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("www/puzzles/applese/wrong.py");
    let text = fs::read_to_string(path).unwrap();
    let folder = traced_files(&Source { language: SourceLanguage::Python, text });
    let always = "import os; os.environ['APPLESE_TRACE'] = '1'; exec(open('run.py').read())";
    let mut command = super::check("--tests 1 --shrink-time 0", &[PYTHON, "-c", always]);
    let (_, out, err) = said(command.current_dir(&folder));
    assert!(out.contains("The first wrong step") && out.contains("That is at line "), "{out}{err}");
}

#[test]
fn endless_recursion_is_a_stack_overflow() {
    if !lacks("gcc") {
        let text = "int down(int n) { volatile char room[50000]; room[0] = n; return down(n + 1) + room[0]; }\n\
            int main() { return down(0); }";
        let (_, out, err) = check_file("deep.c", text.as_bytes(), "--tests 1 --json");
        let report: Value = serde_json::from_str(&out).expect(&err);
        assert_eq!(report["hints"][0], "stack-overflow", "{report}");
    }
}

#[test]
fn what_cannot_be_built_is_status_2_with_the_cause() {
    let forgetful = "#include <cstdio>\nint main() { std::queue<int> q; }";
    let bare = "class Solution:\n def shortestPath(self, grid, k): return 0";
    for (tool, name, text, cause) in [
        ("g++", "第 1 题.cpp", forgetful, "第 1 题.cpp:2:"),
        (PYTHON, "mine.py", "n = 1\nprint n", "File \"mine.py\", line 2"),
        (PYTHON, "bare.py", bare, "--puzzle: lc-"),
        ("javac", "mine.java", "public class Maze {\n int n = ;\n}", "mine.java:2:"),
    ] {
        if !lacks(tool) {
            let (status, out, err) = check_file(name, text.as_bytes(), "");
            assert!(status == 2 && out.is_empty() && err.contains(cause), "{out}{err}");
        }
    }
    let folder = tempfile::tempdir().unwrap();
    for (name, advice) in [("a.cpp", "set CXX"), ("a.py", "python.org"), ("a.java", "JDK")] {
        fs::write(folder.path().join(name), "").unwrap();
        let mut command = applese(&["check", name]);
        command.current_dir(&folder).env("PATH", folder.path()).env("CXX", "no-such-compiler");
        let (status, _, err) = said(&mut command);
        // Windows finds `py` without the PATH.
        let is_found = cfg!(windows) && name == "a.py";
        assert!(is_found || status == 2 && err.contains(advice) && err.contains("page"), "{err}");
    }
}

#[test]
fn a_bare_solution_is_called_as_on_leetcode() {
    let bare = |path: &str, comment: &str| {
        let whole = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap();
        let class = whole.split_once(&format!("{comment} On LeetCode")).unwrap().0;
        let is_given = |line: &str| {
            ["#include", "using namespace", "from "].iter().any(|it| line.starts_with(it))
        };
        class.lines().filter(|line| !is_given(line)).collect::<Vec<_>>().join("\n")
    };
    if !lacks("g++") {
        assert_passes(
            "a.cpp",
            &bare("www/puzzles/keys/lc-864.cpp", "//"),
            "--puzzle lc-864 --tests 8",
        );
    }
    if !lacks(PYTHON) {
        let text = bare("www/puzzles/breaking/lc-1293.py", "#");
        assert_passes("a.py", &text, "--puzzle lc-1293 --tests 8");
    }
    if !lacks("javac") {
        // The sample has 5 rows, 6 columns and k = 2, and its answer is 9.
        let text = "class Solution {\n int unused(int[][] grid) { return 0; }\n\
            public int walk(int[][] grid, int k) { Pair<Integer, List<Integer>> last = new Pair<>(grid[3][5], null);\n\
            return grid.length + grid[0].length - k * last.getKey(); } }";
        assert_passes("a.java", text, "--puzzle lc-1293 --tests 1");
    }
}

#[test]
fn the_language_is_guessed_from_the_text_and_a_maze_has_none() {
    let learners = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/learners");
    for file in fs::read_dir(learners).unwrap().map(|entry| entry.unwrap().path()) {
        if let Some(language) = SourceLanguage::of_file(&file.to_string_lossy()) {
            let text = String::from_utf8_lossy(&fs::read(&file).unwrap()).into_owned();
            assert_eq!(SourceLanguage::guess(&text), Some(language), "{}", file.display());
        }
    }
    assert_eq!(SourceLanguage::guess("2 3\n#wT\nS..\n"), None);
}

proptest::proptest! {
    #[test]
    fn any_text_keeps_its_lines(words in proptest::collection::vec(proptest::sample::select(
        "#include <queue> struct class Solution package new ArrayDeque queue vector self def x 1'0 图 { } ( ) [ ] < > , ; : = \" ' \\ /* // # \n"
            .split(' ').collect::<Vec<_>>()), 0..40)) {
        let (text, puzzle) = (words.join(" "), applese_maze::internal::find("lc-1091").unwrap());
        for language in SourceLanguage::ALL {
            let source = Source { language, text: text.clone() };
            let main = source.files(puzzle, true).swap_remove(0).1;
            let own = main.split("\n// Calls the solution").next().unwrap();
            assert_eq!(own.matches('\n').count(), text.matches('\n').count());
        }
    }
}
