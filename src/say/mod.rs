//! Turns facts into sentences. The words themselves are in locales/, one Fluent file for each language.

/// A message by its id, in the current language: `tr!("note-line", text = note)`. Only the app and the commands,
/// where words come last, use it. The code below them returns [`facts!`].
macro_rules! tr {
    ($id:literal) => {
        $crate::say::Language::current().text($id)
    };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::say::Language::current().format($id, &[$((stringify!($name), &tr!(@value $name $($value)?))),+])
    };
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
}

/// Declares an enum whose `Display` is a message: `Illegal::OffBoard { square }` is `illegal-off-board`, with
/// `$square`. It comes with a test that every language has each message, and uses only those variables.
macro_rules! facts {
    (
        $(#[$attribute:meta])*
        pub enum $type:ident { $($variant:ident $({ $($field:ident: $field_type:ty),* $(,)? })?,)* }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum $type { $($variant $({ $($field: $field_type),* })?,)* }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self {
                    $(Self::$variant $({ $($field),* })? => $crate::say::write_fact(
                        f,
                        concat!(stringify!($type), stringify!($variant)),
                        &[$($((stringify!($field), $field)),*)?],
                    ),)*
                }
            }
        }

        impl $crate::say::Argument for $type {}

        #[test]
        #[allow(non_snake_case)]
        fn $type() {
            $($crate::say::tests::assert_worded(
                &$crate::say::message_id(concat!(stringify!($type), stringify!($variant))),
                &[$($(stringify!($field)),*)?],
            );)*
        }
    };
}

// Below the macros, which they use.
mod argument;
mod language;
mod names;
#[cfg(test)]
pub mod tests;

pub use argument::{Argument, Bytes};
pub use language::Language;
pub use names::{List, Noun, Side};

pub fn write_fact(
    f: &mut std::fmt::Formatter<'_>,
    name: &str,
    arguments: &[(&'static str, &dyn Argument)],
) -> std::fmt::Result {
    f.write_str(&Language::current().format(&message_id(name), arguments))
}

/// `IllegalOffBoard` as `illegal-off-board`.
pub fn message_id(name: &str) -> String {
    let mut id = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !id.is_empty() {
            id.push('-');
        }
        id.push(letter.to_ascii_lowercase());
    }
    id
}

/// 2013760 as "2,013,760".
pub fn thousands(number: impl std::fmt::Display) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped += tr!("thousands-separator");
        }
        grouped.push(digit);
    }
    grouped
}
