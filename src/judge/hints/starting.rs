//! A program that fails before it gets to the maze.

use super::lab::{Found, Lab, followed_by, mentions};
use crate::{
    judge::trial::{Ending, Output, Verdict},
    language::{Words, words},
};

/// Windows' statuses for a DLL that is missing, lacks a function, or is for another processor.
const BAD_DLL: [u32; 3] = [0xC000_0135, 0xC000_0139, 0xC000_007B];

/// Its loader or interpreter gives a reason for not running it, and does the same on other mazes.
pub async fn never_started(lab: &mut Lab<'_>) -> Found {
    let Some(remedy) = refusal(&lab.failure.output).filter(|_| crashes_silently(lab)) else {
        return Ok(None);
    };
    let symptom = words!("The program never started.", "程序根本没有启动。");
    Ok(lab.is_always_the_same().await?.then(|| followed_by(&symptom, &remedy)))
}

/// It crashes in the same way on every maze, and even while it is kept waiting for its input.
pub async fn fails_before_reading(lab: &mut Lab<'_>) -> Found {
    let is_so = crashes_silently(lab)
        && lab.is_always_the_same().await?
        && lab.never_reads().await? == Some(true);
    Ok(is_so.then(|| words!(
        "The program fails before it reads any input, so the maze is not the cause. Look at the command, and at what the program does first, such as opening a file or making a very large array.",
        "程序还没读入任何数据就出错了，所以问题不在迷宫。请检查运行命令，以及程序一开始做的事，例如打开文件、开很大的数组。"
    )))
}

pub fn crashes_silently(lab: &Lab) -> bool {
    lab.failure.verdict == Verdict::Crash && lab.failure.output.stdout.trim().is_empty()
}

fn refusal(Output { stderr, ending, .. }: &Output) -> Option<Words<String>> {
    let says = |signs: &[&str]| mentions(stderr, signs);
    // `eval` and `literal_eval` report bad input as a syntax error in a file of such a name.
    let is_of_input = says(&["\"<string>\"", "\"<unknown>\""]);
    Some(if matches!(*ending, Ending::Exited(status) if BAD_DLL.contains(&(status as u32))) {
        words!(
            "Windows cannot load a DLL that it needs. Compile with -static, or put the compiler's bin folder on the PATH.",
            "Windows 无法加载它需要的 DLL。请加上 -static 编译，或把编译器的 bin 目录加入 PATH。"
        )
    } else if says(&["error while loading shared libraries", "Library not loaded"]) {
        words!(
            "A library that it needs is missing. Compile it again on this computer.",
            "它缺少需要的库。请在本机重新编译。"
        )
    } else if says(&["ClassNotFoundException", "NoClassDefFoundError", "Unable to access jarfile"])
    {
        words!(
            "Java cannot find its class. Compile it with javac, remove any package line, and give the class's name without .class, with -cp FOLDER if it lies elsewhere.",
            "Java 找不到它的类。请先用 javac 编译，删掉 package 那一行；类名后面不要带 .class，类在别的目录时要加上 -cp 目录。"
        )
    } else if says(&["public static void main(String[] args)"]) {
        words!(
            "Its class needs public static void main(String[] args).",
            "它的类里必须有 public static void main(String[] args)。"
        )
    } else if says(&["UnsupportedClassVersionError"]) {
        words!(
            "It was compiled for a newer Java than the one that runs it.",
            "编译它的 Java 版本比运行它的更新。"
        )
    } else if says(&["ModuleNotFoundError", "ImportError"]) {
        words!(
            "One of its imports fails. Check the spelling, and keep to the standard library, which is all that most judges have.",
            "有一条 import 失败了。请检查拼写，并且只用标准库：多数评测机上只有标准库。"
        )
    } else if says(&["can't open file", "Cannot find module"]) {
        words!(
            "A file that it needs was not found. Check its name and its folder.",
            "找不到它需要的文件。请检查文件名和所在目录。"
        )
    } else if says(&["SyntaxError", "IndentationError", "TabError", "error: compilation failed"])
        && !is_of_input
    {
        words!(
            "Its source has an error, whose place is given in stderr.",
            "源代码有语法错误，位置见 stderr。"
        )
    } else {
        return None;
    })
}
