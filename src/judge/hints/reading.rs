//! A program that doesn't read the maze, or reads it wrongly.

use super::{
    lab::{Found, Lab, followed_by, mentions},
    starting::crashes_silently,
};
use crate::{
    judge::{
        answers::admits,
        error::Stop,
        general::{Shape, drawn},
        runs::Run,
        source::{Source, SourceLanguage},
        trial::Verdict,
    },
    language::words,
    maze::{Cell, End, Grid, Size},
    puzzle::{Header, Mark},
    work::OutOfMemory,
};

const MISSING_FILE: [&str; 3] =
    ["FileNotFoundError", "FileNotFoundException", "NoSuchFileException"];
const OPENS_FILE: [&str; 7] =
    ["open(\"", "open('", "open(r\"", "open(r'", "ifstream", "new File(", "new FileReader("];
const OPENS_NO_INPUT: [&str; 7] = ["stdout", "stderr", "/dev/stdin", "\"w", "'w", "\"a\"", "'a'"];
/// A bare `class Solution` is given its maze by the code around it.
const READS: [&str; 9] =
    ["scan", "cin", "get", "read", "input", "stdin", "System.in", "open(0", "Solution"];
const READS_A_CHARACTER: [&str; 4] = ["%c", "getchar", "getc(", "cin.get("];

/// It does the same on every maze. That is also true of a search that never finds a route, so it
/// must besides not wait for input that is withheld, or else have a source that shows why.
pub async fn ignores_input(lab: &mut Lab<'_>) -> Found {
    let is_explained = mentions(&lab.failure.output.stderr, &MISSING_FILE)
        || lab.source().is_some_and(|it| opens_a_file(it) || !mentions(&it.text, &READS));
    let may_be_so =
        is_explained || !(crashes_silently(lab) || lab.failure.verdict == Verdict::Timeout);
    if !(may_be_so
        && lab.is_always_the_same().await?
        && lab.never_reads().await?.unwrap_or(is_explained))
    {
        return Ok(None);
    }
    let symptom = words!(
        "The program does not read standard input: it does the same whatever maze it is given.",
        "程序没有读取标准输入：不管给它什么迷宫，表现都一样。"
    );
    let remedy = match lab.language() {
        Some(SourceLanguage::C | SourceLanguage::Cpp) => words!(
            "Read with scanf or cin. Remove any freopen, or put it between #ifndef ONLINE_JUDGE and #endif.",
            "请用 scanf 或 cin 读入。删掉 freopen，或者把它放在 #ifndef ONLINE_JUDGE 和 #endif 之间。"
        ),
        Some(SourceLanguage::Python) => words!(
            "Read with input() or sys.stdin, and not from a file with open().",
            "请用 input() 或 sys.stdin 读入，不要用 open() 读文件。"
        ),
        Some(SourceLanguage::Java) => words!(
            "Read from System.in, as with new Scanner(System.in), and not from a file.",
            "请从 System.in 读入，例如 new Scanner(System.in)，不要读文件。"
        ),
        None => words!(
            "Remove whatever takes the maze from a file, such as freopen, or from the code itself.",
            "请删掉从文件读迷宫的代码（例如 freopen），也不要把迷宫写死在代码里。"
        ),
    };
    Ok(Some(followed_by(&symptom, &remedy)))
}

/// Whether a line that surely runs opens a file to read. One under a condition may not run.
fn opens_a_file(source: &Source) -> bool {
    let (mut depth, mut in_comment, mut is_guarded) = (0_usize, false, false);
    source.text.lines().map(str::trim).any(|line| {
        let directive = line.strip_prefix('#').map(str::trim_start);
        depth += usize::from(directive.is_some_and(|it| it.starts_with("if")));
        depth = depth.saturating_sub(directive.is_some_and(|it| it.starts_with("endif")).into());
        let code = line.split("//").next().unwrap_or(line);
        let is_inert = in_comment || code.contains("/*") || directive.is_some();
        in_comment = (in_comment || code.contains("/*")) && !line.contains("*/");
        let guards = ["if ", "if(", "try:"].iter().any(|word| code.starts_with(word));
        let may_not_run = std::mem::replace(&mut is_guarded, guards) || guards || depth > 0;
        !is_inert && !may_not_run && mentions(code, &OPENS_FILE) && !mentions(code, &OPENS_NO_INPUT)
    })
}

