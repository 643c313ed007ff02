//! What a `do` list does to the layer.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// One copy of the grid in the space of states.
pub type Layer = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    Is(Layer),
    Has(u8),
    Set(u8),
    Add(i16),
    Rotate(i16),
}

impl FromStr for Effect {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let effect = text.trim().split_once(' ').and_then(|(verb, number)| {
            let number: i16 = number.trim().parse().ok()?;
            let bit = u8::try_from(number).ok().filter(|&bit| u32::from(bit) < Layer::BITS);
            match verb {
                "is" => number.try_into().ok().map(Self::Is),
                "has" => bit.map(Self::Has),
                "set" => bit.map(Self::Set),
                "add" => Some(Self::Add(number)),
                "rotate" => Some(Self::Rotate(number)),
                _ => None,
            }
        });
        effect.ok_or_else(|| format!("\"{text}\" is not is, has, set, add or rotate and a number"))
    }
}

impl Effect {
    /// The bit that it needs or sets.
    pub fn bit(self) -> Option<u8> {
        if let Self::Has(bit) | Self::Set(bit) = self { Some(bit) } else { None }
    }

    /// Whether the layer or bit that it names exists.
    pub(super) fn fits(self, layers: Layer) -> bool {
        match self {
            Self::Is(layer) => layer < layers,
            Self::Has(bit) | Self::Set(bit) => 1 << bit < layers,
            Self::Add(_) | Self::Rotate(_) => true,
        }
    }
}

/// The layer after all the effects, or `None` if one refuses.
pub(super) fn apply(effects: &[Effect], layer: Layer, layers: Layer) -> Option<Layer> {
    effects.iter().try_fold(layer, |layer, &effect| {
        let next = match effect {
            Effect::Is(wanted) => (layer == wanted).then_some(layer),
            Effect::Has(bit) => (layer >> bit & 1 == 1).then_some(layer),
            Effect::Set(bit) => Some(layer | 1 << bit),
            Effect::Add(amount) => layer.checked_add_signed(amount),
            Effect::Rotate(amount) => {
                Some((layer + amount.rem_euclid(layers as i16) as Layer) % layers)
            }
        };
        next.filter(|&next| next < layers)
    })
}
