//! What the page in `www` uses. None of it is promised to anyone else.

use js_sys::Float32Array;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{ImageData, Performance};

use super::{from_js, to_js};
use crate::{
    app::App,
    format::{MAX_TEXT_BYTES, ParseError, judge_text, parse},
    generate::Style,
    language::Say,
    view::Picture,
};

#[wasm_bindgen]
pub struct Page {
    app: App,
    clock: Performance,
}

#[wasm_bindgen(typescript_custom_section)]
const FRAME: &str = "export type Frame = [ops: Float32Array, words: string, images: ImageData[]];";

fn frame(picture: &Picture) -> Result<JsValue, JsValue> {
    let (images, mut pixels) = (js_sys::Array::new(), picture.pixels.as_slice());
    for &(width, height) in &picture.images {
        let (own, rest) = pixels.split_at((width * height * 4) as usize);
        images.push(
            &ImageData::new_with_u8_clamped_array_and_sh(Clamped(own), width, height)?.into(),
        );
        pixels = rest;
    }
    let ops = Float32Array::from(picture.ops.as_slice());
    Ok(js_sys::Array::of3(&ops, &picture.words.as_str().into(), &images).into())
}

#[wasm_bindgen]
impl Page {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsError> {
        let clock = web_sys::window().and_then(|window| window.performance());
        Ok(Self {
            app: App::new(parse(text)?.grid),
            clock: clock.ok_or_else(|| JsError::new("no clock"))?,
        })
    }

    pub fn send(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Command")] command: JsValue,
    ) -> Result<(), JsValue> {
        self.app.command(from_js(command)?);
        Ok(())
    }

    /// Works for up to `budget` milliseconds, and says whether another frame is needed.
    pub fn tick(&mut self, budget: f64) -> bool {
        let now = self.clock.now();
        self.app.tick(now, &mut || self.clock.now() < now + budget)
    }

    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn status(&self) -> JsValue {
        to_js(&self.app.status())
    }

    /// The images share the module's memory: paint them before any other call.
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn draw(&mut self) -> Result<JsValue, JsValue> {
        frame(self.app.draw())
    }

    #[wasm_bindgen(js_name = queuePlot)]
    pub fn queue_plot(&self, points: u32) -> Vec<u32> {
        self.app.queue_plot(points)
    }

    #[wasm_bindgen(unchecked_return_type = "Record<string, number>")]
    pub fn palette(&self) -> JsValue {
        to_js(self.app.palette())
    }

    pub fn text(&self) -> String {
        judge_text(self.app.grid())
    }

    /// Why a text of this many bytes cannot be read, if it is too long.
    #[wasm_bindgen(js_name = refusalOfSize)]
    pub fn refusal_of_size(&self, bytes: f64) -> Option<String> {
        (bytes > MAX_TEXT_BYTES as f64)
            .then(|| ParseError::too_long().say(self.app.status().settings.language))
    }
}

#[wasm_bindgen(js_name = defaultDensity)]
pub fn default_density(
    #[wasm_bindgen(unchecked_param_type = "Style")] style: JsValue,
) -> Result<u8, JsValue> {
    from_js(style).map(Style::default_density)
}
