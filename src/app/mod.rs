//! The page's state: commands in; a status and a picture out.
//!
//! Each part owns its state and knows nothing of [`App`], which passes commands between them.

mod analysis;
mod best_route;
mod cases;
mod command;
mod descriptor;
mod difference;
mod document;
mod drawing;
mod focus;
mod inquiry;
mod inspector;
mod layer_status;
mod layering;
mod messages;
mod pacing;
mod pending;
mod playback;
mod pointer;
mod program;
mod region;
mod renderer;
mod root;
mod sample;
mod searches;
mod settings;
mod snapshot;
mod status;
mod terms;
mod viewport;
mod walking;
mod watched;
mod waves;

pub use command::{Command, Draw, Intent, Landmark, Phase, Question, Source};
pub use document::Properties;
pub use inquiry::Finding;
pub use layer_status::LayerView;
pub use root::App;
pub use settings::{Settings, Shape, Tool};
pub use status::Status;
pub use walking::Hint;
