//! The colours that all puzzles share. The page's styles take theirs from here too.

use serde::Serialize;

use crate::puzzle::{Colour, Layer, Puzzle, Tile};

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Palette {
    #[serde(skip)]
    pub dark: bool,
    pub background: Colour,
    pub ink: Colour,
    pub muted: Colour,
    pub ground: Colour,
    pub wall: Colour,
    /// What a layer cannot enter, once the terrain is quiet.
    pub closed: Colour,
    /// Text on a layer's colour, and on the start and the target.
    pub on_strong: Colour,
    pub route: Colour,
    pub on_route: Colour,
    pub link: Colour,
    pub start: Colour,
    pub target: Colour,
    pub alert: Colour,
}

impl Palette {
    pub const LIGHT: Self = Self {
        dark: false,
        background: Colour(0xf1_efe9),
        ink: Colour(0x1b_2230),
        muted: Colour(0x5c_6474),
        ground: Colour(0xff_ffff),
        wall: Colour(0x39_404f),
        closed: Colour(0xdb_dce0),
        on_strong: Colour(0xff_ffff),
        route: Colour(0xff_cb2e),
        on_route: Colour(0x1b_2230),
        link: Colour(0xa8_7a00),
        start: Colour(0x12_7a4a),
        target: Colour(0x77_3cb8),
        alert: Colour(0xd0_1868),
    };

    pub const DARK: Self = Self {
        dark: true,
        background: Colour(0x11_141b),
        ink: Colour(0xec_eff5),
        muted: Colour(0xa1_a9b9),
        ground: Colour(0x36_3c4a),
        wall: Colour(0x05_060a),
        closed: Colour(0x1a_1e27),
        on_strong: Colour(0x11_141b),
        route: Colour(0xff_d24d),
        on_route: Colour(0x11_141b),
        link: Colour(0xff_d24d),
        start: Colour(0x4f_d395),
        target: Colour(0xc7_9bfa),
        alert: Colour(0xff_74b1),
    };

    /// The thin line around a maze.
    pub(super) fn edge(&self) -> Colour {
        self.background.mix(self.muted, 90)
    }

    pub fn strong(&self, puzzle: &Puzzle, layer: Layer) -> Colour {
        puzzle.layer(layer).colour.get(self.dark)
    }

    /// For the earliest and the latest of the visited states.
    pub fn shades(&self, puzzle: &Puzzle, layer: Layer) -> [Colour; 2] {
        puzzle.layer(layer).shades.map(|shade| shade.get(self.dark))
    }

    /// For a visited state that is named away from the maze.
    pub fn tint(&self, puzzle: &Puzzle, layer: Layer) -> Colour {
        let [early, late] = self.shades(puzzle, layer);
        early.mix(late, 48)
    }

    /// A layer's hue at its clearest, for drawings on the ground.
    pub fn bright(&self, puzzle: &Puzzle, layer: Layer) -> Colour {
        self.shades(puzzle, layer)[1]
            .mix(self.strong(puzzle, layer), if self.dark { 110 } else { 40 })
    }

    /// The one colour that stands for a tile where there is no room for its sign.
    pub fn plain(&self, puzzle: &Puzzle, tile: Tile) -> Colour {
        let sign = puzzle.tile(tile).look.sign;
        sign.map_or(self.tile(puzzle, tile, true), |(_, colour)| colour.get(self.dark))
    }

    /// A tile that cannot be entered is darkened until it reads as a wall.
    pub fn tile(&self, puzzle: &Puzzle, tile: Tile, open: bool) -> Colour {
        let rule = puzzle.tile(tile);
        let plain = if rule.is_wall { self.wall } else { self.ground };
        let colour = rule.look.colour.map_or(plain, |colour| colour.get(self.dark));
        if open { colour } else { colour.mix(self.wall, 196) }
    }
}
