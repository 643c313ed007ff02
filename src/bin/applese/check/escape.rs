//! Showing what a program wrote.

/// Text that can't move the cursor or hide anything on a terminal.
pub fn escaped(text: &str) -> String {
    let show = |symbol: char| match symbol {
        '"' | '\'' | '\\' => symbol.to_string(),
        _ => symbol.escape_debug().to_string(),
    };
    text.chars().map(show).collect()
}
