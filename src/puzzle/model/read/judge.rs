//! `[input]` and `[output]`.

use std::ops::RangeInclusive;

use toml::Spanned;

use super::numbers::{MAX_SIDE, cost};
use crate::puzzle::model::{
    Field, Header, Input, Output, Parameter,
    error::{Checked, require},
    file,
};

const SIDES: [&str; 2] = ["rows", "columns"];
const MAX_PARAMETERS: usize = 8;

pub(super) fn input(given: &file::Input) -> Checked<Input> {
    let mut limited: Vec<&Spanned<String>> = given.limits.keys().collect();
    limited.sort_by_key(|name| name.span().start);
    let usual = Spanned::new(0..0, file::Header::Fields(SIDES.map(String::from).to_vec()));
    let header = given.header.as_ref().unwrap_or(&usual);
    let names: Vec<&str> = match header.get_ref() {
        file::Header::Fields(names) => names.iter().map(String::as_str).collect(),
        file::Header::Named(_) => limited.iter().map(|name| name.get_ref().as_str()).collect(),
    };
    for name in limited {
        let text = name.get_ref().as_str();
        require!(
            SIDES.contains(&text) || names.contains(&text),
            name,
            "{text} is not in the header",
            "header 里没有 {text}"
        );
    }

    let (mut fields, mut parameters) = (Vec::new(), Vec::new());
    for (place, &name) in names.iter().enumerate() {
        require!(!names[..place].contains(&name), header, "{name} is there twice", "{name} 重复了");
        require!(
            is_word(name) && name != "grid",
            header,
            "{name:?} cannot name a parameter: use a short word of letters, digits and _",
            "{name:?} 不能作参数名：请用字母、数字和 _ 组成的短名字"
        );
        fields.push(match name {
            "rows" => Field::Rows,
            "columns" => Field::Columns,
            _ => {
                let limits = limits(given, name, 0..=i32::MAX as u32, 0..=10)?;
                let value = 1.clamp(*limits.start(), *limits.end());
                parameters.push(Parameter { name: name.to_owned(), limits, value });
                Field::Parameter(parameters.len() - 1)
            }
        });
        require!(
            parameters.len() <= MAX_PARAMETERS,
            header,
            "there are at most {MAX_PARAMETERS} parameters",
            "参数不能超过 {MAX_PARAMETERS} 个"
        );
    }
    let side = |name| {
        limits(given, name, 1..=MAX_SIDE.into(), 1..=100)
            .map(|limits| *limits.start() as u16..=*limits.end() as u16)
    };
    Ok(Input {
        header: match header.get_ref() {
            file::Header::Fields(_) => Header::Fields(fields),
            file::Header::Named(_) => Header::Named,
        },
        cases: given.cases,
        spaced: given.spaced,
        blank_between: given.blank_between,
        limits: [side(SIDES[0])?, side(SIDES[1])?],
        parameters,
        promises: given.promises.clone(),
    })
}

fn is_word(name: &str) -> bool {
    name.len() <= 32
        && name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

fn limits(
    given: &file::Input,
    name: &str,
    allowed: RangeInclusive<u32>,
    default: RangeInclusive<u32>,
) -> Checked<RangeInclusive<u32>> {
    let Some(limits) = given.limits.get(name) else { return Ok(default) };
    let ([low, high], (least, most)) = (*limits.get_ref(), allowed.into_inner());
    require!(
        [least, low, high, most].is_sorted(),
        limits,
        "limits run upwards from {least} to {most}",
        "范围要从小到大，且在 {least} 到 {most} 之间"
    );
    Ok(low..=high)
}

pub(super) fn output(given: &file::Output, input: &Input) -> Checked<Output> {
    let line = |text: &Spanned<String>| {
        let line = text.get_ref().trim();
        require!(
            !line.is_empty() && !line.contains(char::is_control),
            text,
            "give one line of text",
            "请填一行文字"
        );
        Ok(line.to_owned())
    };
    let parameter = |name: &Spanned<String>| {
        let text = name.get_ref();
        let index = input.parameters.iter().position(|parameter| parameter.name == *text);
        require!(index.is_some(), name, "{text} is not a parameter", "{text} 不是参数");
        Ok(index.unwrap_or_default())
    };
    Ok(Output {
        add: cost(given.add.as_ref(), 0)?,
        unreachable: given.unreachable.as_ref().map_or(Ok("-1".into()), line)?,
        below: given.below.as_ref().map(parameter).transpose()?,
        route: given.route.as_ref().map(line).transpose()?,
    })
}