/// It reads the rows wrongly: it fails in a way that no search could be to blame for.
pub async fn rows(lab: &mut Lab<'_>) -> Found {
    if lab.failure.verdict == Verdict::Timeout {
        return Ok(None);
    }
    let has_rows = lab.failure.grid().size().rows() > 1;
    // Such a program may take the break after the header too, and then fails even on one row.
    let by_character = lab.source().is_some_and(|it| mentions(&it.text, &READS_A_CHARACTER));
    let symptom = if has_rows && takes_breaks_for_cells(lab, "\n").await?
        || by_character && takes_breaks_for_cells(lab, "").await?
    {
        words!(
            "The program takes the line breaks for cells: it gets the same mazes right when they come with none.",
            "程序把换行符当成了格子：去掉换行后，同样的迷宫它就能做对。"
        )
    } else if has_rows && fails_under_a_wall(lab).await? {
        words!(
            "The program fails only with more than one row: a single row that it gets right goes wrong once a row of walls is put above it. See how the rows are read and stored.",
            "程序只在迷宫多于一行时出错：本来能做对的单行迷宫，在上面加一行墙就错了。请检查每一行是怎样读入和保存的。"
        )
    } else {
        return Ok(None);
    };
    let remedy = match lab.language() {
        Some(SourceLanguage::C | SourceLanguage::Cpp) => words!(
            "scanf(\"%c\") and getchar() read line breaks too. Use scanf(\" %c\"), with the space, or read a whole row with scanf(\"%s\").",
            "scanf(\"%c\") 和 getchar() 会把换行符也读进来。请改用 scanf(\" %c\")（注意空格），或者用 scanf(\"%s\") 整行读入。"
        ),
        Some(SourceLanguage::Python) => words!(
            "Read each row with input().strip(), into a list of its own.",
            "请用 input().strip() 逐行读入，每一行各存一个列表。"
        ),
        Some(SourceLanguage::Java) => words!(
            "Read each row whole, with next() or readLine().",
            "请用 next() 或 readLine() 整行读入。"
        ),
        None => words!(
            "Read each row whole, or skip white space before each cell, as scanf(\" %c\") does.",
            "请整行读入，或者在读每个格子之前跳过空白字符，例如 scanf(\" %c\")。"
        ),
    };
    Ok(Some(followed_by(&symptom, &remedy)))
}

/// Whether it passes the failing maze and several others once their rows are joined.
async fn takes_breaks_for_cells(lab: &mut Lab<'_>, after_header: &str) -> Result<bool, Stop> {
    let input = &lab.puzzle.input;
    if input.spaced || !matches!(&input.header, Header::Fields(fields) if !fields.is_empty()) {
        return Ok(false);
    }
    let others = lab.varied(usize::MAX).into_iter().filter(|grid| grid.size().rows() > 1);
    let (mut mazes, mut mended) = (vec![lab.failure.grid()], 0);
    mazes.extend(others.take(4));
    for grid in mazes {
        let join = |run: &mut Run| {
            let lines: Vec<_> = run.input.lines().collect();
            let (header, rows) = lines.split_at(lines.len() - usize::from(grid.size().rows()));
            run.input = format!("{}{after_header}{}\n", header.join("\n"), rows.concat());
        };
        if lab.run(std::slice::from_ref(grid), join).await?.verdict != Verdict::Passed {
            return Ok(false);
        }
        mended += usize::from(!lab.passes(grid).await?);
    }
    Ok(mended > 1)
}

/// Whether it passes single rows, and fails those that end in the last column under a row of walls.
async fn fails_under_a_wall(lab: &mut Lab<'_>) -> Result<bool, Stop> {
    let mut rows = lab.mazes(|grid, _| grid.size().rows() == 1);
    rows.truncate(5);
    for (turns, columns) in [(0, 3), (2, 5)] {
        let Some(row) = drawn(lab.puzzle, (Shape::Field, turns), [1, columns], 0)? else {
            return Ok(false);
        };
        let Some(covered) = under_a_wall(&row)? else { return Ok(false) };
        if lab.passes(&covered).await? || !lab.passes(&row).await? {
            return Ok(false);
        }
    }
    for row in rows {
        if !lab.passes(row).await? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// `None` where that would move an end or break a promise.
fn under_a_wall(row: &Grid) -> Result<Option<Grid>, OutOfMemory> {
    let (puzzle, columns) = (row.puzzle(), row.size().columns());
    let wall = puzzle.tiles().find(|&tile| puzzle.tile(tile).is_wall);
    let has_corner = End::BOTH.iter().any(|&end| puzzle.end(end) == Mark::Corner);
    let (Some(wall), Some(size), 1, false) =
        (wall, Size::new(2, columns.into()), row.size().rows(), has_corner)
    else {
        return Ok(None);
    };
    let mut grid = row.resized(size, (1, 0))?;
    for column in 0..columns {
        grid.paint(Cell::new(0, column), wall);
    }
    Ok(admits(&grid)?.then_some(grid))
}
