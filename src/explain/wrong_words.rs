//! A wrong step, said plainly.

use super::wrong_step::{Slip, WrongStep};
use crate::{language::Language, maze::Grid, rules::Node, say};

impl WrongStep {
    /// `first` is the number of the first row and column.
    pub fn words(&self, grid: &Grid, first: u32, language: Language) -> String {
        let name = |node: Node| {
            let (row, column) =
                (u32::from(node.cell.row) + first, u32::from(node.cell.column) + first);
            if grid.puzzle().layers == 1 {
                return format!("({row}, {column})");
            }
            format!("({row}, {column}, {})", grid.puzzle().layer_name(node.layer, language))
        };
        let (state, other) = (name(self.state.node), name(self.other.node));
        self.sentence(grid, &state, &other, language)
    }

    fn sentence(&self, grid: &Grid, state: &str, other: &str, language: Language) -> String {
        let (time, other_time) = (self.state.time, self.other.time);
        match self.slip {
            Slip::WrongStart if state == other => say!(
                language,
                "It starts from {state}, which is a wall, so there is no route at all.",
                "它从 {state} 出发，可那里是障碍，所以根本没有路线。"
            ),
            Slip::WrongStart => say!(
                language,
                "It starts from {state}, but the start is {other}.",
                "它从 {state} 出发，可起点是 {other}。"
            ),
            Slip::StartLeftOut => say!(
                language,
                "It never queues the start {state}, where the best route begins.",
                "起点 {state} 没有入队，而最优路线正是从那里出发的。"
            ),
            Slip::IllegalMove => self.illegal_move(grid, state, other, language),
            Slip::LeftTheMaze => say!(
                language,
                "From {state} it queues a cell outside the maze. Look at the test of the bounds.",
                "它从 {state} 把迷宫之外的格子加入了队列。请检查边界判断。"
            ),
            Slip::WrongLayer if state == other => say!(
                language,
                "This move leads to {other}, but the state that it queues says something impossible.",
                "这一步应当到达 {other}，可它入队的却是一个不可能出现的状态。"
            ),
            Slip::WrongLayer => say!(
                language,
                "It queues {state}, but this move leads to {other}.",
                "它让 {state} 入队，可这一步到达的应该是 {other}。"
            ),
            Slip::WrongTime if self.step == 0 => say!(
                language,
                "It starts counting at {time}, but in this puzzle the start counts as {other_time}.",
                "它从 {time} 开始计数，可这道题的起点应记为 {other_time}。"
            ),
            Slip::WrongTime => say!(
                language,
                "It queues {state} at time {time}, but this route gets there at time {other_time}.",
                "它让 {state} 以时刻 {time} 入队，可沿这条路线到达那里是时刻 {other_time}。"
            ),
            Slip::OutOfOrder => say!(
                language,
                "It takes {state} at time {time} ahead of {other}, which it queued at time {other_time}. So a slower route wins: states must leave the queue in time order.",
                "它先取出了时刻 {time} 的 {state}，而已经入队的 {other} 时刻只有 {other_time}。较慢的路线因此抢了先：状态必须按时间从小到大出队。"
            ),
            Slip::MoveLeftOut => say!(
                language,
                "From {other} it should go on to {state} at time {time}, and it doesn't. The move is legal, and the best route needs it.",
                "它应该从 {other} 走到 {state}（时刻 {time}），却没有走。这一步是合法的，最优路线也需要它。"
            ),
            Slip::CellTakenForState => say!(
                language,
                "It doesn't queue {state} at time {time}, which the best route needs. It had been on that cell as {other}, but that is another state: is visited kept per cell?",
                "最优路线需要 {state}（时刻 {time}），它却没有入队。它之前到过 {other}，但那是另一个状态：访问标记是不是只按格子记录了？"
            ),
            Slip::BetterTimeRefused => say!(
                language,
                "It could reach {state} at time {time}, but keeps the time {other_time} that it found first. A state's first time need not be its best.",
                "它本可以在时刻 {time} 到达 {state}，却保留了先找到的时刻 {other_time}。先找到的时间不一定是最短的。"
            ),
            Slip::StateSkipped => say!(
                language,
                "It takes {state} at time {time} and goes no further, though the best route does. It had taken that cell before, as {other} at time {other_time}.",
                "它取出时刻 {time} 的 {state} 后没有继续扩展，可最优路线正经过这里。它之前取出过同一格的 {other}（时刻 {other_time}）。"
            ),
            Slip::StoppedEarly => say!(
                language,
                "It never takes {state}, which it queued at time {time} and which the best route needs. It stops too early, or drops that state.",
                "{state}（时刻 {time}）入了队却一直没被取出，而最优路线需要它。搜索结束得太早，或者把这个状态丢掉了。"
            ),
            Slip::StoppedElsewhere => say!(
                language,
                "It stops on {state} and prints its time, but the route doesn't end there.",
                "它在 {state} 停下并输出了时间，可那里还不是终点。"
            ),
            Slip::Repeated => say!(
                language,
                "It takes {state} again, with no better time, and goes on doing so. Mark a state as visited when you queue it.",
                "它再次取出了 {state}，时间并没有更短，之后还反复如此。请在入队时就标记已访问。"
            ),
            Slip::WrongResult => self.wrong_result(grid, state, language),
            Slip::NoRouteMisprinted => say!(
                language,
                "The search rightly finds no route, but that is not what the program prints. Look at what happens after the loop.",
                "搜索没有找到路线，这是对的，但程序的输出不是“无解”。请检查循环结束后的处理。"
            ),
        }
    }

    fn illegal_move(&self, grid: &Grid, state: &str, other: &str, language: Language) -> String {
        let (puzzle, from, to) = (grid.puzzle(), self.other.node, self.state.node);
        let Some((left, entered)) = grid.tile(from.cell).zip(grid.tile(to.cell)) else {
            return String::new();
        };
        let tile = puzzle.tile_name(entered, language);
        let reason = if from.cell == to.cell {
            say!(
                language,
                "the rules allow no such change on this cell ({tile})",
                "这一格（{tile}）上不允许这样改变状态"
            )
        } else if puzzle.enter(entered, from.layer).is_err() {
            say!(language, "that cell ({tile}) is closed to it", "那一格（{tile}）它进不去")
        } else if puzzle.tile(left).warps {
            say!(
                language,
                "entering a teleport always carries you to its twin",
                "走上传送点就一定会被传送到另一端"
            )
        } else {
            say!(language, "no move leads there", "没有任何一种走法能这样走")
        };
        say!(
            language,
            "It goes from {other} to {state}, but {reason}.",
            "它从 {other} 走到了 {state}，可{reason}。"
        )
    }

    fn wrong_result(&self, grid: &Grid, state: &str, language: Language) -> String {
        let (puzzle, time) = (grid.puzzle(), self.state.time);
        let due =
            puzzle.score(Some(time)).map_or(puzzle.output.unreachable.clone(), |it| it.to_string());
        say!(
            language,
            "It reaches {state} by legal moves at time {time}, for which it should print {due}. Look at how it counts the time, tests for the target and prints.",
            "它沿合法的路线在时刻 {time} 到达了 {state}，对应的输出应是 {due}。请检查时间的累加、终点的判断和最后的输出。"
        )
    }
}
