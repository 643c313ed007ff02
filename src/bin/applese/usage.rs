//! Help and usage errors in the user's language. clap's own words are English only.

use std::{fmt::Write, process::ExitCode};

use applese_maze::internal::Language;
use clap::{
    Arg, Command,
    error::{ContextKind, ErrorKind},
};

use crate::error::Error;

/// The command and its subcommands, with the words around their help in this language.
pub fn localised(command: Command, language: Language) -> Command {
    match language {
        Language::English => command,
        Language::Chinese => with_chinese_help(command),
    }
}

/// A template, because `help_heading` can't rename "Usage" and always adds an ASCII colon.
fn with_chinese_help(command: Command) -> Command {
    let style = *command.get_styles().get_header();
    let mut template = format!("{{about-with-newline}}\n{style}用法：{style:#} {{usage}}");
    for (is_needed, heading, tag) in [
        (command.has_subcommands(), "子命令", "{subcommands}"),
        (command.get_positionals().next().is_some(), "参数", "{positionals}"),
        (true, "选项", "{options}{after-help}"),
    ] {
        if is_needed {
            let _ = write!(template, "\n\n{style}{heading}：{style:#}\n{tag}");
        }
    }
    command.help_template(template).mut_args(with_chinese_values).mut_subcommands(with_chinese_help)
}

/// Lists the default and the possible values in place of clap's English lists.
fn with_chinese_values(mut argument: Arg) -> Arg {
    let mut help = argument.get_help().cloned().unwrap_or_default();
    if let [default] = argument.get_default_values() {
        let _ = write!(help, " [默认：{}]", default.to_string_lossy());
        argument = argument.hide_default_value(true);
    }
    let values = argument.get_possible_values();
    if !values.is_empty() {
        let names: Vec<_> = values.iter().map(clap::builder::PossibleValue::get_name).collect();
        let _ = write!(help, " [可选值：{}]", names.join(", "));
        argument = argument.hide_possible_values(true);
    }
    argument.help(help)
}

/// Prints what clap has to say, which may be the help or the version.
pub fn report(error: &clap::Error, language: Language) -> ExitCode {
    if language == Language::Chinese
        && let Some(message) = in_chinese(error)
    {
        return Error::Message(format!("{message}\n加上 --help 可以查看用法。")).report(language);
    }
    let _ = error.print();
    ExitCode::from(error.exit_code() as u8)
}

fn in_chinese(error: &clap::Error) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument = part(ContextKind::InvalidArg)?;
    let message = match (error.kind(), part(ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument, _) => format!("无法识别参数“{argument}”。"),
        (ErrorKind::MissingRequiredArgument, _) => format!("缺少参数 {argument}"),
        (ErrorKind::ArgumentConflict, _) if part(ContextKind::PriorArg)? == argument => {
            format!("{argument} 只能出现一次。")
        }
        (ErrorKind::InvalidValue, None) => format!("{argument} 需要一个值。"),
        (
            ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues,
            value,
        ) => {
            format!("{argument} 的值不能是“{}”。", value.unwrap_or_default())
        }
        _ => return None,
    };
    let details = [
        std::error::Error::source(error).map(|reason| format!("{reason}。")),
        part(ContextKind::ValidValue).map(|values| format!("可选值：{values}")),
        part(ContextKind::SuggestedArg).map(|similar| format!("是不是想用 {similar}？")),
    ];
    Some(details.into_iter().flatten().fold(message, |message, detail| message + &detail))
}
