//! A program's run as bytes: a list of numbers, most of them small differences.

use crate::{
    explain::{Slip, WrongStep},
    maze::{Cell, Grid},
    rules::Node,
    search::{Push, Replay, Take, Timed},
};

const VERSION: u32 = 1;
const MOST_PUSHES: usize = 1_000_000;

type Fields = [u32; 4];

fn fields(Timed { node, time }: Timed) -> Fields {
    [node.cell.row.into(), node.cell.column.into(), node.layer.into(), time]
}

/// Those of the state that a step took, or zeros for step 0. `None` if it is not among the pushes.
fn taken_at(step: u32, takes: &[Take], pushes: &[Push]) -> Option<Fields> {
    let Some(index) = step.checked_sub(1) else { return Some([0; 4]) };
    Some(fields(pushes.get(takes.get(index as usize)?.push as usize)?.state))
}

/// 0, 1, 2, 3 for a difference of 0, -1, 1, -2, and so on.
fn difference(from: u32, to: u32) -> u32 {
    let signed = to.wrapping_sub(from) as i32;
    (signed << 1 ^ signed >> 31) as u32
}

fn differences(from: Fields, to: Timed) -> impl Iterator<Item = u32> {
    from.into_iter().zip(fields(to)).map(|(from, to)| difference(from, to))
}

pub fn encode_run(replay: &Replay, wrong_step: Option<&WrongStep>) -> Vec<u8> {
    let Replay { pushes, takes, goal, printed, is_cut } = replay;
    let mut numbers = vec![VERSION, (*is_cut).into(), takes.len() as u32, pushes.len() as u32];
    let mut last = 0;
    for take in takes {
        numbers.extend([difference(last, take.push), take.line]);
        last = take.push;
    }
    last = 0;
    for push in pushes {
        numbers.extend([push.step.wrapping_sub(last), push.line]);
        let parent = taken_at(push.step, takes, pushes).unwrap_or_default();
        numbers.extend(differences(parent, push.state));
        last = push.step;
    }
    for number in [*goal, printed.map(|printed| difference(0, printed as u32))] {
        numbers.push(number.is_some().into());
        numbers.extend(number);
    }
    numbers.push(wrong_step.is_some().into());
    if let Some(wrong) = wrong_step {
        numbers.extend([wrong.step, wrong.line, wrong.slip as u32]);
        numbers.extend(differences([0; 4], wrong.state).chain(differences([0; 4], wrong.other)));
    }
    postcard::to_allocvec(&numbers).expect("numbers have an encoding")
}

struct Reader<'a> {
    numbers: std::slice::Iter<'a, u32>,
    grid: &'a Grid,
}

impl Reader<'_> {
    fn number(&mut self) -> Option<u32> {
        self.numbers.next().copied()
    }

    fn below(&mut self, limit: usize) -> Option<u32> {
        self.number().filter(|&number| (number as usize) < limit)
    }

    fn flag(&mut self) -> Option<bool> {
        Some(self.below(2)? == 1)
    }

    fn added_to(&mut self, from: u32) -> Option<u32> {
        let difference = self.number()?;
        Some(from.wrapping_add(difference >> 1 ^ (difference & 1).wrapping_neg()))
    }

    fn state(&mut self, mut fields: Fields) -> Option<Timed> {
        for field in &mut fields {
            *field = self.added_to(*field)?;
        }
        let ([row, column, layer, time], size) = (fields, self.grid.size());
        let is_inside = row < size.rows().into()
            && column < size.columns().into()
            && layer < self.grid.puzzle().layers.into();
        let node = Node::new(Cell::new(row as u16, column as u16), layer as u16);
        is_inside.then_some(Timed { node, time })
    }

    fn replay(&mut self) -> Option<Replay> {
        let mut replay = Replay { is_cut: self.flag()?, ..Replay::default() };
        let (steps, count) = (self.number()?, self.below(MOST_PUSHES + 1)? as usize);
        let (mut is_taken, mut push, mut step) = (vec![false; count], 0, 0);
        for _ in 0..steps {
            push = self.added_to(push)?;
            if std::mem::replace(is_taken.get_mut(push as usize)?, true) {
                return None;
            }
            replay.takes.push(Take { push, line: self.number()? });
        }
        for _ in 0..count {
            let (later, line) = (self.below((steps - step) as usize + 1)?, self.number()?);
            // Each step on the way must take what has been pushed already.
            let mut parent = taken_at(step, &replay.takes, &replay.pushes)?;
            for _ in 0..later {
                step += 1;
                parent = taken_at(step, &replay.takes, &replay.pushes)?;
            }
            replay.pushes.push(Push { state: self.state(parent)?, step, line });
        }
        if self.flag()? {
            replay.goal = Some(self.below(count)?);
        }
        if self.flag()? {
            replay.printed = Some(self.added_to(0)? as i32);
        }
        Some(replay)
    }

    fn wrong_step(&mut self, steps: usize) -> Option<WrongStep> {
        Some(WrongStep {
            step: self.below(steps + 1)?,
            line: self.number()?,
            slip: *Slip::ALL.get(self.number()? as usize)?,
            state: self.state([0; 4])?,
            other: self.state([0; 4])?,
        })
    }
}

/// `None` unless the bytes are a whole run that keeps all that [`Replay`] promises on this grid.
pub fn decode_run(bytes: &[u8], grid: &Grid) -> Option<(Replay, Option<WrongStep>)> {
    let numbers: Vec<u32> = postcard::from_bytes(bytes).ok()?;
    let mut reader = Reader { numbers: numbers.strip_prefix(&[VERSION])?.iter(), grid };
    let replay = reader.replay()?;
    let wrong_step =
        if reader.flag()? { Some(reader.wrong_step(replay.takes.len())?) } else { None };
    reader.number().is_none().then_some((replay, wrong_step))
}
