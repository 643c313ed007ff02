//! A learner's own run, which takes the place of the first search on the stage.

use serde::{Serialize, Serializer};

use crate::{explain::WrongStep, mistakes::Algorithm, search::Replay};

pub(super) struct Program {
    /// The count of seeks when it came, which no other run of this visit has.
    pub number: u32,
    pub replay: Replay,
    pub wrong_step: Option<WrongStep>,
}

/// Its lines and its words are not here, but in the second module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProgramStatus {
    /// Tells apart the runs of this visit.
    pub number: u32,
    /// `None` while the answer is hidden, too.
    pub wrong_step: Option<u32>,
}

/// Whose search it is: an algorithm's, or else the program's.
#[expect(clippy::ref_option, clippy::trivially_copy_pass_by_ref, reason = "serde's signature")]
pub(super) fn whose<S: Serializer>(
    algorithm: &Option<Algorithm>,
    to: S,
) -> Result<S::Ok, S::Error> {
    match algorithm {
        Some(algorithm) => algorithm.serialize(to),
        None => to.serialize_str("program"),
    }
}
