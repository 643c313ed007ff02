//! Colours, and the hues for whatever a file gives none.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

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

    /// Faint enough to write on.
    pub(super) fn tinted(self) -> Self {
        Self(self.0.mix(Colour(0xff_ffff), 210), self.1.mix(Colour(0x36_3c4a), 190))
    }

    /// Two steps from the ground towards this colour, which stays the strongest.
    pub(super) fn shades(self) -> [Self; 2] {
        [(165, 215), (95, 160)].map(|(light, dark)| {
            Self(self.0.mix(Colour(0xff_ffff), light), self.1.mix(Colour(0x36_3c4a), dark))
        })
    }
}

/// One for the first layer, and one for each of ten keys.
pub(super) const HUES: usize = 11;

/// The hues around the colour wheel, so that a long count of layers looks like a scale.
pub(super) const WHEEL: [usize; 10] = [0, 9, 2, 7, 4, 6, 1, 8, 3, 5];

/// The uses of a hue. Each has the same lightness in every hue.
#[derive(Clone, Copy)]
pub(super) enum Tone {
    /// For a drawing on the ground.
    Vivid,
    Queued,
    Early,
    Late,
}

impl Tone {
    pub const fn of(self, hue: usize) -> Themed {
        let tones = &TONES[hue % HUES];
        Themed(Colour(tones[self as usize]), Colour(tones[self as usize + 4]))
    }
}

/// For each hue, its tones in the light theme and then in the dark.
const TONES: [[u32; 8]; HUES] = [
    [0x00_69cc, 0x0a_2f80, 0x94_d8de, 0x3f_8ce8, 0x7d_b6fe, 0xb5_dcff, 0x1d_5563, 0x26_68c9],
    [0xc1_3c01, 0x6b_1d00, 0xf0_c68b, 0xe0_6c47, 0xff_9878, 0xff_ccbc, 0x63_4922, 0xb2_4521],
    [0x02_7867, 0x03_4036, 0x92_dcb9, 0x09_a08a, 0x11_c9ae, 0x99_e6d4, 0x25_5641, 0x04_7665],
    [0xb4_3694, 0x69_1054, 0xfa_bae3, 0xd1_6ab2, 0xf4_94d5, 0xff_c7eb, 0x68_415b, 0xa4_4489],
    [0x67_7005, 0x37_3c01, 0xc9_d38f, 0x8a_9508, 0xae_bb47, 0xd4_dda0, 0x4b_5125, 0x65_6d05],
    [0x76_51d3, 0x41_267e, 0xcb_c8ff, 0x95_7de8, 0xb8_a7ff, 0xd9_d2fe, 0x4c_4971, 0x70_57ba],
    [0x97_5d03, 0x53_3101, 0xe2_caa5, 0xb6_844b, 0xd9_aa77, 0xef_d3b6, 0x5a_4b35, 0x8c_5e27],
    [0x01_7c0a, 0x01_4303, 0xb1_d89d, 0x47_a045, 0x76_c572, 0xb6_e3b3, 0x3c_542f, 0x1e_781e],
    [0xc7_2c53, 0x74_0529, 0xfe_bcbe, 0xe2_667a, 0xfe_94a2, 0xff_cacf, 0x6f_4043, 0xb3_3f56],
    [0x08_748f, 0x01_3e4e, 0x81_daee, 0x05_9abe, 0x0f_c2ee, 0x99_e2fb, 0x15_5561, 0x01_718c],
    [0x5d_6b87, 0x30_384b, 0xc6_cddc, 0x83_8ea7, 0xa8_b3ca, 0xd1_d7e5, 0x49_4e57, 0x5e_687e],
];
