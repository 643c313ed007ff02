//! A program whose loop over the cases is wrong.

use super::lab::{Found, Lab, followed_by, mentions, would_pass};
use crate::{
    judge::{
        answers::right_output,
        printout::lines,
        runs::Run,
        source::SourceLanguage,
        trial::{Ending, Trial, Verdict},
    },
    language::{Words, words},
    puzzle::Cases,
    work::OutOfMemory,
};

/// What Python and Java throw when they parse a line that isn't there.
const PAST_THE_END: [&str; 8] = [
    "EOFError",
    "StopIteration",
    "ValueError",
    "IndexError",
    "NoSuchElementException",
    "NullPointerException",
    "NumberFormatException",
    "InputMismatchException",
];
/// Ends a loop that waits for zeros, or for `scanf` to return 0.
const LAST_LINES: &str = "0 0 0\nend\n";

/// It has passed nothing and doesn't end well, yet its search ends: it answers a second case too.
pub async fn never_ends(lab: &mut Lab<'_>) -> Found {
    let failure = lab.failure;
    let is_answered = begins_right(failure)?;
    let is_like_it = match failure.output.ending {
        Ending::Flooded => is_answered,
        // An answer may be lost in the buffer of a program that is stopped.
        Ending::TimedOut => is_answered || lab.puzzle.input.cases == Cases::UntilEnd,
        _ => is_answered && mentions(&failure.output.stderr, &PAST_THE_END),
    };
    let second = lab.varied(1).pop().filter(|_| is_like_it && lab.quickest_pass().is_none());
    let Some(second) = second else { return Ok(None) };
    let cases = [failure.grid().clone(), second.clone()];
    let both = lab.run(&cases, |run: &mut Run| run.input += LAST_LINES).await?;
    // A program that is only slow may just make it this time.
    let is_slow = failure.verdict == Verdict::Timeout
        && both.verdict != Verdict::Timeout
        && both.output.seconds > failure.output.seconds / 2.0;
    if is_slow || !begins_right(&both)? {
        return Ok(None);
    }
    let symptom = words!(
        "The program does not stop at the end of the input: it answers the case, and then goes on reading.",
        "程序读到输入末尾时没有停下：它答完这一组之后还在继续读。"
    );
    let remedy = match lab.language() {
        Some(SourceLanguage::C | SourceLanguage::Cpp) => words!(
            "At the end scanf returns EOF, which counts as true. Loop while scanf(…) != EOF, or while (cin >> n >> m).",
            "读到末尾时 scanf 返回 EOF，它也算“真”。请写成 while (scanf(…) != EOF) 或 while (cin >> n >> m)。"
        ),
        Some(SourceLanguage::Python) => words!(
            "Leave the loop when input() raises EOFError, or when sys.stdin.readline() returns an empty string.",
            "input() 抛出 EOFError，或 sys.stdin.readline() 返回空字符串时，要退出循环。"
        ),
        Some(SourceLanguage::Java) => words!(
            "Loop while the Scanner's hasNext() is true, or until readLine() returns null.",
            "请用 Scanner 的 hasNext() 作循环条件，或者在 readLine() 返回 null 时退出。"
        ),
        None => words!(
            "Leave the loop as soon as a read fails. No line of zeros follows the last case.",
            "读入一失败就要退出循环。最后一组后面没有全是 0 的结束行。"
        ),
    };
    Ok(Some(followed_by(&symptom, &remedy)))
}

/// Whether its output begins with a right answer for each case.
fn begins_right(Trial { cases, output, .. }: &Trial) -> Result<bool, OutOfMemory> {
    let mut printed = lines(&output.stdout);
    printed.truncate(lines(&right_output(cases)?).len());
    would_pass(cases, printed.join("\n"))
}

/// Shrinking leaves several cases only if it passed each by itself.
pub fn between_cases(trial: &Trial) -> Option<Words<String>> {
    let (cases, case) = (trial.cases.len(), trial.case + 1);
    let reset = words!(
        "something is left over from the case before. Reset the visited array, the queue, the maze and the best result at the start of every case.",
        "上一组留下了东西。请在每一组开始时重置访问标记、队列、地图和当前最优解。"
    );
    let together = match (trial.verdict, trial.answers.as_ref().map(Vec::len)) {
        (Verdict::BadOutput, Some(printed)) if printed < cases => words!(
            "Together it answers only {printed} of {cases}: read and answer cases until there are no more.",
            "放在一起时，{cases} 组只回答了 {printed} 组：请循环读入，直到没有数据为止。"
        ),
        (Verdict::BadOutput, _) => words!(
            "Together they need one answer each, and each answer must end its line.",
            "放在一起时，每组要恰好有一个答案，而且每个答案后面都要换行。"
        ),
        (Verdict::WrongAnswer, _) => followed_by(
            &words!("Together it gets case {case} wrong, so", "放在一起时第 {case} 组就错了，说明"),
            &reset,
        ),
        _ => followed_by(
            &words!("Together it fails, perhaps because", "放在一起就出错，可能是"),
            &reset,
        ),
    };
    let alone = words!("It passes each of these cases by itself.", "每一组单独运行都能通过。");
    (cases > 1).then(|| followed_by(&alone, &together))
}
