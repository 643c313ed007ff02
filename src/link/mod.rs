//! Links and saves. `docs/formats.md` defines both, and whatever was released must always open.

#[cfg(not(target_arch = "wasm32"))]
mod compress;
mod error;
mod fragment;
mod packed;

#[cfg(not(target_arch = "wasm32"))]
pub use compress::compress_maze;
pub use error::{IgnoredParameter, LinkError};
pub use fragment::{
    MAX_LINK_BYTES, MAX_LINK_CHARS, Mode, Opened, View, encode_maze, find_fragment, fragment,
    open_fragment,
};
pub use packed::{pack, unpack};
