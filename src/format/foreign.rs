//! Files that people open in place of a maze.

use super::{cause::Cause, error::ParseError};

/// How far into a file its signature can lie, in characters.
const SIGNATURE_LENGTH: usize = 24;

/// Knows a file by the ASCII part of its signature, which survives any guess at its encoding.
pub(super) fn refuse_other_files(text: &str) -> Result<(), ParseError> {
    let head: String = text.chars().take(SIGNATURE_LENGTH).collect();
    let holds = |signatures: &[&str]| signatures.iter().any(|signature| head.contains(signature));
    if holds(&["NG\r\n\u{1a}", "JFIF", "Exif", "GIF87a", "GIF89a", "WEBPVP8", "ftyphei"]) {
        Err(Cause::Picture.into())
    } else if holds(&["PK\u{3}\u{4}", "%PDF-", "\u{7f}ELF"]) {
        Err(Cause::NotText.into())
    } else if head.starts_with("version 1") && text.lines().nth(1).is_some_and(is_scenario) {
        Err(Cause::Scenario.into())
    } else {
        Ok(())
    }
}

fn is_scenario(line: &str) -> bool {
    line.split_ascii_whitespace().nth(1).is_some_and(|map| map.contains(".map"))
}

/// What a text is that has turned out to hold no maze.
pub(super) fn recognise(text: &str) -> Option<Cause> {
    const CODE: [&str; 7] =
        ["#include", "int main", "import ", "def ", "fn main", "public class ", "package main"];
    let is_code = |line: &str| CODE.iter().any(|start| line.trim_ascii_start().starts_with(start));
    // Terminals colour their text with escapes, and DOS ends it with U+001A.
    let is_binary =
        |byte: u8| byte < b' ' && !byte.is_ascii_whitespace() && !matches!(byte, 0x1a | 0x1b);
    if text.bytes().any(is_binary) {
        Some(Cause::NotText)
    } else {
        text.lines().any(is_code).then_some(Cause::Program)
    }
}
