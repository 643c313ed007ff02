//! Building a learner's source file, in a folder of its own.

mod c;
mod file;
mod folder;
mod java;
mod python;

pub use file::SourceFile;
pub use folder::Folder;
