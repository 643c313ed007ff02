//! What to tell a learner about how to run a check.

use std::{env::consts::EXE_SUFFIX, ffi::OsStr, io, path::Path};

use applese_maze::{
    internal::{Language, Puzzle, judge::SourceLanguage},
    say,
};

use crate::escape::escaped;

/// The extensions of other files that hold source.
const NOT_BUILT: [&str; 6] = ["txt", "cs", "go", "kt", "pas", "rs"];

pub fn on_not_starting(command: &OsStr, error: &io::Error, language: Language) -> String {
    let (path, name) = (Path::new(command), escaped(&command.to_string_lossy()));
    let here = Path::new(".").join(path);
    let extension = path.extension().and_then(OsStr::to_str).unwrap_or_default();
    let is_missing = error.kind() == io::ErrorKind::NotFound;
    let hint = if is_missing && !path.exists() && name.contains(' ') {
        say!(
            language,
            "No shell is used, so don't put the command and its arguments in one pair of quotes.",
            "命令不经过 shell，请不要把命令和参数放在同一对引号里。"
        )
    } else if SourceLanguage::of_file(&name).is_some() {
        say!(
            language,
            "To have it built and run, give this one file, with no “--”: applese check {name}",
            "要自动编译并运行，请只给出这一个文件，不要加“--”：applese check {name}"
        )
    } else if extension == "js" {
        say!(language, "Try: applese check -- node {name}", "试试：applese check -- node {name}")
    } else if NOT_BUILT.contains(&extension) {
        say!(
            language,
            "Only a file named .c, .cpp, .py or .java is built. For another language, give the command that runs it: applese check -- COMMAND",
            "只有扩展名是 .c、.cpp、.py 或 .java 的文件会自动编译。其他语言请给出运行它的命令：applese check -- 命令"
        )
    } else if is_missing && matches!(name.trim_end_matches(".exe"), "python" | "python3") {
        let others = match (cfg!(windows), name.starts_with("python3")) {
            (true, true) => "python / py",
            (true, false) => "py",
            (false, true) => "python",
            (false, false) => "python3",
        };
        say!(
            language,
            "Python is not installed under this name. Try {others}, or install it from python.org.",
            "没有以这个名字安装的 Python。请改用 {others}，或者从 python.org 安装。"
        )
    } else if is_missing
        && path.components().count() == 1
        && let Some(file) =
            [here.clone(), here.with_extension("exe")].into_iter().find(|file| file.is_file())
    {
        let file = escaped(&file.to_string_lossy());
        say!(
            language,
            "A program in this folder needs its path: applese check -- {file}",
            "当前目录下的程序要带上路径：applese check -- {file}"
        )
    } else if is_missing && !path.exists() {
        let program = built();
        say!(
            language,
            "Give a command on the PATH, or the path of a compiled program, such as {program}",
            "请给出 PATH 中的命令，或编译好的程序的路径，例如 {program}"
        )
    } else if cfg!(unix) && path.is_file() {
        say!(
            language,
            "It must be executable (chmod +x {name}), and a script needs a #! line that names an installed interpreter.",
            "它必须有执行权限（chmod +x {name}）；脚本的 #! 行要指向已安装的解释器。"
        )
    } else {
        say!(
            language,
            "It must be a program that this computer can run.",
            "它必须是本机能运行的程序。"
        )
    };
    say!(language, "Cannot run “{name}”: {error}\n{hint}", "无法运行“{name}”：{error}\n{hint}")
}

pub fn on_default_puzzle(puzzle: &Puzzle, language: Language) -> String {
    let name = puzzle.name.get(language);
    say!(
        language,
        "It was checked as a solution to “{name}”. If it is for another problem, add --puzzle ID; `applese puzzles` lists them.",
        "这次是按“{name}”检查的。如果程序做的是别的题，请加上 --puzzle ID；`applese puzzles` 会列出全部题目。"
    )
}

pub fn on_tracing(source: SourceLanguage, language: Language) -> String {
    let code = match source {
        SourceLanguage::C | SourceLanguage::Cpp => {
            r#"fprintf(stderr, "%d %d %d %d\n", row, column, layer, time);"#
        }
        SourceLanguage::Python => "print(row, column, layer, time, file=sys.stderr)",
        SourceLanguage::Java => {
            r#"System.err.println(row + " " + column + " " + layer + " " + time);"#
        }
    };
    say!(
        language,
        "No queue was seen. To find the step that goes wrong, print each state as you take it, and check again:\n  {code}",
        "没有发现队列。想知道哪一步出错，请在每个状态出队时把它输出，再检查一次：\n  {code}"
    )
}

/// The flags with which `g++` stops a program at an array overrun.
pub fn sanitizer_flags(is_windows: bool) -> &'static str {
    if is_windows {
        // MinGW has none of the sanitizers' libraries, and these checks need none.
        "-fsanitize=undefined -fsanitize-undefined-trap-on-error -D_GLIBCXX_DEBUG"
    } else {
        "-fsanitize=address"
    }
}

/// What `g++` writes unless told otherwise.
fn built() -> &'static str {
    if EXE_SUFFIX.is_empty() { "./a.out" } else { r".\a.exe" }
}

#[cfg(test)]
mod tests {
    use std::{fs, process::Command};

    use super::*;

    #[test]
    fn the_flags_for_windows_stop_an_overrun_and_need_no_sanitizer_library() {
        if Command::new("g++").arg("--version").output().is_err() {
            return eprintln!("skipped: there is no g++");
        }
        let folder = tempfile::tempdir().unwrap();
        let source = "int seen[4][4]; int main(int count, char **) { seen[0][count + 2] = 1; }";
        fs::write(folder.path().join("a.cpp"), source).unwrap();
        let flags: Vec<_> =
            ["-c", "a.cpp"].into_iter().chain(sanitizer_flags(true).split(' ')).collect();
        // Linking without the flags leaves those libraries out.
        for arguments in [&flags[..], &["a.o"]] {
            let status = Command::new("g++").args(arguments).current_dir(&folder).status();
            assert!(status.unwrap().success());
        }
        let ends_well = |arguments: &[&str]| {
            let mut program = Command::new(folder.path().join(built()));
            program.args(arguments).current_dir(&folder).status().unwrap().success()
        };
        assert!(ends_well(&[]) && !ends_well(&["one too far"]));
    }
}
