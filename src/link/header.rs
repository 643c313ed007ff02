//! What every version of a packed maze begins with: twelve bytes of numbers, and a checksum.

use crc::{CRC_32_ISO_HDLC, Crc};

use super::LinkError;

pub static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const NUMBERS: usize = 12;
pub(super) const HEADER: usize = NUMBERS + 4;

pub(super) type Numbers = [u16; NUMBERS / 2];

fn checksum(packed: &[u8]) -> [u8; 4] {
    let mut digest = CRC.digest();
    digest.update(&packed[..NUMBERS]);
    digest.update(&packed[HEADER..]);
    digest.finalize().to_le_bytes()
}

/// A header, with room for the rest of `length` bytes. `None` if memory runs out.
pub(super) fn begin(numbers: Numbers, length: usize) -> Option<Vec<u8>> {
    let mut packed = Vec::new();
    packed.try_reserve_exact(length).ok()?;
    packed.extend(numbers.map(u16::to_le_bytes).as_flattened());
    packed.resize(HEADER, 0);
    Some(packed)
}

pub(super) fn seal(mut packed: Vec<u8>) -> Vec<u8> {
    let checksum = checksum(&packed);
    packed[NUMBERS..HEADER].copy_from_slice(&checksum);
    packed
}

pub(super) fn numbers(bytes: &[u8]) -> Result<Numbers, LinkError> {
    let header = bytes.get(..HEADER).ok_or(LinkError::Damaged)?;
    Ok(std::array::from_fn(|index| u16::from_le_bytes([header[2 * index], header[2 * index + 1]])))
}

/// What follows the header, if it is all there and unchanged.
pub(super) fn body(packed: &[u8], length: usize) -> Result<&[u8], LinkError> {
    let is_sound = packed.len() == length && checksum(packed) == packed[NUMBERS..HEADER];
    if is_sound { Ok(&packed[HEADER..]) } else { Err(LinkError::Damaged) }
}
