//! Byte offsets as the lines and columns that an editor shows.

/// Both count from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn of(text: &str, offset: usize) -> Self {
        let mut place = Self { line: 1, column: 1 };
        let mut previous = 0;
        for &byte in &text.as_bytes()[..offset] {
            match byte {
                b'\n' if previous == b'\r' => {}
                b'\n' | b'\r' => place = Self { line: place.line + 1, column: 1 },
                // The later bytes of a character.
                0x80..=0xbf => {}
                _ => place.column += 1,
            }
            previous = byte;
        }
        place
    }
}
