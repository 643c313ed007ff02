//! Compiling C and C++, with GCC or Clang.

use std::{
    env::{self, consts::EXE_SUFFIX},
    ffi::OsString,
    fs,
    path::{self, Path},
};

use applese_maze::internal::{
    Puzzle,
    judge::{Source, SourceLanguage},
};

use super::folder::{Built, Folder, Problem, STACK_BYTES, raise_stack_limit};

/// In the order of trying. Judges differ, and C++11 still has `gets` and allows a global `size`.
const CPP_STANDARDS: [&str; 3] = ["-std=gnu++17", "-std=gnu++2a", "-std=gnu++11"];
const C_STANDARDS: [&str; 1] = ["-std=gnu11"];
/// Clang's name, and GCC's. GCC 4 has none.
const BOUNDS_CHECKS: [&str; 2] = ["-fsanitize=array-bounds", "-fsanitize=bounds"];
const FLAGS: [&str; 7] =
    ["-O2", "-w", "-DONLINE_JUDGE", "-include", "applese.h", "-idirafter", "."];

pub fn build(
    folder: &Folder,
    source: &Source,
    puzzle: &Puzzle,
    path: &Path,
) -> Result<Built, Problem> {
    let is_cpp = source.language == SourceLanguage::Cpp;
    let (main, empty) = if is_cpp { ("main.cpp", "empty.cpp") } else { ("main.c", "empty.c") };
    fs::create_dir(folder.path().join("bits"))?;
    folder.write(&[
        (empty, ""),
        ("bits/stdc++.h", include_str!("include/stdc++.h")),
        ("stack.c", include_str!("include/stack.c")),
    ])?;
    let compiler = compilers(is_cpp)?.into_iter().find(|it| folder.run(it, &["--version"]).is_ok());
    let compiler = compiler.ok_or(Problem::NoTools)?;
    let accepts = |flag: &&str| folder.run(&compiler, &[flag, "-E", empty]).is_ok();

    let mut flags: Vec<OsString> = FLAGS.map(Into::into).into();
    flags.extend(BOUNDS_CHECKS.into_iter().find(accepts).map(Into::into));
    // GCC 14 refuses the undeclared functions that judges let pass.
    flags.extend(
        ["-fpermissive"].into_iter().filter(|flag| !is_cpp && accepts(flag)).map(Into::into),
    );
    // The program's own headers lie beside it.
    flags.extend(["-iquote".into(), path::absolute(path)?.with_file_name("").into()]);
    let compile = |standard: &str, traced| {
        folder.write(&source.files(puzzle, traced))?;
        folder.run(&[&compiler[..], &flags].concat(), &[standard, "-c", main, "-o", "main.o"])
    };
    let standards = if is_cpp { &CPP_STANDARDS[..] } else { &C_STANDARDS };
    let is_traced = compile_any(standards.iter().copied().filter(accepts), compile)?;

    // With a sanitizer's flag, the compiler would look for its library.
    folder.run(&compiler, &link_arguments())?;
    raise_stack_limit()?;
    let program = folder.path().join(format!("main{EXE_SUFFIX}"));
    Ok(Built { words: vec![program.into()], can_trace: is_traced })
}

/// The one that the user has set, or else the usual ones.
fn compilers(is_cpp: bool) -> Result<Vec<Vec<OsString>>, Problem> {
    let (variable, usual) =
        if is_cpp { ("CXX", ["g++", "clang++"]) } else { ("CC", ["gcc", "clang"]) };
    let chosen = env::var(variable).unwrap_or_default();
    Ok(match chosen.trim().trim_matches('"') {
        "" => usual.map(|name| vec![name.into()]).into(),
        file if Path::new(file).is_file() => vec![vec![path::absolute(file)?.into()]],
        command => vec![command.split_whitespace().map(Into::into).collect()],
    })
}

/// Whether it compiled traced. The errors are those of the plain files under the first standard.
fn compile_any(
    mut standards: impl Iterator<Item = &'static str>,
    compile: impl Fn(&str, bool) -> Result<String, Problem>,
) -> Result<bool, Problem> {
    let usual = standards.next().ok_or(Problem::NoTools)?;
    if compile(usual, true).is_ok() {
        return Ok(true);
    }
    let Err(errors) = compile(usual, false) else { return Ok(false) };
    let other = standards.find(|standard| compile(standard, false).is_ok()).ok_or(errors)?;
    compile(other, true).map(|_| true).or_else(|_| compile(other, false).map(|_| false))
}

fn link_arguments() -> Vec<String> {
    let own = if cfg!(windows) {
        format!("-static -Wl,--stack,{STACK_BYTES}")
    } else if cfg!(target_os = "macos") {
        format!("-DSTACK_BYTES={STACK_BYTES} -xc stack.c -Wl,-stack_size,{STACK_BYTES:#x}")
    } else {
        format!("-DSTACK_BYTES={STACK_BYTES} -xc stack.c")
    };
    format!("main.o {own} -lm -o main{EXE_SUFFIX}").split(' ').map(Into::into).collect()
}
