//! What the page in `www` uses. None of it is promised to anyone else.

use js_sys::{Float32Array, Uint8Array};
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{ImageData, Performance};

use super::installed::installed;
use crate::ParseError;
use crate::internal::{
    App, Batch, Batches, End, Glyph, Grid, Language, MAX_TEXT_BYTES, Mode, Name, Op, Origin,
    Picture, Say, View, default_puzzle, encode_route, full_fragment, is_exact, judge_text, pack,
    thumbnail, unpack_with,
};

#[wasm_bindgen]
pub struct Page {
    app: App,
    clock: Performance,
    /// What the worker has handed over of a large text.
    arriving: Option<Batches>,
}

/// A message of the second module's, in each of its wordings as `ReadText` lists them.
struct Worded(String);

impl Say for Worded {
    fn say(&self, language: Language) -> String {
        self.say_counting_from(1, language)
    }

    fn say_counting_from(&self, first: u32, language: Language) -> String {
        let place = 2 * first as usize + usize::from(language == Language::Chinese);
        self.0.split('\0').nth(place).unwrap_or_default().into()
    }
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
    pub fn new() -> Result<Self, JsError> {
        let sample = Grid::sample(default_puzzle()).ok_or_else(|| JsError::new("no sample"))?;
        let clock = web_sys::window().and_then(|window| window.performance());
        let app = App::with_loader(sample, installed);
        Ok(Self { app, clock: clock.ok_or_else(|| JsError::new("no clock"))?, arriving: None })
    }

    pub fn send(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Command")] command: JsValue,
    ) -> Result<(), JsError> {
        self.app.command(from_value(command)?);
        Ok(())
    }

