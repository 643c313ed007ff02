//! A learner's program, made ready for the page's compiler or interpreter.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use super::puzzles::puzzle;
use crate::internal::judge::{Source, SourceLanguage};

fn source(language: &str, text: String) -> Result<Source, JsError> {
    let language =
        SourceLanguage::of_id(language).ok_or_else(|| JsError::new("no such language"))?;
    Ok(Source { language, text })
}

/// Each file's text, by its name.
#[wasm_bindgen(js_name = sourceFiles, unchecked_return_type = "Record<string, string>")]
pub fn source_files(
    language: &str,
    text: String,
    puzzle_id: &str,
    #[wasm_bindgen(unchecked_param_type = "string | undefined")] puzzle_source: Option<String>,
    traced: bool,
) -> Result<JsValue, JsError> {
    let files = source(language, text)?.files(&*puzzle(puzzle_id, puzzle_source)?, traced);
    Ok(BTreeMap::from_iter(files).serialize(&Serializer::json_compatible())?)
}

/// Whether it is a bare `class Solution` with no method for this puzzle.
#[wasm_bindgen(js_name = isForAnotherPuzzle)]
pub fn is_for_another_puzzle(
    language: &str,
    text: String,
    puzzle_id: &str,
    puzzle_source: Option<String>,
) -> Result<bool, JsError> {
    Ok(source(language, text)?.is_for_another_puzzle(&*puzzle(puzzle_id, puzzle_source)?))
}

/// By the file's name if that tells, and otherwise by the text.
#[wasm_bindgen(js_name = sourceLanguage, unchecked_return_type = r#""c" | "cpp" | "python" | "java" | undefined"#)]
pub fn source_language(file_name: Option<String>, text: &str) -> JsValue {
    let named = file_name.and_then(|name| SourceLanguage::of_file(&name));
    named.or_else(|| SourceLanguage::guess(text)).map(SourceLanguage::id).into()
}
