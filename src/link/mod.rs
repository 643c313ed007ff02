//! Links and saves. `docs/formats.md` defines both, and whatever was released must always open.

mod compress;
mod error;
mod fragment;
mod name;
mod packed;
mod route;

pub use compress::compress_maze;
pub use error::{IgnoredParameter, LinkError};
pub use fragment::{
    MAX_LINK_CHARS, Mode, Opened, View, find_fragment, fragment, full_fragment, open_fragment,
};
pub use name::Name;
pub use packed::{pack, unpack};
