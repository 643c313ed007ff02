//! Reading a draw list.

use applese_maze::internal::{Cell, Glyph, Op, Picture, Point};

use crate::driver::Driver;

/// Each operation of a draw list, with its arguments.
pub fn operations(picture: &Picture) -> Vec<(Op, Vec<f64>)> {
    let (mut found, mut rest) = (Vec::new(), picture.ops.as_slice());
    while let [op, after @ ..] = rest {
        let op = Op::ALL[*op as usize];
        let count = match op {
            Op::Unclip => 0,
            Op::Clear => 1,
            Op::Clip => 4,
            Op::Glyph => 5,
            Op::Fill | Op::Image => 6,
            Op::Text => 7,
            Op::Outline => 8,
            Op::Curve => 9,
            Op::Line => 4 + 4 * after[3] as usize,
        };
        found.push((op, after[..count].iter().map(|&number| number.into()).collect()));
        rest = &after[count..];
    }
    found
}

/// Relative luminance, as WCAG defines it.
pub fn luminance(colour: u32) -> f64 {
    let linear = |shift: u32| match f64::from(colour >> shift & 0xff) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0)
}

pub fn contrast(a: u32, b: u32) -> f64 {
    let ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    ratio.max(1.0 / ratio)
}

/// Each curve's two ends.
pub fn curves(picture: &Picture) -> Vec<[Point; 2]> {
    let curves = operations(picture).into_iter().filter(|(op, _)| matches!(op, Op::Curve));
    curves.map(|(_, it)| [0, 4].map(|at| Point { x: it[at], y: it[at + 1] })).collect()
}

/// Those whose middle lies in a cell of a pane, without repeats.
pub fn glyphs_in(user: &mut Driver, pane: usize, (row, column): (u16, u16)) -> Vec<Glyph> {
    let layout = user.app.layout();
    let square = layout.square(&layout.panes[pane], Cell::new(row, column));
    let mut found = Vec::new();
    for (_, it) in operations(&user.picture()).iter().filter(|(op, _)| matches!(op, Op::Glyph)) {
        if square.contains(Point { x: it[1] + it[3] / 2.0, y: it[2] + it[3] / 2.0 }) {
            found.push(Glyph::ALL[it[0] as usize]);
        }
    }
    found.dedup();
    found
}
