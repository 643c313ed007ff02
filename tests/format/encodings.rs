//! Files that are not UTF-8.

use applese_maze::internal::applese;
use std::borrow::Cow;

use applese_maze::internal::{Language, Say, decode, parse};

use crate::outcome;

#[track_caller]
fn assert_decodes(bytes: &[u8], language: Language, expected: &str, name: &str) {
    let (text, note) = decode(bytes, language).unwrap();
    assert_eq!(text, expected);
    assert_eq!(note.unwrap().say(Language::English), format!("Read the file as {name}."));
}

fn utf_16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|order| text.encode_utf16().flat_map(order).collect())
}

fn refusal(bytes: &[u8], language: Language) -> String {
    decode(bytes, language)
        .and_then(|(text, _)| parse(applese::puzzle(), &text))
        .unwrap_err()
        .to_string()
}

#[test]
fn utf_8_is_borrowed() {
    for text in ["输入\nS…T", "\u{feff}输入\nS…T"] {
        let decoded = decode(text.as_bytes(), Language::Chinese);
        assert!(matches!(decoded, Ok((Cow::Borrowed("输入\nS…T"), None))));
    }
}

#[test]
fn utf_16_with_a_mark() {
    let text = "一个　迷宫\r\nＳ…Ｔ";
    let [little, big] = utf_16(&format!("\u{feff}{text}"));
    assert_decodes(&little, Language::English, text, "UTF-16LE");
    assert_decodes(&big, Language::Chinese, text, "UTF-16BE");
}

#[test]
fn utf_16_with_no_mark_reads_as_far_as_it_is_ascii() {
    let read = |bytes: &[u8]| outcome(&decode(bytes, Language::English).unwrap().0);
    for bytes in utf_16("2 3\r\nS.w\r\n@.T\r\n") {
        assert_eq!(read(&bytes), "S.w/@.T");
    }
    for bytes in utf_16("2 3\r\nS.w\r\n@?T\r\n") {
        assert_eq!(read(&bytes), "unknown-symbol 3:2");
    }
    for bytes in utf_16("1 5\nS…T") {
        assert!(refusal(&bytes, Language::English).contains("UTF-16"));
    }
}

#[test]
fn legacy_code_pages() {
    assert_decodes(b"1 5\nS\xa1\xadT", Language::Chinese, "1 5\nS…T", "GBK");
    assert_decodes(b"S\x85w\x85T", Language::English, "S…w…T", "windows-1252");
    let page = "样例输入\n1 5\nS…T\n样例输出\n4";
    assert_decodes(&encoding_rs::GBK.encode(page).0, Language::English, page, "GBK");
}

#[test]
fn what_is_not_text_is_called_so() {
    for language in [Language::English, Language::Chinese] {
        assert!(refusal(b"\xef\xbb\xbfS.T\xff", language).contains("cannot be decoded"));
        assert!(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\nST\n", language).contains("a picture"));
        assert!(refusal(b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01", language).contains("a picture"));
    }
}
