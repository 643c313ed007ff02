//! The colours of the data. The page's styles take theirs from here too.

use serde::Serialize;

use crate::{
    maze::Tile,
    rules::{Layer, WATER},
};

/// `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Colour(pub u32);

impl Colour {
    #[inline]
    pub fn rgba(self) -> [u8; 4] {
        (self.0 << 8 | 0xff).to_be_bytes()
    }

    /// This colour with `part` 256ths of another.
    #[inline]
    pub fn mix(self, other: Self, part: u32) -> Self {
        let lanes =
            |mask: u32| (((self.0 & mask) * (256 - part) + (other.0 & mask) * part) >> 8) & mask;
        Self(lanes(0x00ff_00ff) | lanes(0x0000_ff00))
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Palette {
    pub background: Colour,
    pub ink: Colour,
    pub muted: Colour,
    pub ground: Colour,
    pub wall: Colour,
    pub pool: Colour,
    pub waves: Colour,
    pub lava: Colour,
    pub peaks: Colour,
    pub water: Colour,
    pub water_tint: Colour,
    pub fire: Colour,
    pub fire_tint: Colour,
    /// Text on the water, fire, start and target colours.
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
        background: Colour(0xf1_efe9),
        ink: Colour(0x1b_2230),
        muted: Colour(0x5c_6474),
        ground: Colour(0xff_ffff),
        wall: Colour(0x39_404f),
        pool: Colour(0x74_b9f2),
        waves: Colour(0x14_5cad),
        lava: Colour(0xff_a56e),
        peaks: Colour(0xb5_3a06),
        water: Colour(0x12_5fbd),
        water_tint: Colour(0xd6_e6f9),
        fire: Colour(0xbd_3e06),
        fire_tint: Colour(0xfb_dccb),
        on_strong: Colour(0xff_ffff),
        route: Colour(0xff_cb2e),
        on_route: Colour(0x1b_2230),
        link: Colour(0xa8_7a00),
        start: Colour(0x12_7a4a),
        target: Colour(0x77_3cb8),
        alert: Colour(0xd0_1868),
    };

    pub const DARK: Self = Self {
        background: Colour(0x11_141b),
        ink: Colour(0xec_eff5),
        muted: Colour(0xa1_a9b9),
        ground: Colour(0x36_3c4a),
        wall: Colour(0x05_060a),
        pool: Colour(0x16_68b8),
        waves: Colour(0xa9_d6ff),
        lava: Colour(0xb8_4a12),
        peaks: Colour(0xff_c79e),
        water: Colour(0x7d_bfff),
        water_tint: Colour(0x36_5679),
        fire: Colour(0xff_a26e),
        fire_tint: Colour(0x74_4b3a),
        on_strong: Colour(0x11_141b),
        route: Colour(0xff_d24d),
        on_route: Colour(0x11_141b),
        link: Colour(0xff_d24d),
        start: Colour(0x4f_d395),
        target: Colour(0xc7_9bfa),
        alert: Colour(0xff_74b1),
    };

    pub fn strong(&self, layer: Layer) -> Colour {
        if layer == WATER { self.water } else { self.fire }
    }

    pub fn tint(&self, layer: Layer) -> Colour {
        if layer == WATER { self.water_tint } else { self.fire_tint }
    }

    /// A tile that cannot be entered is darkened until it reads as a wall.
    pub fn tile(&self, tile: Tile, open: bool) -> Colour {
        let colour = match tile {
            Tile::Open | Tile::Item => self.ground,
            Tile::Wall => self.wall,
            Tile::Pool => self.pool,
            Tile::Lava => self.lava,
        };
        if open { colour } else { colour.mix(self.wall, 196) }
    }
}
