//! The language of messages.

use applese_maze::{internal::Language, say};
use clap::Arg;

use crate::options;

pub fn argument(language: Language) -> Arg {
    let help = say!(
        language,
        "The language of messages [default: the system's]",
        "提示信息的语言 [默认：跟随系统]"
    );
    Arg::new("lang")
        .long("lang")
        .value_name("LANG")
        .value_parser(["en", "zh"])
        .global(true)
        .display_order(99)
        .help(help)
}

/// Read ahead of the other arguments, because their help depends on it.
pub fn language() -> Language {
    let chosen = options::ahead("--lang").and_then(|given| given.into_string().ok());
    let chinese =
        chosen.or_else(sys_locale::get_locale).is_some_and(|locale| locale.starts_with("zh"));
    if chinese { Language::Chinese } else { Language::English }
}
