//! Links and saves. `docs/formats.md` defines both, and whatever was released must always open.

mod compress;
mod error;
mod fragment;
mod header;
mod name;
mod packed;
mod route;
mod run;
mod run_link;
mod version_1;
mod version_2;

pub use compress::{MAX_LINK_CHARS, compress_maze, compress_packed, inflate_maze};
pub use error::{IgnoredParameter, LinkError};
pub use fragment::{
    Mode, Opened, View, find_fragment, fragment, full_fragment, open_fragment, open_fragment_with,
};
pub use header::CRC;
pub use name::Name;
pub use packed::{origin_of, pack, unpack, unpack_with};
pub use route::{Route, choices_in, encode_route};
pub use run::{decode_run, encode_run};
pub use run_link::{add_run, inflate_run, run_fragment};
