//! How a puzzle's tiles and layers look, and what they are called.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Layer;
use crate::language::Words;

/// The hues for what a file gives no colour repeat after this many.
const CYCLE: usize = 6;

/// `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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

impl FromStr for Colour {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let value = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        value.map(Self).ok_or_else(|| format!("\"{text}\" is not a colour such as \"#1a2b3c\""))
    }
}

/// A colour for the light theme, and one for the dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Themed(pub Colour, pub Colour);

impl Themed {
    pub fn get(self, dark: bool) -> Colour {
        if dark { self.1 } else { self.0 }
    }

    /// For what a file gives no colour.
    fn numbered(number: usize) -> Self {
        const HUES: [(u32, u32); CYCLE] = [
            (0x12_5fbd, 0x7d_bfff),
            (0xbd_3e06, 0xff_a26e),
            (0x0b_7468, 0x5a_d6c4),
            (0x9c_2f8f, 0xf0_9be5),
            (0x6b_6b00, 0xcf_cf5a),
            (0x55_48c8, 0xb0_a8ff),
        ];
        let (light, dark) = HUES[number % HUES.len()];
        Self(Colour(light), Colour(dark))
    }

    /// Faint enough to write on.
    fn tinted(self) -> Self {
        Self(self.0.mix(Colour(0xff_ffff), 210), self.1.mix(Colour(0x36_3c4a), 190))
    }

    /// Two steps from the ground towards this colour, which stays the strongest.
    fn shades(self) -> [Self; 2] {
        [(165, 215), (95, 160)].map(|(light, dark)| {
            Self(self.0.mix(Colour(0xff_ffff), light), self.1.mix(Colour(0x36_3c4a), dark))
        })
    }
}

/// The small drawings that a file can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Glyph {
    Waves,
    Peaks,
    LeftGem,
    RightGem,
    Cross,
    Drop,
    Flame,
    Hatch,
}

impl Glyph {
    /// A draw list refers to a glyph by its place here.
    pub const ALL: [Self; 8] = [
        Self::Waves,
        Self::Peaks,
        Self::LeftGem,
        Self::RightGem,
        Self::Cross,
        Self::Drop,
        Self::Flame,
        Self::Hatch,
    ];
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TileLook {
    /// The name of the look that it shares with others, such as all the keys.
    pub group: Option<String>,
    /// Picks its hue, if its file gives none.
    pub number: usize,
    pub name: Option<Words<String>>,
    /// What may happen here, as a sentence for the help.
    pub rule: Option<Words<String>>,
    /// Said beside the title of a layer that cannot enter it.
    pub closed: Option<Words<String>>,
    /// Said to a walker whom it refuses.
    pub refusal: Option<Words<String>>,
    /// Without one it has the colour of the ground, or of a wall.
    pub colour: Option<Themed>,
    /// Drawn over the colour.
    pub pattern: Option<(Glyph, Themed)>,
    /// Drawn over the route, each in the colour of the next layer.
    pub emblem: Vec<Glyph>,
    /// Whether its symbol is written on it, for want of a drawing.
    pub lettered: bool,
}

impl TileLook {
    /// Makes a tile with a rule recognisable, if its file doesn't.
    pub(super) fn or_lettered(self) -> Self {
        if self.pattern.is_some() || !self.emblem.is_empty() {
            return self;
        }
        let colour = self.colour.or(Some(Themed::numbered(self.number).tinted()));
        Self { colour, lettered: true, ..self }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LayerLook {
    /// As it stands in a sentence.
    pub name: Option<Words<String>>,
    /// Over its pane.
    pub title: Option<Words<String>>,
    /// For the states in the queue.
    pub colour: Themed,
    /// For the earliest and the latest of the visited states.
    pub shades: [Themed; 2],
    /// On the walker.
    pub glyph: Option<Glyph>,
}

impl LayerLook {
    /// Looks for the layers that a file lists, and then a whole cycle that serves all the others.
    pub(super) fn numbered(listed: usize) -> Vec<Self> {
        let look = |number| {
            let colour = Themed::numbered(number);
            Self { name: None, title: None, colour, shades: colour.shades(), glyph: None }
        };
        (0..listed.next_multiple_of(CYCLE) + CYCLE).map(look).collect()
    }

    #[inline]
    pub(super) fn pick(looks: &[Self], layer: Layer) -> &Self {
        let layer = usize::from(layer);
        looks.get(layer).unwrap_or_else(|| &looks[looks.len() - CYCLE + layer % CYCLE])
    }

    pub(super) fn coloured(self, colour: Themed) -> Self {
        Self { colour, shades: colour.shades(), ..self }
    }
}
