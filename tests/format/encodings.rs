//! Files that are not UTF-8.

use std::borrow::Cow;

use applese_maze::internal::{Language, Say, decode};

#[track_caller]
fn assert_decodes(bytes: &[u8], expected: &str, name: &str) {
    let (text, note) = decode(bytes);
    assert_eq!(text, expected);
    assert_eq!(note.unwrap().say(Language::English), format!("Read the file as {name}."));
}

#[test]
fn utf_8_is_borrowed() {
    for text in ["输入\nS…T", "\u{feff}输入\nS…T"] {
        assert!(matches!(decode(text.as_bytes()), (Cow::Borrowed("输入\nS…T"), None)));
    }
    assert_eq!(decode(b"1 3\nS.T\n\0").1, None);
}

#[test]
fn utf_16_with_or_without_a_mark() {
    for text in ["ST", "1 4\r\nS…T\r\n", "一个　迷宫　一个　样例\nＳ．Ｔ"] {
        for mark in ["", "\u{feff}"] {
            let units: Vec<u16> = format!("{mark}{text}").encode_utf16().collect();
            let bytes = |order: fn(u16) -> [u8; 2]| {
                units.iter().copied().flat_map(order).collect::<Vec<_>>()
            };
            assert_decodes(&bytes(u16::to_le_bytes), text, "UTF-16LE");
            assert_decodes(&bytes(u16::to_be_bytes), text, "UTF-16BE");
        }
    }
}

#[test]
fn legacy_code_pages() {
    assert_decodes(b"\xc3\xd4\xb9\xac\nS\xa1\xadT", "迷宫\nS…T", "gb18030");
    assert_decodes(b"S\x85w\x85T", "S…w…T", "windows-1252");
    assert_decodes(b"1\xd73\n\xa0\xa0S.T\xa0", "1×3\n\u{a0}\u{a0}S.T\u{a0}", "windows-1252");
}
