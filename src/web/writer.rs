//! Turning a Rust value into a JavaScript one, by way of JSON text.
//!
//! Nothing here can fail, so the derived code has no error paths, and is a fraction of its size
//! with a general serializer. Only the types that the bindings return are supported.

use std::fmt::{Display, Write};

use serde::{
    Serialize, Serializer,
    ser::{self, Impossible},
};
use wasm_bindgen::prelude::*;

/// `None` becomes `null`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let mut json = Json(String::new());
    let Ok(()) = value.serialize(&mut json);
    js_sys::JSON::parse(&json.0).unwrap_throw()
}

#[derive(Debug)]
enum Never {}

impl Display for Never {
    fn fmt(&self, _: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T: Display>(_: T) -> Self {
        unreachable!("derived code raises no errors")
    }
}

struct Json(String);

impl Json {
    /// Adds a value, or the beginning of one, after any comma that it needs.
    #[inline(never)]
    fn begin(&mut self, text: &dyn Display) {
        let comma = if self.0.is_empty() || self.0.ends_with(['[', '{', ':']) { "" } else { "," };
        let _ = write!(self.0, "{comma}{text}");
    }

    #[inline(never)]
    fn string(&mut self, text: &str) {
        self.begin(&"\"");
        for letter in text.chars() {
            let _ = if letter < ' ' || letter == '"' || letter == '\\' {
                write!(self.0, "\\u{:04x}", u32::from(letter))
            } else {
                self.0.write_char(letter)
            };
        }
        self.0.push('"');
    }

    #[inline(never)]
    fn key(&mut self, name: &str) {
        self.string(name);
        self.0.push(':');
    }

    #[inline(never)]
    fn close(&mut self, brackets: &str) {
        self.0.push_str(brackets);
    }
}

type Done = Result<(), Never>;

macro_rules! unsupported {
    ($($name:ident($($type:ty),*) -> $result:ty;)*) => {$(
        fn $name(self, $(_: $type),*) -> Result<$result, Never> {
            unreachable!("no binding returns this type")
        }
    )*};
}

macro_rules! plain {
    ($($name:ident($type:ty))*) => {$(
        fn $name(self, value: $type) -> Done {
            self.begin(&value);
            Ok(())
        }
    )*};
}

impl Serializer for &mut Json {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;
    type SerializeTupleStruct = Impossible<(), Never>;
    type SerializeTupleVariant = Impossible<(), Never>;
    type SerializeMap = Impossible<(), Never>;

    plain!(serialize_bool(bool) serialize_i32(i32) serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64));

    unsupported! {
        serialize_i8(i8) -> ();
        serialize_i16(i16) -> ();
        serialize_i64(i64) -> ();
        serialize_f32(f32) -> ();
        serialize_f64(f64) -> ();
        serialize_char(char) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_unit() -> ();
        serialize_unit_struct(&str) -> ();
        serialize_map(Option<usize>) -> Self::SerializeMap;
        serialize_tuple_struct(&str, usize) -> Self::SerializeTupleStruct;
        serialize_tuple_variant(&str, u32, &str, usize) -> Self::SerializeTupleVariant;
    }

    fn serialize_str(self, text: &str) -> Done {
        self.string(text);
        Ok(())
    }

    fn serialize_none(self) -> Done {
        self.begin(&"null");
        Ok(())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Done {
        self.serialize_str(variant)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Done {
        let mut object = self.serialize_struct("", 1)?;
        ser::SerializeStruct::serialize_field(&mut object, variant, value)?;
        ser::SerializeStruct::end(object)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Never> {
        self.begin(&"[");
        Ok(self)
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, Never> {
        self.serialize_seq(None)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, Never> {
        self.begin(&"{");
        Ok(self)
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        _: usize,
    ) -> Result<Self, Never> {
        self.begin(&"{");
        self.key(variant);
        self.serialize_struct("", 0)
    }
}

macro_rules! compound {
    ($($trait:ident::$method:ident($($key:ident)?) ends with $brackets:literal;)*) => {$(
        impl ser::$trait for &mut Json {
            type Ok = ();
            type Error = Never;

            fn $method<T: Serialize + ?Sized>(&mut self, $($key: &str,)? value: &T) -> Done {
                $(self.key($key);)?
                value.serialize(&mut **self)
            }

            fn end(self) -> Done {
                self.close($brackets);
                Ok(())
            }
        }
    )*};
}

compound! {
    SerializeSeq::serialize_element() ends with "]";
    SerializeTuple::serialize_element() ends with "]";
    SerializeStruct::serialize_field(key) ends with "}";
    SerializeStructVariant::serialize_field(key) ends with "}}";
}
