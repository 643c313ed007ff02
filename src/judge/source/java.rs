//! The files of a Java program.

use super::{
    language::SourceLanguage,
    leetcode::Call,
    lexer::{Token, closing, find, outermost, tokens, with_insertions},
};

const HARNESS: &str = "AppleseMain";
/// Not plain `Applese`, which a learner may well call their own class.
const TRACER: &str = "AppleseTrace";
const LEETCODE_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";

pub fn files(text: &str, call: Option<&Call>, traced: bool) -> Vec<(String, String)> {
    let text = &without_package(text);
    let tokens = tokens(text, SourceLanguage::Java);
    let classes = classes(&tokens);
    let public = classes.iter().find(|class| class.is_public).map(|class| class.name);
    let name =
        public.unwrap_or(if call.is_some() { "Solution" } else { main_class(&tokens, false) });
    let renames = if traced { stand_ins(&tokens) } else { Vec::new() };
    let mut beside = Vec::new();
    if !renames.is_empty() {
        beside.push((format!("{TRACER}.java"), include_str!("java/AppleseTrace.java").into()));
    }
    let mut main = with_insertions(text, renames);
    if let Some(call) = call {
        main.insert_str(0, LEETCODE_IMPORTS);
        let call = call.text(if call.has_digits { "digits(rows)" } else { "rows" });
        let harness = include_str!("java/AppleseMain.java").replace("APPLESE_CALL", &call);
        beside.push((format!("{HARNESS}.java"), harness));
        if classes.iter().all(|class| class.name != "Pair") {
            beside.push(("Pair.java".into(), include_str!("java/Pair.java").into()));
        }
    }
    [(format!("{name}.java"), main)].into_iter().chain(beside).collect()
}

pub fn main_class<'a>(tokens: &[Token<'a>], has_harness: bool) -> &'a str {
    let own = classes(tokens).into_iter().find(|class| class.has_main).map(|class| class.name);
    if has_harness { HARNESS } else { own.unwrap_or("Main") }
}

/// What turns each `new ArrayDeque` and the like into one that is traced.
fn stand_ins(tokens: &[Token]) -> Vec<(usize, String)> {
    let is_queue = |run: &&[Token]| {
        run[0].text == "new"
            && matches!(run[1].text, "ArrayDeque" | "LinkedList" | "PriorityQueue")
            && matches!(run[2].text, "<" | "(")
            && find(tokens, &["class", run[1].text]).is_none()
    };
    tokens.windows(3).filter(is_queue).map(|run| (run[1].start, format!("{TRACER}."))).collect()
}

struct Class<'a> {
    name: &'a str,
    is_public: bool,
    has_main: bool,
}

/// Those at the top level.
fn classes<'a>(tokens: &[Token<'a>]) -> Vec<Class<'a>> {
    let outer = outermost(tokens);
    let declarations = outer.split_inclusive(|&place| matches!(tokens[place].text, "{" | ";"));
    let class = |places: &[usize]| {
        let (first, open) = (*places.first()?, *places.last()?);
        let head = &tokens[first..open];
        let is_keyword = |it: &Token| matches!(it.text, "class" | "record" | "enum" | "interface");
        let name = head.get(head.iter().position(is_keyword)? + 1).filter(|it| it.is_name())?.text;
        let has_main = find(&tokens[open..closing(tokens, open)], &["void", "main"]).is_some();
        Some(Class { name, is_public: find(head, &["public"]).is_some(), has_main })
    };
    declarations.filter_map(class).collect()
}

/// An IDE writes a `package` line, with which the class would have to lie in a folder.
/// One that lacks its `;` stays, for the compiler to point at.
fn without_package(text: &str) -> String {
    let tokens = tokens(text, SourceLanguage::Java);
    let after_name = (2..tokens.len()).step_by(2).find(|&place| tokens[place].text != ".");
    match after_name.map(|place| &tokens[place]) {
        Some(end) if tokens[0].text == "package" && end.text == ";" => {
            let (before, after) = (&text[..tokens[0].start], &text[end.start + 1..]);
            let breaks = text[before.len()..end.start].replace(|symbol| symbol != '\n', "");
            [before, &breaks, after].concat()
        }
        _ => text.into(),
    }
}
