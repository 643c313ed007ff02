//! An input and its output, as a judge keeps them.

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
};

/// `N.in` and `N.out`.
pub struct TestFiles {
    pub maze: PathBuf,
    pub answer: PathBuf,
}

impl TestFiles {
    pub fn new(folder: &Path, number: usize) -> Self {
        let [maze, answer] = ["in", "out"].map(|kind| folder.join(format!("{number}.{kind}")));
        Self { maze, answer }
    }

    /// A link to nowhere counts.
    pub fn existing(&self) -> Option<&PathBuf> {
        [&self.maze, &self.answer].into_iter().find(|path| path.symlink_metadata().is_ok())
    }

    pub fn write(&self, input: &str, output: &str, overwrite: bool) -> io::Result<()> {
        let create = |path| if overwrite { File::create(path) } else { File::create_new(path) };
        create(&self.maze)?.write_all(input.as_bytes())?;
        create(&self.answer)?.write_all(output.as_bytes())
    }
}
