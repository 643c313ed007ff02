//! The language of messages.

use applese_maze::{internal::Language, say};
use clap::Arg;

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
    let arguments = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    let own: Vec<String> = arguments.take_while(|argument| argument != "--").collect();
    let chosen =
        own.iter().enumerate().rev().find_map(|(index, argument)| match argument.as_str() {
            "--lang" => own.get(index + 1).cloned(),
            other => other.strip_prefix("--lang=").map(str::to_owned),
        });
    let chinese =
        chosen.or_else(sys_locale::get_locale).is_some_and(|locale| locale.starts_with("zh"));
    if chinese { Language::Chinese } else { Language::English }
}
