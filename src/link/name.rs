//! What the user calls a maze.

use base64ct::{Base64UrlUnpadded, Encoding};

const MOST_CHARACTERS: usize = 80;

/// One short line of text. Empty for a maze without a name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub fn new(text: &str) -> Self {
        // These would reverse the words around the name, or a file's extension.
        let reorders = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let (mut name, mut length) = (String::new(), 0);
        for letter in text.chars().filter(|&letter| !reorders(letter)) {
            let blank = letter.is_whitespace() || letter.is_control();
            if length < MOST_CHARACTERS && !(blank && (length == 0 || name.ends_with(' '))) {
                name.push(if blank { ' ' } else { letter });
                length += 1;
            }
        }
        if name.ends_with(' ') {
            name.pop();
        }
        Self(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Chat apps end a link at a space or a Chinese character, and some undo percent-encoding.
    pub(super) fn encode(&self) -> String {
        Base64UrlUnpadded::encode_string(self.0.as_bytes())
    }

    pub(super) fn decode(text: &str) -> Option<Self> {
        Some(Self::new(str::from_utf8(&Base64UrlUnpadded::decode_vec(text).ok()?).ok()?))
    }
}
