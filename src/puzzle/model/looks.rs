//! How a puzzle's tiles and layers look, and what they are called.

use serde::{Deserialize, Serialize};

use super::colour::{HUES, Themed, Tone};
use crate::language::Words;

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
    Key,
    HeldKey,
    Door,
    OpenDoor,
    Pad,
    Switch,
    Guard,
    Enemy,
    Weight,
    Bricks,
    Rubble,
    Burst,
    Face,
    Up,
    Right,
    Down,
    Left,
}

impl Glyph {
    /// A draw list refers to a glyph by its place here.
    pub const ALL: [Self; 25] = [
        Self::Waves,
        Self::Peaks,
        Self::LeftGem,
        Self::RightGem,
        Self::Cross,
        Self::Drop,
        Self::Flame,
        Self::Hatch,
        Self::Key,
        Self::HeldKey,
        Self::Door,
        Self::OpenDoor,
        Self::Pad,
        Self::Switch,
        Self::Guard,
        Self::Enemy,
        Self::Weight,
        Self::Bricks,
        Self::Rubble,
        Self::Burst,
        Self::Face,
        Self::Up,
        Self::Right,
        Self::Down,
        Self::Left,
    ];

    /// Where it has room for its tile's symbol, in hundredths of its side.
    pub fn letter_place(self) -> Option<(u8, u8)> {
        match self {
            Self::Key | Self::HeldKey => Some((40, 37)),
            Self::Door => Some((50, 56)),
            Self::OpenDoor => Some((56, 56)),
            Self::Pad => Some((50, 50)),
            Self::Weight => Some((50, 61)),
            _ => None,
        }
    }

    /// The arrow for a step to a side.
    pub fn pointing(offset: (i16, i16)) -> Option<Self> {
        match offset {
            (-1, 0) => Some(Self::Up),
            (0, 1) => Some(Self::Right),
            (1, 0) => Some(Self::Down),
            (0, -1) => Some(Self::Left),
            _ => None,
        }
    }

    pub fn is_arrow(self) -> bool {
        matches!(self, Self::Up | Self::Right | Self::Down | Self::Left)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TileLook {
    /// The name of the look that it shares with others, such as all the keys.
    pub group: Option<String>,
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
    /// What stands on it. A key or a door looks held or open in a layer where it is.
    pub sign: Option<(Glyph, Themed)>,
    /// Whether its symbol is written on it, for want of a drawing.
    pub lettered: bool,
}

impl TileLook {
    /// Whether a route gets through it by force.
    pub fn is_obstacle(&self) -> bool {
        matches!(self.sign.or(self.pattern), Some((Glyph::Bricks | Glyph::Guard | Glyph::Enemy, _)))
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
    /// For the layers that a file doesn't list.
    pub(super) fn in_hue(hue: usize) -> &'static Self {
        static LOOKS: [LayerLook; HUES] = {
            let mut looks = [const { LayerLook::plain(0) }; HUES];
            let mut hue = 0;
            while hue < HUES {
                (looks[hue].colour, looks[hue].shades) = LayerLook::tones(hue);
                hue += 1;
            }
            looks
        };
        &LOOKS[hue % HUES]
    }

    const fn tones(hue: usize) -> (Themed, [Themed; 2]) {
        (Tone::Queued.of(hue), [Tone::Early.of(hue), Tone::Late.of(hue)])
    }

    const fn plain(hue: usize) -> Self {
        let (colour, shades) = Self::tones(hue);
        Self { name: None, title: None, colour, shades, glyph: None }
    }
}
