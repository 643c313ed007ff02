//! What stands on a tile, as one layer sees it: a key or a held one, a shut door or an open one.

use super::{Palette, Picture, Point, Rect, picture::Type};
use crate::puzzle::{Colour, Glyph, Layer, Puzzle, Tile};

/// In a smaller sign, a letter would be a smudge.
const SMALLEST_LETTERED: f64 = 11.0;

#[derive(Clone, Copy)]
pub struct Sign {
    pub glyph: Glyph,
    pub colour: Colour,
    symbol: char,
}

impl Sign {
    /// `open` says whether the layer may enter the tile.
    pub fn of(
        puzzle: &Puzzle,
        palette: &Palette,
        tile: Tile,
        layer: Layer,
        open: bool,
    ) -> Option<Self> {
        let rule = puzzle.tile(tile);
        let (glyph, colour) = rule.look.sign?;
        let glyph = match glyph {
            Glyph::Key if puzzle.enter(tile, layer) == Ok(layer) => Glyph::HeldKey,
            Glyph::Door if open => Glyph::OpenDoor,
            _ => glyph,
        };
        Some(Self { glyph, colour: colour.get(palette.dark), symbol: rule.symbol.into() })
    }

    /// Whether it is held or open, and so only an outline.
    pub(super) fn is_spent(self) -> bool {
        matches!(self.glyph, Glyph::HeldKey | Glyph::OpenDoor)
    }

    /// Where its symbol is written, in hundredths of its side, and in what colour.
    pub fn letter(self, palette: &Palette) -> Option<(u8, u8, Colour)> {
        let (x, y) = self.glyph.letter_place()?;
        Some((x, y, if self.is_spent() { self.colour } else { palette.on_strong }))
    }

    /// A rim that sets it off from a visited cell, narrow enough for the cell's shade to show.
    pub(super) fn draw_halo(self, square: Rect, palette: &Palette, picture: &mut Picture) {
        let solid = match self.glyph {
            Glyph::Key | Glyph::HeldKey => Glyph::Key,
            Glyph::Door | Glyph::OpenDoor => Glyph::Door,
            _ => return picture.disc(square.centre(), square.width, palette.ground),
        };
        picture.glyph(solid, square.inset(-1.5), palette.ground);
    }

    pub(super) fn draw(self, square: Rect, palette: &Palette, picture: &mut Picture) {
        let side = square.width;
        picture.glyph(self.glyph, square, self.colour);
        if let Some((x, y, ink)) = self.letter(palette).filter(|_| side >= SMALLEST_LETTERED) {
            let [x, y] = [x, y].map(|part| f64::from(part) * side / 100.0);
            let font = (side * 0.5).max(11.0_f64.min(side * 0.68)).round();
            let at = Point { x: square.x + x, y: square.y + y };
            picture.text(&self.symbol, at, Type::new(font, ink).bold());
        }
    }
}
