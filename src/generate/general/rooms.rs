//! Rooms: a hall is divided by a wall with a doorway, and so is each half.

use super::pace::Pace;
use crate::{generate::random::Random, maze::Size};

/// The first cell and the cell after the last, in rows and in columns. Each begins on an even line.
type Hall = [[u32; 2]; 2];

/// Walls stand on odd lines and doorways on even ones, so no wall blocks a doorway.
pub(super) async fn divide(
    open: &mut [bool],
    size: Size,
    density: u32,
    random: &mut Random,
    pace: &Pace<'_>,
) {
    let (rows, columns) = (u32::from(size.rows()), u32::from(size.columns()));
    // Small mazes get small rooms, so that several fit.
    let widest = (1 + rows.max(columns).isqrt().min(12) * (140 - density) / 90).max(3);
    let mut halls: Vec<Hall> = vec![[[0, rows], [0, columns]]];
    let mut divided = 0;
    while let Some(hall) = halls.pop() {
        let lengths = hall.map(|[first, end]| end - first);
        let axis = usize::from(lengths[1] + random.below(2) > lengths[0]);
        let ([first, end], [near, far]) = (hall[axis], hall[1 - axis]);
        // Now and then a hall stays whole.
        if lengths[axis] <= widest + u32::from(random.chance(1, 6)) * widest / 2 {
            if lengths.iter().all(|length| (5..10).contains(length)) && random.chance(1, 4) {
                add_pillars(open, hall, columns);
            }
            continue;
        }
        let places = (end - first - 1) / 2;
        let margin = if places > 2 { (places / 4).max(1) } else { 0 };
        let line = first + 1 + 2 * (margin + random.below(places - 2 * margin));
        let index = |along: u32| {
            (if axis == 0 { line * columns + along } else { along * columns + line }) as usize
        };
        (near..far).for_each(|along| open[index(along)] = false);
        for _ in 0..=(far - near) / (2 * widest) {
            open[index(near + 2 * random.below((far - near).div_ceil(2)))] = true;
        }
        for half in [[first, line], [line + 1, end]] {
            let mut part = hall;
            part[axis] = half;
            halls.push(part);
        }
        divided += 1;
        pace.pass(divided).await;
    }
}

fn add_pillars(open: &mut [bool], [[top, bottom], [left, right]]: Hall, columns: u32) {
    for row in (top + 1..bottom - 1).step_by(2) {
        for column in (left + 1..right - 1).step_by(2) {
            open[(row * columns + column) as usize] = false;
        }
    }
}
