//! Typed access to a TOML document, with errors that point at their place.

use std::ops::{Range, RangeInclusive};

use toml::de::{DeTable, DeValue};

use super::terms::{self, DIRECTIONS, Selection};
use super::{Amount, BoardSize, MAX_SIDE, Vector};
use crate::problem::{Advice, Expected, Problem};
use crate::say::List;
use crate::{Error, text, words};

/// The most entries in any one list.
const MAX_LIST: usize = 64;

/// One value in the file, with the key that it stands under.
#[derive(Clone)]
pub struct Field<'a> {
    pub key: &'a str,
    text: &'a str,
    value: &'a DeValue<'a>,
    span: Range<usize>,
    key_span: Range<usize>,
}

pub struct Section<'a> {
    whole: Field<'a>,
    pub fields: Vec<Field<'a>>,
}

pub fn parse(text: &str) -> Result<DeValue<'_>, Error> {
    DeTable::parse(text).map(|table| DeValue::Table(table.into_inner())).map_err(|error| {
        let span = error.span().unwrap_or(0..0);
        let error = Error::new(Problem::Toml { cause: error.message().trim_end().into() }).at(text, span);
        let line = error.line().and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
        if line.contains(['“', '”', '„', '‘', '’']) {
            error.help(Advice::StraightQuotes)
        } else {
            error
        }
    })
}

impl<'a> Field<'a> {
    pub fn root(text: &'a str, value: &'a DeValue<'a>) -> Self {
        Self { key: "", text, value, span: 0..0, key_span: 0..0 }
    }

    pub fn blame(&self, error: Error) -> Error {
        error.at(self.text, self.span.clone())
    }

    pub fn error(&self, problem: Problem) -> Error {
        self.blame(Error::new(problem))
    }

    pub fn key_error(&self, problem: Problem) -> Error {
        Error::new(problem).at(self.text, self.key_span.clone())
    }

    fn expected(&self, expected: Expected) -> Error {
        self.error(Problem::WrongType { key: words::quoted(self.key), expected })
    }

    pub fn string(&self) -> Result<&'a str, Error> {
        self.value.as_str().ok_or_else(|| self.expected(Expected::Text))
    }

    pub fn number(&self, range: RangeInclusive<i64>) -> Result<i64, Error> {
        let number = self
            .value
            .as_integer()
            .and_then(|number| i64::from_str_radix(number.as_str(), number.radix()).ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            self.expected(Expected::Number {
                least: range.start().to_string(),
                most: range.end().to_string(),
            })
        })
    }

    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, Error> {
        let names = || choices.iter().map(|(name, _)| *name);
        let word = self.value.as_str().ok_or_else(|| {
            self.expected(Expected::OneOf { words: List::or(names().map(|name| format!("\"{name}\""))) })
        })?;
        let found = choices.iter().find(|(name, _)| words::same_word(name, &text::plain_dashes(word.trim())));
        found.map(|(_, choice)| *choice).ok_or_else(|| {
            self.error(Problem::WrongChoice { key: words::quoted(self.key), word: words::quoted(word) })
                .suggest(word, names())
        })
    }

    pub fn amount(&self) -> Result<Amount, Error> {
        let amount = match self.value.as_str() {
            Some(text) => Amount::parse(text),
            None => self.number(0..=u16::MAX.into()).ok().map(|number| Amount::exactly(number as usize)),
        };
        amount.ok_or_else(|| self.expected(Expected::Amount))
    }

    /// `false`, `true` or one word, which give the three `choices` in that order.
    pub fn flag_or<T: Copy>(&self, word: &str, choices: [T; 3]) -> Result<T, Error> {
        match self.value.as_bool() {
            Some(flag) => Ok(choices[usize::from(flag)]),
            None => self.choice(&[(word, choices[2])]).map_err(|_| {
                self.expected(Expected::OneOf {
                    words: List::or(["true".into(), "false".into(), format!("\"{word}\"")]),
                })
            }),
        }
    }

    /// Where the value starts in the file.
    pub fn start(&self) -> usize {
        self.span.start
    }

    /// The entries of a list. A single value counts as a list of one.
    pub fn items(&self) -> Result<Vec<Self>, Error> {
        let Some(array) = self.value.as_array() else { return Ok(vec![self.clone()]) };
        if array.len() > MAX_LIST {
            return Err(self.error(Problem::LongList { limit: MAX_LIST }));
        }
        Ok(array
            .iter()
            .map(|item| Self { value: item.get_ref(), span: item.span(), ..self.clone() })
            .collect())
    }

    pub fn pair(&self) -> Result<[Self; 2], Error> {
        self.items()?.try_into().map_err(|_| self.expected(Expected::Pair))
    }

    pub fn squares(&self, board: BoardSize) -> Result<Selection, Error> {
        terms::select(self.string()?, board).map_err(|error| self.blame(error))
    }

    pub fn directions(&self) -> Result<Vec<Vector>, Error> {
        let items = self.items()?;
        if items.is_empty() || items.iter().any(|item| item.value.is_integer()) {
            return Err(self
                .expected(Expected::Directions)
                .help(Advice::ForExample { example: "\"up\", [\"up\", \"left\"], [[1, 2]]".into() }));
        }
        let mut vectors = Vec::new();
        for item in items {
            if item.value.as_str().is_some_and(|text| text.contains(',')) {
                return Err(item
                    .error(Problem::DirectionsNeedList)
                    .help(Advice::ForExample { example: "[\"up\", \"left\"]".into() }));
            }
            let named = if item.value.is_array() { &[item.vector()?][..] } else { item.choice(DIRECTIONS)? };
            for vector in named {
                if !vectors.contains(vector) {
                    vectors.push(*vector);
                }
            }
        }
        Ok(vectors)
    }

    fn vector(&self) -> Result<Vector, Error> {
        let reach = i64::from(MAX_SIDE);
        let parts = self
            .pair()
            .and_then(|[files, ranks]| Ok((files.number(-reach..=reach)?, ranks.number(-reach..=reach)?)));
        match parts {
            Ok((0, 0)) if self.key.eq_ignore_ascii_case("tile") => {
                Err(self.error(Problem::TileOrigin).help(Advice::LeaveOutOrigin))
            }
            Ok((0, 0)) => Err(self.error(Problem::ZeroVector).help(Advice::UsePass)),
            Ok((files, ranks)) => Ok(Vector::new(files as i8, ranks as i8)),
            Err(_) => Err(self.error(Problem::BadVector { reach: reach.to_string() })),
        }
    }

    /// A table whose keys are the user's own names.
    pub fn open_section(&self) -> Result<Section<'a>, Error> {
        let table = self.value.as_table().ok_or_else(|| {
            let example = match self.key.to_lowercase().as_str() {
                "moves" => "moves = [{ step = \"up\" }]",
                "wins" => "wins = [{ reach = \"top\" }]",
                "loses" => "loses = [{ shape = \"line 3\" }]",
                "apart" => "apart = { step = \"any\" }",
                "also" => "also = { slide = \"right\" }",
                "if" => "if = { step = \"any\", of = \"empty\", count = 2 }",
                _ => "[piece.rook]",
            };
            self.expected(Expected::Section).help(Advice::ForExample { example: format!("`{example}`") })
        })?;
        let mut fields: Vec<Self> = (table.iter())
            .map(|(key, value)| Self {
                key: key.get_ref(),
                text: self.text,
                value: value.get_ref(),
                span: value.span(),
                key_span: key.span(),
            })
            .collect();
        fields.sort_by_key(|field| field.key_span.start);
        let mut seen = hashbrown::HashSet::new();
        match fields.iter().find(|field| !seen.insert(field.key.to_lowercase())) {
            Some(twice) => Err(twice.key_error(Problem::KeyTwice { key: words::quoted(twice.key) })),
            None => Ok(Section { whole: self.clone(), fields }),
        }
    }
}

