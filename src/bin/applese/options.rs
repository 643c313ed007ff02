//! Reading options, and numeric ones with their errors in the user's language.

use std::{ffi::OsString, ops::RangeInclusive, time::Duration};

use applese_maze::{internal::Language, say};
use clap::{Arg, ArgMatches};

const MOST_SECONDS: f64 = 3600.0;

/// Its value is a `u32`.
pub fn number(name: &'static str, range: RangeInclusive<u32>, language: Language) -> Arg {
    let parse = move |text: &str| {
        let (least, most) = (range.start(), range.end());
        text.parse().ok().filter(|number: &u32| range.contains(number)).ok_or_else(|| {
            say!(
                language,
                "give a whole number from {least} to {most}",
                "请给出 {least} 到 {most} 之间的整数"
            )
        })
    };
    Arg::new(name).long(name).value_name("N").allow_negative_numbers(true).value_parser(parse)
}

/// Its value is a `Duration`.
pub fn seconds(name: &'static str, least: f64, language: Language) -> Arg {
    let parse = move |text: &str| {
        let seconds = text.parse().ok().filter(|seconds| (least..=MOST_SECONDS).contains(seconds));
        seconds.map(Duration::from_secs_f64).ok_or_else(|| {
            say!(
                language,
                "give a number of seconds from {least} to {MOST_SECONDS}",
                "请给出 {least} 到 {MOST_SECONDS} 之间的秒数"
            )
        })
    };
    Arg::new(name).long(name).value_name("SECONDS").allow_negative_numbers(true).value_parser(parse)
}

pub fn seed(language: Language) -> Arg {
    number("seed", 0..=u32::MAX, language).default_value("1").help(say!(
        language,
        "The same seed gives the same random mazes",
        "随机种子，种子相同则迷宫相同"
    ))
}

/// The last value of a global option, read before clap can be told the rest.
pub fn ahead(option: &str) -> Option<OsString> {
    let own: Vec<OsString> = std::env::args_os().take_while(|argument| argument != "--").collect();
    own.iter().enumerate().rev().find_map(|(index, argument)| {
        match argument.to_str()?.strip_prefix(option)? {
            "" => own.get(index + 1).cloned(),
            rest => rest.strip_prefix('=').map(OsString::from),
        }
    })
}

/// The value of an argument that is required or has a default.
pub fn value<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> T {
    matches.get_one::<T>(name).expect("it is required or has a default").clone()
}