    /// Works for a part of a frame, and says whether another frame is needed.
    pub fn tick(&mut self) -> bool {
        self.app.tick(&mut || self.clock.now())
    }

    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn status(&self) -> Result<JsValue, JsError> {
        Ok(to_value(&self.app.status())?)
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
    pub fn palette(&self) -> Result<JsValue, JsError> {
        Ok(to_value(self.app.palette())?)
    }

    #[wasm_bindgen(unchecked_return_type = "Descriptor")]
    pub fn descriptor(&self) -> Result<JsValue, JsError> {
        Ok(to_value(&self.app.descriptor())?)
    }

    #[wasm_bindgen(js_name = layerInfo, unchecked_return_type = "LayerInfo")]
    pub fn layer_info(&self, layer: u16) -> Result<JsValue, JsError> {
        Ok(to_value(&self.app.layer_info(layer))?)
    }

    #[wasm_bindgen(unchecked_return_type = "CodeLine[][]")]
    pub fn pseudocode(&self) -> Result<JsValue, JsError> {
        Ok(to_value(&self.app.pseudocode())?)
    }

    /// The moves of the walk, for the `retrace` command.
    pub fn walked(&self) -> String {
        encode_route(&self.app.walked())
    }

    pub fn text(&self) -> String {
        judge_text(self.app.grid())
    }

    /// Unlike `text`, with every case.
    pub fn input(&self) -> String {
        self.app.input()
    }

    /// Each cell's tile, in reading order.
    pub fn tiles(&self) -> Vec<u8> {
        self.app.grid().tiles().iter().map(|tile| tile.0).collect()
    }

    /// The rows and columns of the starts, or of the targets, in turns.
    pub fn ends(&self, targets: bool) -> Vec<u16> {
        let ends = self.app.grid().ends(End::BOTH[usize::from(targets)]);
        ends.iter().flat_map(|cell| [cell.row, cell.column]).collect()
    }

    #[wasm_bindgen(js_name = regionText)]
    pub fn region_text(&self) -> Option<String> {
        self.app.region_text()
    }

    /// The left, top, width and height of the part of the stage that is drawn on.
    pub fn bounds(&self) -> Vec<f64> {
        let bounds = self.app.layout().bounds;
        vec![bounds.x, bounds.y, bounds.width, bounds.height]
    }

    /// The same for the cells of the first pane alone.
    #[wasm_bindgen(js_name = cellBounds)]
    pub fn cell_bounds(&self) -> Vec<f64> {
        let view = self.app.layout().panes[0].view;
        vec![view.x, view.y, view.width, view.height]
    }

    /// `maze` is the open one, compressed.
    pub fn fragment(&self, maze: &str, embed: bool, explain: bool, with_route: bool) -> String {
        let view = View { explain, ..self.app.view(embed) };
        let route =
            if with_route && view.mode == Mode::Walk { self.app.walked() } else { Vec::new() };
        full_fragment(maze, self.app.name(), &view, &route)
    }

    /// For figures: the same maze and searches, or the bare maze.
    #[must_use]
    pub fn copy(&self, bare: bool) -> Self {
        Self { app: self.app.copy(bare), clock: self.clock.clone(), arriving: None }
    }

    #[wasm_bindgen(js_name = aimAs)]
    pub fn aim_as(&mut self, other: &Self) {
        self.app.aim_as(&other.app);
    }

    #[wasm_bindgen(unchecked_return_type = "Node[]")]
    pub fn route(&self) -> Result<JsValue, JsError> {
        Ok(to_value(&self.app.route())?)
    }

    /// `undefined` if memory runs out.
    pub fn pack(&self) -> Option<Vec<u8>> {
        pack(self.app.grid())
    }

    pub fn restore(
        &mut self,
        packed: &[u8],
        #[wasm_bindgen(unchecked_param_type = "Properties")] properties: JsValue,
        name: &str,
    ) -> Result<(), JsError> {
        self.app.restore(packed, from_value(properties)?, name);
        Ok(())
    }

    #[wasm_bindgen(js_name = watchProgram)]
    pub fn watch_program(&mut self, run: &[u8]) -> bool {
        self.app.watch_program(run)
    }

    #[wasm_bindgen(js_name = takeLinkedRun, unchecked_return_type = "[run: string, step: number] | undefined")]
    pub fn take_linked_run(&mut self) -> JsValue {
        let pair =
            |(run, step): (String, u32)| js_sys::Array::of2(&run.into(), &step.into()).into();
        self.app.take_linked_run().map_or(JsValue::UNDEFINED, pair)
    }

    /// Takes the maze that the status awaits, or nothing if there is no such maze.
    pub fn receive(&mut self, packed: Option<Vec<u8>>) {
        self.app.receive(packed.and_then(|packed| unpack_with(&packed, installed).ok()));
    }

    #[wasm_bindgen(js_name = isExact)]
    pub fn is_exact(&self, text: &str) -> bool {
        is_exact(self.app.grid().puzzle(), text)
    }

    /// Drops any cases that were not opened, and expects some of this puzzle, if there is one.
    #[wasm_bindgen(js_name = beginCases)]
    pub fn begin_cases(&mut self, id: &str) {
        // A user's own puzzles may share an id.
        let open = Some(self.app.grid().puzzle().clone()).filter(|open| open.id == id);
        self.arriving = open.or_else(|| installed(Origin::Id(id))).as_ref().map(Batches::new);
    }

    #[wasm_bindgen(js_name = addCases)]
    pub fn add_cases(&mut self, numbers: Vec<u32>, tiles: Vec<u8>) {
        self.arriving.take_if(|cases| cases.add(&Batch { numbers, tiles }).is_none());
    }

    #[wasm_bindgen(js_name = openCases)]
    pub fn open_cases(&mut self, problem: Option<String>) {
        let cases = self.arriving.take().map(|batches| batches.grids);
        match problem {
            Some(problem) => self.app.receive_problem(Worded(problem)),
            None => self.app.receive_cases(cases),
        }
    }

    #[wasm_bindgen(js_name = addNote)]
    pub fn add_note(&mut self, note: String, is_warning: bool) {
        self.app.receive_note(Worded(note), is_warning);
    }

    /// The file of a user's own puzzle.
    #[wasm_bindgen(js_name = puzzleSource)]
    pub fn puzzle_source(&self) -> Option<String> {
        self.app.grid().puzzle().source.as_deref().map(String::from)
    }

    #[wasm_bindgen(unchecked_return_type = "[width: number, rgba: Uint8Array]")]
    pub fn thumbnail(&self) -> JsValue {
        thumbnail_of(self.app.grid())
    }

    /// Why a text of this many bytes cannot be read, if it is too long.
    #[wasm_bindgen(js_name = refusalOfSize)]
    pub fn refusal_of_size(&self, bytes: f64) -> Option<String> {
        (bytes > MAX_TEXT_BYTES as f64).then(|| ParseError::too_long().say(self.app.language()))
    }
}

fn thumbnail_of(grid: &Grid) -> JsValue {
    let (width, bytes) = thumbnail(grid);
    js_sys::Array::of2(&width.into(), &Uint8Array::from(bytes.as_slice())).into()
}

/// `undefined` if the save is damaged, or its puzzle is not installed.
#[wasm_bindgen(
    js_name = inspectSave,
    unchecked_return_type = "[rows: number, columns: number, thumbnail: [number, Uint8Array], puzzle: string] | undefined"
)]
pub fn inspect_save(packed: &[u8]) -> JsValue {
    unpack_with(packed, installed).map_or(JsValue::UNDEFINED, |grid| {
        let (size, puzzle) = (grid.size(), grid.puzzle().id.as_str().into());
        js_sys::Array::of4(
            &size.rows().into(),
            &size.columns().into(),
            &thumbnail_of(&grid),
            &puzzle,
        )
        .into()
    })
}

/// The text as a maze would have it for a name.
#[wasm_bindgen(js_name = tidyName)]
pub fn tidy_name(text: &str) -> String {
    Name::new(text).as_str().into()
}

/// What the numbers in a draw list stand for.
#[wasm_bindgen(js_name = drawingNames, unchecked_return_type = "[ops: Op[], glyphs: Glyph[]]")]
pub fn drawing_names() -> Result<JsValue, JsError> {
    Ok(to_value(&(Op::ALL, Glyph::ALL))?)
}
