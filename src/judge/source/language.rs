//! The languages whose files can be built and run.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SourceLanguage {
    C,
    Cpp,
    Python,
    Java,
}

/// What only one language writes, without spaces. The first that a text has decides.
const SIGNS: [(SourceLanguage, &[&str]); 4] = [
    (
        SourceLanguage::Java,
        &["importjava.", "staticvoidmain(", "System.out.", "publicclass", "(int[][]", "(String[]"],
    ),
    (
        SourceLanguage::Cpp,
        &[
            "usingnamespace",
            "std::",
            "public:",
            "<bits/",
            "<iostream>",
            "<cstdio>",
            "<cstring>",
            "<queue>",
            "<vector>",
            "<algorithm>",
        ],
    ),
    (SourceLanguage::C, &["#include<", "#include\"", "intmain("]),
    (SourceLanguage::Python, &["print(", "input(", "sys.std", "(self,", "importsys"]),
];

impl SourceLanguage {
    pub const ALL: [Self; 4] = [Self::C, Self::Cpp, Self::Python, Self::Java];

    pub fn id(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::Python => "python",
            Self::Java => "java",
        }
    }

    pub fn of_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.id() == id)
    }

    /// By the name's extension.
    pub fn of_file(name: &str) -> Option<Self> {
        match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => None,
        }
    }

    /// `None` for what is no program, such as a maze.
    pub fn guess(text: &str) -> Option<Self> {
        let is_comment = |line: &str| line.starts_with('#') && !line.contains("include");
        let lines = text.lines().map(str::trim_start).filter(|line| !is_comment(line));
        let code: String = lines.flat_map(str::split_whitespace).collect();
        let (language, _) = SIGNS.iter().find(|it| it.1.iter().any(|sign| code.contains(sign)))?;
        Some(*language)
    }
}
