//! Bytes to text. The page follows the same rule with `TextDecoder`.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Note, note::Remark};

/// Decodes a file, with a note unless it is UTF-8.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<Note>) {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (detect(bytes), 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    (text, (encoding != UTF_8).then(|| Note(Remark::Encoding(encoding.name()))))
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    if let Some(encoding) = utf_16(bytes) {
        encoding
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else if bytes.windows(2).any(|pair| pair[0] >= 0xa1 && pair[1] >= 0xa1) {
        GB18030
    } else {
        // `…w` and two no-break spaces are valid GBK too, but everyday Chinese never looks so.
        WINDOWS_1252
    }
}

/// In UTF-16 the bytes that every maze has stand beside a zero, and not beside each other.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_common = |byte| b"\n\r .#~w@ST".contains(&byte);
    let (mut little, mut big, mut narrow) = (0, 0, 0);
    for pair in bytes.chunks_exact(2).take(32 << 10) {
        little += usize::from(is_common(pair[0]) && pair[1] == 0);
        big += usize::from(pair[0] == 0 && is_common(pair[1]));
        narrow += usize::from(is_common(pair[0]) && is_common(pair[1]));
    }
    (little.max(big) > narrow).then_some(if little >= big { UTF_16LE } else { UTF_16BE })
}
