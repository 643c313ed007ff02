//! The files of a C or C++ program.
//!
//! For tracing, the program's own mentions of a container are renamed. A macro would also reach the
//! library's headers, where a `stack` is built on a `deque`.

use super::{
    language::SourceLanguage,
    leetcode::Call,
    lexer::{Token, find, text_at, tokens, with_insertions},
    structs::field_methods,
};

const OVERRUNS: &str = include_str!("c/overruns.h");
/// The same for every program, so it can be precompiled.
const TRACER: &str = concat!(
    "#ifndef APPLESE_TRACE_H\n#define APPLESE_TRACE_H\n",
    include_str!("c/record.h"),
    include_str!("c/containers.h"),
    "#endif\n"
);

pub fn c_files(text: &str) -> Vec<(String, String)> {
    vec![("main.c".into(), text.into()), ("applese.h".into(), OVERRUNS.into())]
}

pub fn cpp_files(text: &str, call: Option<&Call>, traced: bool) -> Vec<(String, String)> {
    let (mut main, mut header) = (text.to_owned(), OVERRUNS.to_owned());
    if let Some(call) = call {
        let row = if call.has_digits { "std::vector<int>" } else { "std::string" };
        main += &include_str!("c/leetcode.h")
            .replace("APPLESE_GRID", &format!("std::vector<{row}>"))
            .replace("APPLESE_CALL", &call.text("grid"));
        header += "#include <bits/stdc++.h>\nusing namespace std;\n";
    }
    if traced && let Some(renamed) = with_stand_ins(&main, call.is_some()) {
        main = renamed;
        header += "#include \"applese-trace.h\"\n";
    }
    let mut files = vec![("main.cpp".into(), main), ("applese.h".into(), header)];
    files.extend(traced.then(|| ("applese-trace.h".into(), TRACER.into())));
    files
}

/// `None` if the program has no container to rename.
fn with_stand_ins(text: &str, has_library: bool) -> Option<String> {
    let tokens = tokens(text, SourceLanguage::Cpp);
    // The tracer includes these too, which must not hide that the program forgot to.
    let includes = |header: &str| {
        let is_it = |line: &str| line.contains(header) || line.contains("bits");
        has_library || text.lines().any(|line| line.contains("include") && is_it(line))
    };
    let has_queues = includes("queue");
    let containers = [
        ("queue", has_queues),
        ("priority_queue", has_queues),
        ("deque", has_queues || includes("deque")),
        ("vector", (has_queues || includes("vector")) && can_check_vectors(&tokens)),
    ];
    let mut insertions = Vec::new();
    for (name, is_wanted) in containers {
        let is_own = ["struct", "class"].iter().any(|kind| find(&tokens, &[kind, name]).is_some());
        let places = mentions(&tokens, name).filter(|&place| names_template(&tokens, place));
        if is_wanted && !is_own {
            insertions.extend(places.map(|place| (tokens[place].start, "applese_".to_owned())));
        }
    }
    if insertions.is_empty() {
        return None;
    }
    insertions.extend(field_methods(&tokens));
    Some(with_insertions(text, insertions))
}

/// But for those in `#include <…>`.
fn mentions(tokens: &[Token], name: &str) -> impl Iterator<Item = usize> {
    (0..tokens.len()).filter(move |&at| tokens[at].text == name && text_at(tokens, at + 1) != ">")
}

/// As in `queue<`, `using std::queue;` and `#define heap priority_queue`. A variable may be called `queue` too.
fn names_template(tokens: &[Token], place: usize) -> bool {
    let before = |count| text_at(tokens, place.wrapping_sub(count));
    text_at(tokens, place + 1) == "<" || before(4) == "using" || before(2) == "define"
}

/// Not if the program may go past a vector's end harmlessly, as in `sort(&v[0], &v[n])` or after
/// `reserve`, nor if it leaves a vector's type to be deduced.
fn can_check_vectors(tokens: &[Token]) -> bool {
    let takes_address = |statement: &[Token]| {
        let is_address = |run: &[Token]| {
            matches!(run[0].text, "(" | "," | "=") && run[1].text == "&" && run[3].text == "["
        };
        statement.windows(4).any(is_address) && find(statement, &["scanf"]).is_none()
    };
    mentions(tokens, "vector").all(|place| names_template(tokens, place))
        && find(tokens, &["reserve"]).is_none()
        && !tokens.split(|token| token.text == ";").any(takes_address)
}
