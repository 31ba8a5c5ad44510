//! The languages, and which one is being spoken.

use std::cell::Cell;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use hashbrown::HashMap;

use super::Argument;
use crate::words;

struct Locale {
    code: &'static str,
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
    /// The messages that need no argument.
    texts: OnceLock<HashMap<&'static str, String>>,
}

macro_rules! locales {
    ($($code:literal),*) => {{
        static LOCALES: [Locale; [$($code),*].len()] = [$(Locale {
            code: $code,
            source: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/", $code, ".ftl")),
            bundle: OnceLock::new(),
            texts: OnceLock::new(),
        }),*];
        &LOCALES
    }};
}

/// English comes first.
static ALL: &[Locale] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

thread_local! {
    /// For each thread, so that the library stays English, and tests can speak different languages at once.
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..ALL.len()).map(Self)
    }

    /// By a tag such as `hu` or `hu-HU`.
    pub fn find(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::find(&tag)).unwrap_or(Self::ENGLISH)
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }

    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = work();
        CURRENT.set(before);
        result
    }

    pub fn code(self) -> &'static str {
        ALL[self.0].code
    }

    pub(super) fn source(self) -> &'static str {
        ALL[self.0].source
    }

    /// A message that has no variables.
    pub fn text(self, id: &'static str) -> &'static str {
        self.find_text(id).or_else(|| Self::ENGLISH.find_text(id)).unwrap_or(id)
    }

    /// For messages that a language may leave out, such as the name of a piece.
    pub fn find_text(self, id: &str) -> Option<&'static str> {
        let texts = ALL[self.0].texts.get_or_init(|| {
            let messages = self.source().lines().filter_map(|line| line.split_once(" ="));
            let constant = messages.filter(|(_, rest)| !rest.contains('$'));
            constant.filter_map(|(id, _)| Some((id, self.resolve(id, None, None)?))).collect()
        });
        texts.get(id).map(String::as_str)
    }

    pub fn format(self, id: &str, arguments: &[(&'static str, &dyn Argument)]) -> String {
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            argument.add_to(name, &mut values);
        }
        let resolve = |language: Self| language.resolve(id, None, Some(&values));
        resolve(self).or_else(|| resolve(Self::ENGLISH)).unwrap_or_else(|| id.into())
    }

    pub(super) fn resolve(
        self,
        id: &str,
        attribute: Option<&str>,
        values: Option<&FluentArgs>,
    ) -> Option<String> {
        let bundle = ALL[self.0].bundle.get_or_init(|| self.load());
        let message = bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        Some(bundle.format_pattern(pattern, values, &mut Vec::new()).into())
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let code: unic_langid::LanguageIdentifier = self.code().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![code]);
        // Terminals and the embedded fonts would show the isolating marks.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(super::thousands(number.value)),
            _ => None,
        }));
        // A test finds faults in the file. Without it, the rest of the file is still of use.
        let resource = FluentResource::try_new(self.source().into()).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
        _ = bundle.add_function("CAPITAL", |values, _| words::capitalised(text_of(values.first())).into());
        _ = bundle.add_function("STARTS", |values, named| {
            any_of(values, named, |text, part| text.starts_with(part))
        });
        _ = bundle
            .add_function("ENDS", |values, named| any_of(values, named, |text, part| text.ends_with(part)));
        bundle
    }
}

fn text_of<'a>(value: Option<&'a FluentValue>) -> &'a str {
    match value {
        Some(FluentValue::String(text)) => text,
        _ => "",
    }
}

/// `STARTS($piece, any: "a e i o u")` is `yes` or `no`, which is all that articles and plurals need.
fn any_of<'a>(values: &[FluentValue], named: &FluentArgs, fits: fn(&str, &str) -> bool) -> FluentValue<'a> {
    let text = text_of(values.first()).to_lowercase();
    if text_of(named.get("any")).split(' ').any(|part| fits(&text, part)) { "yes" } else { "no" }.into()
}
