//! The draw list. `www/paint.js` replays it on a canvas and knows nothing of mazes.

use std::fmt::{Display, Write};

use serde::Serialize;

use super::{Point, Rect};
use crate::puzzle::{Colour, Glyph};

pub(super) const SMALLEST_TYPE: f64 = 11.0;

/// Each is followed by the arguments that its method of [`Picture`] pushes.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Op {
    Clear,
    Clip,
    Unclip,
    Fill,
    Outline,
    Glyph,
    Text,
    Line,
    Curve,
    Image,
}

impl Op {
    /// A draw list refers to an operation by its place here.
    pub const ALL: [Self; 10] = [
        Self::Clear,
        Self::Clip,
        Self::Unclip,
        Self::Fill,
        Self::Outline,
        Self::Glyph,
        Self::Text,
        Self::Line,
        Self::Curve,
        Self::Image,
    ];
}

#[derive(Clone, Copy, Default)]
pub(super) enum Align {
    #[default]
    Centre,
    Left,
    Right,
    /// A space after the text before it.
    After,
}

#[derive(Clone, Copy)]
pub(super) struct Type {
    pub size: f64,
    pub colour: Colour,
    pub bold: bool,
    pub align: Align,
    /// Longer text is left out if it comes after other text, and squeezed otherwise.
    pub room: f64,
}

impl Type {
    pub fn new(size: f64, colour: Colour) -> Self {
        Self { size, colour, bold: false, align: Align::Centre, room: 1e4 }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub colour: Colour,
    pub width: f64,
    /// The length of a dash, or 0 for a solid line.
    pub dash: f64,
}

impl Pen {
    pub fn solid(colour: Colour, width: f64) -> Self {
        Self { colour, width, dash: 0.0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub ops: Vec<f32>,
    /// A line for each text, in order.
    pub words: String,
    /// The RGBA bytes of every image, one after another.
    pub pixels: Vec<u8>,
    /// Each image's width and height.
    pub images: Vec<(u32, u32)>,
}

impl Picture {
    fn push(&mut self, op: Op, arguments: &[f64]) {
        self.ops.push(f32::from(op as u8));
        self.ops.extend(arguments.iter().map(|&argument| argument as f32));
    }

    pub(super) fn clear(&mut self, colour: Colour) {
        self.ops.clear();
        self.words.clear();
        self.pixels.clear();
        self.images.clear();
        self.push(Op::Clear, &[colour.0.into()]);
    }

    pub(super) fn clip(&mut self, to: Option<Rect>) {
        self.push(Op::Unclip, &[]);
        if let Some(Rect { x, y, width, height }) = to {
            self.push(Op::Clip, &[x, y, width, height]);
        }
    }

    pub(super) fn fill(&mut self, Rect { x, y, width, height }: Rect, radius: f64, colour: Colour) {
        self.push(Op::Fill, &[x, y, width, height, radius, colour.0.into()]);
    }

    pub(super) fn disc(&mut self, centre: Point, diameter: f64, colour: Colour) {
        self.fill(Rect::around(centre, diameter, diameter), diameter / 2.0, colour);
    }

    pub(super) fn outline(&mut self, Rect { x, y, width, height }: Rect, radius: f64, pen: Pen) {
        self.push(
            Op::Outline,
            &[x, y, width, height, radius, pen.colour.0.into(), pen.width, pen.dash],
        );
    }

    pub(super) fn glyph(&mut self, glyph: Glyph, square: Rect, colour: Colour) {
        self.push(
            Op::Glyph,
            &[(glyph as u8).into(), square.x, square.y, square.width, colour.0.into()],
        );
    }

    pub(super) fn text(&mut self, text: &dyn Display, at: Point, style: Type) {
        let _ = writeln!(self.words, "{text}");
        let Type { size, colour, bold, align, room } = style;
        self.push(
            Op::Text,
            &[at.x, at.y, size, colour.0.into(), bold.into(), (align as u8).into(), room],
        );
    }

    /// Separate straight pieces, as pairs of points.
    pub(super) fn line(&mut self, pieces: &[[Point; 2]], pen: Pen) {
        self.push(Op::Line, &[pen.colour.0.into(), pen.width, pen.dash, pieces.len() as f64]);
        self.ops.extend(pieces.iter().flatten().flat_map(|point| [point.x as f32, point.y as f32]));
    }

    pub(super) fn curve(&mut self, [from, bend, to]: [Point; 3], pen: Pen) {
        self.push(
            Op::Curve,
            &[from.x, from.y, bend.x, bend.y, to.x, to.y, pen.colour.0.into(), pen.width, pen.dash],
        );
    }

    /// Adds an image that covers `place`, and returns its pixels to be filled in.
    pub(super) fn image(
        &mut self,
        place: Rect,
        (columns, rows): (usize, usize),
        smooth: bool,
    ) -> &mut [[u8; 4]] {
        self.push(
            Op::Image,
            &[self.images.len() as f64, place.x, place.y, place.width, place.height, smooth.into()],
        );
        self.images.push((columns as u32, rows as u32));
        let first = self.pixels.len();
        self.pixels.resize(first + columns * rows * 4, 0);
        self.pixels[first..].as_chunks_mut().0
    }
}
