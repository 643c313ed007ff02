//! A file's bytes as text. The page calls the same detector, in `www/decode.js`.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{
    cause::Cause,
    error::ParseError,
    note::{Note, Remark},
};
use crate::language::Language;

/// Decodes a file, with a note unless it is UTF-8. A maze has too few words to tell GBK by, so the
/// user's language is the detector's hint.
pub fn decode(
    bytes: &[u8],
    language: Language,
) -> Result<(Cow<'_, str>, Option<Note>), ParseError> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let hint = (language == Language::Chinese).then_some(&b"cn"[..]);
    let (text, encoding, malformed) = detector.guess(hint, Utf8Detection::Allow).decode(bytes);
    if malformed {
        return Err(Cause::NotText.into());
    }
    let guessed = Encoding::for_bom(bytes).is_none();
    let remark = Remark::Encoding { name: encoding.name(), guessed };
    Ok((text, (encoding != UTF_8).then_some(Note(remark))))
}
