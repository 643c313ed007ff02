//! The languages of the messages that the page and the command line share.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
}

/// Something that can be told to the user.
pub trait Say {
    fn say(&self, language: Language) -> String;

    /// The same, where a maze's first row and column have the number `first`.
    fn say_counting_from(&self, _first: u32, language: Language) -> String {
        self.say(language)
    }
}

/// `say!(language, "English {x}", "中文 {x}")` formats whichever sentence suits the language.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($language:expr, $english:literal, $chinese:literal $(,)?) => {
        match $language {
            $crate::internal::Language::English => format!($english),
            $crate::internal::Language::Chinese => format!($chinese),
        }
    };
}

/// `words!("English {x}", "中文 {x}")` formats both sentences.
#[doc(hidden)]
#[macro_export]
macro_rules! words {
    ($english:literal, $chinese:literal $(,)?) => {
        $crate::internal::Words { en: format!($english), zh: format!($chinese) }
    };
}
pub(crate) use words;

/// A text in both languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words<T = &'static str> {
    pub en: T,
    pub zh: T,
}

impl<T: AsRef<str>> Words<T> {
    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::English => self.en.as_ref(),
            Language::Chinese => self.zh.as_ref(),
        }
    }
}

impl Words<String> {
    /// What `say` gives in each language.
    pub fn of(say: impl Fn(Language) -> String) -> Self {
        Self { en: say(Language::English), zh: say(Language::Chinese) }
    }
}

impl Words {
    pub fn into_text(self, language: Language) -> &'static str {
        if language == Language::Chinese { self.zh } else { self.en }
    }
}
