//! The costs and effects that tiles and moves both have.

use toml::Spanned;

use crate::puzzle::model::{
    Effect, Layer,
    error::{Checked, require},
    file::Parsed,
};

/// The queues keep a bucket for each time from now to the dearest move.
const MAX_COST: u32 = 1000;
/// No offset is longer than the largest maze, and no judge's limit is larger.
pub(super) const MAX_SIDE: u16 = 4096;

pub(super) fn cost(given: Option<&Spanned<u32>>, default: u32) -> Checked<u32> {
    let Some(cost) = given else { return Ok(default) };
    require!(
        *cost.get_ref() <= MAX_COST,
        cost,
        "this is at most {MAX_COST}",
        "这个数不能超过 {MAX_COST}"
    );
    Ok(*cost.get_ref())
}

pub(super) fn effects(given: &[Spanned<Parsed<Effect>>], layers: Layer) -> Checked<Vec<Effect>> {
    let check = |effect: &Spanned<Parsed<Effect>>| {
        require!(
            effect.get_ref().0.fits(layers),
            effect,
            "this needs more than {layers} layers",
            "这需要多于 {layers} 层"
        );
        Ok(effect.get_ref().0)
    };
    given.iter().map(check).collect()
}
