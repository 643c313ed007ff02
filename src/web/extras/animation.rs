//! The GIF encoder.

use wasm_bindgen::prelude::*;

use crate::internal::GifEncoder;

#[wasm_bindgen]
pub struct Gif(GifEncoder);

fn gif_error(_: impl std::error::Error) -> JsError {
    JsError::new("The GIF could not be encoded.")
}

#[wasm_bindgen]
impl Gif {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u16, height: u16) -> Result<Self, JsError> {
        GifEncoder::new(width, height).map(Self).map_err(gif_error)
    }

    pub fn add(&mut self, rgba: &[u8], delay: u16) -> Result<(), JsError> {
        self.0.add(rgba, delay).map_err(gif_error)
    }

    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        self.0.finish().map_err(gif_error)
    }
}
