//! Help and usage errors in the user's language. clap's own words are English only.

use std::{io::Write, process::ExitCode};

use applese_maze::internal::Language;
use clap::error::{ContextKind, ErrorKind};

use crate::error::Error;

const HEADINGS: [(&str, &str); 6] = [
    ("Usage:", "用法："),
    ("Commands:", "子命令："),
    ("Arguments:", "参数："),
    ("Options:", "选项："),
    ("[default: ", "[默认："),
    ("[possible values: ", "[可选值："),
];

/// Prints what clap has to say, which may be the help or the version.
pub fn report(error: &clap::Error, language: Language) -> ExitCode {
    if language == Language::Chinese {
        if error.kind() == ErrorKind::DisplayHelp {
            let english = error.render().ansi().to_string();
            let help = HEADINGS.iter().fold(english, |help, (from, to)| help.replace(from, to));
            let _ = write!(anstream::stdout(), "{help}");
            return ExitCode::SUCCESS;
        }
        if let Some(message) = in_chinese(error) {
            return Error::Message(format!("{message}\n加上 --help 可以查看用法。"))
                .report(language);
        }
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
