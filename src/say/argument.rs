//! What a message's variables can be.

use std::fmt::Display;

use fluent_bundle::FluentArgs;

pub trait Argument: Display {
    fn add_to(&self, name: &'static str, values: &mut FluentArgs<'static>) {
        values.set(name, self.to_string());
    }
}

impl Argument for str {}
impl Argument for String {}
impl Argument for char {}
impl Argument for crate::Error {}
impl Argument for crate::SolveError {}
impl Argument for crate::Square {}
impl Argument for crate::BoardSize {}
impl<T: Argument> Argument for Box<T> {}

impl<T: Argument + ?Sized> Argument for &T {
    fn add_to(&self, name: &'static str, values: &mut FluentArgs<'static>) {
        (**self).add_to(name, values);
    }
}

/// As numbers, so that a message can choose its plural.
macro_rules! numbers {
    ($($type:ty),*) => {
        $(impl Argument for $type {
            fn add_to(&self, name: &'static str, values: &mut FluentArgs<'static>) {
                values.set(name, *self);
            }
        })*
    };
}

numbers!(u8, u32, u64, usize);

/// A size of memory or of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bytes(pub u64);

impl Argument for Bytes {}

impl Display for Bytes {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let size = self.0;
        f.write_str(&match size {
            0..0x10_0000 => format!("{} KiB", size.div_ceil(1 << 10)),
            0x10_0000..0x4000_0000 => format!("{} MiB", size.div_ceil(1 << 20)),
            0x100_0000_0000.. => format!("{} TiB", super::thousands(size.div_ceil(1 << 40))),
            _ => {
                let amount = format!("{:.1}", size as f64 / f64::from(1 << 30));
                format!("{} GiB", amount.trim_end_matches(".0").replace('.', tr!("decimal-separator")))
            }
        })
    }
}