impl<'a> Section<'a> {
    pub fn unknown(&self, known: &[&str]) -> Option<&Field<'a>> {
        self.fields.iter().find(|field| !known.iter().any(|key| key.eq_ignore_ascii_case(field.key)))
    }

    pub fn allow(&self, known: &[&str]) -> Result<(), Error> {
        match self.unknown(known) {
            Some(field) => Err(field
                .key_error(Problem::UnknownKey { key: words::quoted(field.key) })
                .suggest(field.key, known.iter().copied())),
            None => Ok(()),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Field<'a>> {
        self.fields.iter().find(|field| field.key.eq_ignore_ascii_case(key))
    }

    pub fn require(&self, key: &str, example: &str) -> Result<&Field<'a>, Error> {
        self.get(key).ok_or_else(|| {
            self.whole
                .error(Problem::MissingKey { key: key.to_string() })
                .help(Advice::Add { example: example.to_string() })
        })
    }

    pub fn flag(&self, key: &str) -> Result<bool, Error> {
        self.get(key)
            .map_or(Ok(false), |field| field.value.as_bool().ok_or_else(|| field.expected(Expected::Flag)))
    }

    pub fn items(&self, key: &str) -> Result<Vec<Field<'a>>, Error> {
        self.get(key).map_or(Ok(Vec::new()), Field::items)
    }

    /// Finds which of several forms this table has. A form is a main key with the other keys that it allows, and
    /// every form allows the `common` keys.
    pub fn form<'k>(
        &self,
        forms: &[(&'k str, &[&'k str])],
        common: &[&'k str],
    ) -> Result<(&'k str, &Field<'a>), Error> {
        let mut all: Vec<&str> = forms.iter().map(|form| form.0).collect();
        for key in forms.iter().flat_map(|form| form.1).chain(common) {
            if !all.contains(key) {
                all.push(key);
            }
        }
        self.allow(&all)?;
        let (main, extras, field) = forms
            .iter()
            .find_map(|&(main, extras)| Some((main, extras, self.get(main)?)))
            .ok_or_else(|| {
                self.whole.error(Problem::NeedsOneOf {
                    keys: List::or(forms.iter().map(|form| format!("`{}`", form.0))),
                })
            })?;
        match self.unknown(&[&[main], extras, common].concat()) {
            Some(stray) => {
                Err(stray
                    .key_error(Problem::KeysClash { key: words::quoted(stray.key), main: main.to_string() }))
            }
            None => Ok((main, field)),
        }
    }
}
