//! Reading a JavaScript value into a Rust type.
//!
//! `serde_wasm_bindgen::from_value` does this with fine error messages, which cost a tenth of the
//! page's size. Only our own typed code sends these values, so here an error says nothing.

use js_sys::{Object, Reflect};
use serde::{
    de::{self, DeserializeSeed, IntoDeserializer, Visitor},
    forward_to_deserialize_any,
};
use wasm_bindgen::prelude::*;

pub fn from_js<T: de::DeserializeOwned>(value: JsValue) -> Result<T, JsError> {
    T::deserialize(Reader(value))
        .map_err(|Mismatch| JsError::new("The value is not of the declared type."))
}

#[derive(Debug)]
struct Mismatch;

impl std::fmt::Display for Mismatch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("mismatch")
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: std::fmt::Display>(_: T) -> Self {
        Self
    }
}

struct Reader(JsValue);

impl Reader {
    #[inline(never)]
    fn get(&self, key: &JsValue) -> Self {
        Self(Reflect::get(&self.0, key).unwrap_or_default())
    }

    #[inline(never)]
    fn whole_number(&self) -> Result<i64, Mismatch> {
        self.0
            .as_f64()
            .filter(|number| number.fract() == 0.0)
            .map(|number| number as i64)
            .ok_or(Mismatch)
    }

    /// An enum is its variant's name, or an object with that name as its only key.
    #[inline(never)]
    fn variant(&self, names: &[&str]) -> Result<Variant, Mismatch> {
        let key = if self.0.is_object() {
            Object::keys(self.0.unchecked_ref::<Object>()).get(0)
        } else {
            self.0.clone()
        };
        let name = key.as_string().ok_or(Mismatch)?;
        let index = names.iter().position(|&known| known == name).ok_or(Mismatch)?;
        Ok(Variant(
            index as u32,
            if self.0.is_object() { self.get(&key) } else { Self(JsValue::UNDEFINED) },
        ))
    }
}

macro_rules! whole_numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
            visitor.visit_i64(self.whole_number()?)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Reader {
    type Error = Mismatch;

    whole_numbers!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_i32);
    forward_to_deserialize_any! {
        i8 i16 i64 u64 f32 char str bytes byte_buf unit unit_struct newtype_struct seq tuple_struct
        map identifier ignored_any
    }

    /// No command holds any of the types that end up here.
    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Mismatch> {
        Err(Mismatch)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_bool(self.0.as_bool().ok_or(Mismatch)?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_f64(self.0.as_f64().ok_or(Mismatch)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_string(self.0.as_string().ok_or(Mismatch)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        _: usize,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        self.deserialize_struct("", &[], visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_seq(Fields { of: self, names, next: 0 })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_enum(self.variant(names)?)
    }
}

/// An object's fields in the order of their names, or with no names an array's elements.
struct Fields {
    of: Reader,
    names: &'static [&'static str],
    next: u32,
}

impl Fields {
    #[inline(never)]
    fn take(&mut self) -> Reader {
        let key = self
            .names
            .get(self.next as usize)
            .map_or_else(|| self.next.into(), |&name| name.into());
        self.next += 1;
        self.of.get(&key)
    }
}

impl<'de> de::SeqAccess<'de> for Fields {
    type Error = Mismatch;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Mismatch> {
        seed.deserialize(self.take()).map(Some)
    }
}

/// Its index and its contents.
struct Variant(u32, Reader);

impl<'de> de::EnumAccess<'de> for Variant {
    type Error = Mismatch;
    type Variant = Reader;

    fn variant_seed<T: DeserializeSeed<'de>>(
        self,
        seed: T,
    ) -> Result<(T::Value, Reader), Mismatch> {
        Ok((seed.deserialize(self.0.into_deserializer())?, self.1))
    }
}

impl<'de> de::VariantAccess<'de> for Reader {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<(), Mismatch> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Mismatch> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        de::Deserializer::deserialize_tuple(self, length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        names: &'static [&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        de::Deserializer::deserialize_struct(self, "", names, visitor)
    }
}
