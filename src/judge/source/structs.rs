//! C++ cannot list a struct's fields, so each struct is given a method that does.

use super::lexer::{Token, closing, outermost, text_at};

/// A member that starts with one of these is no field.
const NO_FIELDS: [&str; 7] =
    ["using", "typedef", "friend", "static", "template", "constexpr", "operator"];

/// Each method with the offset of its struct's closing brace.
pub fn field_methods(tokens: &[Token]) -> Vec<(usize, String)> {
    (0..tokens.len()).filter_map(|place| field_method(tokens, place)).collect()
}

fn field_method(tokens: &[Token], keyword: usize) -> Option<(usize, String)> {
    let text = |place| text_at(tokens, place);
    if !matches!(text(keyword), "struct" | "class") || text(keyword.wrapping_sub(1)) == "enum" {
        return None;
    }
    let is_head = |token: &&Token| token.is_name() || token.text == ":";
    let head: Vec<_> = tokens[keyword + 1..].iter().take_while(is_head).map(|it| it.text).collect();
    let base = match head[..] {
        [] | [_] | [_, "final"] => None,
        [_, ":", base] | [_, ":", "public", base] => Some(base),
        _ => return None,
    };
    let open = keyword + 1 + head.len();
    let close = (text(open) == "{").then(|| closing(tokens, open))?;
    let fields = fields(tokens.get(open + 1..close)?);
    // An anonymous struct can have no methods.
    if fields.is_empty() || head.is_empty() && text(close + 1) == ";" {
        return None;
    }
    let base = base.map(|base| format!("applese_add(0, (const {base} &)*this);"));
    let fields = fields.iter().map(|name| format!("applese_add(\"{name}\", {name});"));
    let calls: String = base.into_iter().chain(fields).collect();
    let method =
        format!("public: void applese_fields(applese::Record &applese_add) const {{{calls}}}");
    Some((tokens[close].start, method))
}

#[derive(Clone, Copy, PartialEq)]
enum Within {
    Declaration,
    /// After `=`, or the `:` of a bit field.
    Value,
    /// A method, a type or the like.
    Other,
}

fn fields<'a>(body: &[Token<'a>]) -> Vec<&'a str> {
    let outer: Vec<_> = outermost(body).into_iter().map(|place| body[place]).collect();
    let (mut fields, mut within, mut angles) = (Vec::new(), Within::Declaration, 0);
    for (place, token) in outer.iter().enumerate() {
        let (last, next) = (text_at(&outer, place.wrapping_sub(1)), text_at(&outer, place + 1));
        match (within, token.text) {
            (_, ";") => (within, angles) = (Within::Declaration, 0),
            // In `Node(int x) : x{x}, y{0} {}`, only the last braces end the constructor.
            (Within::Other, "{") if !matches!(next, "," | "{") => within = Within::Declaration,
            (Within::Value, ",") if angles == 0 => within = Within::Declaration,
            (Within::Other, _) => {}
            (_, "<") if next != "<" && last != "<" => angles += 1,
            (_, ">") if angles > 0 => angles -= 1,
            (Within::Value, _) => {}
            _ if angles > 0 => {}
            (_, "(") => within = Within::Other,
            (_, word) if NO_FIELDS.contains(&word) => within = Within::Other,
            (_, "=") => within = Within::Value,
            _ if token.is_name() && is_declared(&outer, place) => fields.push(token.text),
            _ => {}
        }
    }
    fields
}

/// Whether the name at this place is that of a variable, and not of a type or a label.
fn is_declared(tokens: &[Token], place: usize) -> bool {
    let text = |place| text_at(tokens, place);
    let is_type = |word| matches!(word, "struct" | "class" | "union" | "enum");
    let is_bit_field = text(place + 1) == ":" && text(place + 2).parse::<u8>().is_ok();
    (is_bit_field || matches!(text(place + 1), "," | ";" | "=" | "[" | "{"))
        && !is_type(text(place))
        && !is_type(text(place.wrapping_sub(1)))
        && text(place.wrapping_sub(1)) != ":"
}
