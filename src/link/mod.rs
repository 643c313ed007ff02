//! Links and saves. `docs/formats.md` defines both, and whatever was released must always open.

mod error;
mod fragment;
mod packed;

pub use error::{IgnoredParameter, LinkError};
pub use fragment::{
    MAX_LINK_CHARS, Mode, Opened, View, encode_maze, find_fragment, fragment, open_fragment,
};
pub use packed::{pack, unpack};
