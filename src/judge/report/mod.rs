//! What is said of a check, in parts that the command line and the page only lay out.

mod fault;
mod headline;
mod notes;
mod parts;
mod shown;

pub use fault::ProgramFault;
pub use headline::{Occasion, Place, no_proof, passed, wanted};
pub use parts::{Report, Suspect};
pub use shown::{Got, head};
