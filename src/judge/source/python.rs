//! The files of a Python program.

use super::leetcode::Call;

const RUN: &str = include_str!("python/run.py");
const TRACER: &str =
    concat!(include_str!("python/record.py"), "\n\n", include_str!("python/containers.py"));

pub fn files(text: &str, call: Option<&Call>, traced: bool) -> Vec<(String, String)> {
    let mut files = vec![("main.py".into(), without_coding_line(text))];
    if let Some(call) = call {
        let main = include_str!("python/leetcode_main.py").replace("APPLESE_METHOD", call.method);
        let scripts = r#"["leetcode_names.py", "main.py", "leetcode_main.py"]"#;
        files.extend([
            ("run.py".into(), RUN.replace(r#"["main.py"]"#, scripts)),
            ("leetcode_names.py".into(), include_str!("python/leetcode_names.py").into()),
            ("leetcode_main.py".into(), main),
        ]);
    } else {
        files.push(("run.py".into(), RUN.into()));
    }
    files.extend(traced.then(|| ("applese_trace.py".into(), TRACER.into())));
    files
}

/// The text is UTF-8 by now, whatever such a line says.
fn without_coding_line(text: &str) -> String {
    let is_coding = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && is_coding(line) { "#\n" } else { line }).collect()
}
