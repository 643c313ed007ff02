//! Comparing output with a frozen copy in `tests/fixtures`. `APPLESE_REPIN=1` writes the copy anew.

use std::{fs, path::Path};

/// A checksum, for output that is too long to keep.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    format!("{:08x}", crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes.as_ref()))
}

pub fn assert_pinned(name: &str, lines: &[String]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
    let text = lines.join("\n") + "\n";
    if std::env::var_os("APPLESE_REPIN").is_some() {
        fs::write(&path, &text).unwrap();
    }
    let pinned = fs::read_to_string(&path).unwrap();
    for (number, (got, wanted)) in (1..).zip(text.lines().zip(pinned.lines())) {
        assert_eq!(got, wanted, "line {number} of {name}");
    }
    assert_eq!(text.lines().count(), pinned.lines().count(), "lines in {name}");
}
