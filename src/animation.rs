//! An animated GIF from frames of RGBA pixels.

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

/// The palette index of a pixel that is as it was in the frame before.
const UNCHANGED: u8 = 255;

pub struct GifEncoder {
    encoder: Encoder<Vec<u8>>,
    width: u16,
    height: u16,
    previous: Vec<[u8; 4]>,
}

/// The colours that agree in the top five bits of each channel.
#[derive(Clone, Copy, Default)]
struct Bin {
    pixels: u32,
    /// By majority vote, so that a flat fill keeps its exact colour.
    colour: [u8; 3],
    lead: u32,
    index: u8,
}

fn bin_of([red, green, blue, _]: [u8; 4]) -> usize {
    usize::from(red >> 3) << 10 | usize::from(green >> 3) << 5 | usize::from(blue >> 3)
}

impl GifEncoder {
    pub fn new(width: u16, height: u16) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, width, height, previous: Vec::new() })
    }

    /// Adds a frame that stays for `delay` hundredths of a second.
    pub fn add(&mut self, rgba: &[u8], delay: u16) -> Result<(), EncodingError> {
        let pixels = rgba.as_chunks::<4>().0;
        let changed = |&(index, pixel): &(usize, &[u8; 4])| self.previous.get(index) != Some(pixel);
        let mut bins = vec![Bin::default(); 1 << 15];
        for (_, &pixel @ [red, green, blue, _]) in pixels.iter().enumerate().filter(changed) {
            let bin = &mut bins[bin_of(pixel)];
            bin.pixels += 1;
            if bin.lead == 0 {
                bin.colour = [red, green, blue];
            }
            bin.lead = if bin.colour == [red, green, blue] { bin.lead + 1 } else { bin.lead - 1 };
        }
        let palette = choose_palette(&mut bins);
        let index = |pixel: (usize, &[u8; 4])| {
            if changed(&pixel) { bins[bin_of(*pixel.1)].index } else { UNCHANGED }
        };
        let frame = Frame {
            width: self.width,
            height: self.height,
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some(palette.as_flattened().to_vec()),
            buffer: pixels.iter().enumerate().map(index).collect(),
            ..Frame::default()
        };
        self.previous = pixels.to_vec();
        self.encoder.write_frame(&frame)
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

/// The commonest colours. Points each bin at the nearest of them.
fn choose_palette(bins: &mut [Bin]) -> [[u8; 3]; 256] {
    let mut used: std::collections::BinaryHeap<(u32, u32)> = (0..)
        .zip(&*bins)
        .filter(|(_, bin)| bin.pixels > 0)
        .map(|(index, bin)| (bin.pixels, index))
        .collect();
    let commonest: Vec<[u8; 3]> = std::iter::from_fn(|| used.pop())
        .take(UNCHANGED.into())
        .map(|(_, index)| bins[index as usize].colour)
        .collect();
    for bin in bins.iter_mut().filter(|bin| bin.pixels > 0) {
        let distance = |other: &[u8; 3]| {
            (0..3).map(|i| u32::from(bin.colour[i].abs_diff(other[i])).pow(2)).sum::<u32>()
        };
        bin.index = (0..commonest.len())
            .min_by_key(|&index| distance(&commonest[index]))
            .unwrap_or(0) as u8;
    }
    let mut palette = [[0; 3]; 256];
    palette[..commonest.len()].copy_from_slice(&commonest);
    palette
}
