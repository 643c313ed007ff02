//! Showing what a program wrote, or what a user's puzzle file says.

use unicode_width::UnicodeWidthStr;

/// Text that can't move the cursor or hide anything on a terminal.
pub fn escaped(text: &str) -> String {
    let show = |symbol: char| match symbol {
        '"' | '\'' | '\\' => symbol.to_string(),
        _ => symbol.escape_debug().to_string(),
    };
    text.chars().map(show).collect()
}

/// With spaces after it, to this many columns of a terminal. A Chinese character takes two.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width()).max(1)))
}
