//! The changes that the form makes to kinds and their rules.

use toml_edit::{Array, Item, Table, Value};

use super::{Draft, Path, value};
use crate::rules::{DIRECTIONS, Look, Vector};
use crate::words;

/// Each form of a move rule, with its value when new, and the other keys that it can keep from another form.
pub const MOVE_FORMS: [(&str, &str, &[&str]); 6] = [
    ("step", r#""any""#, &["take", "exit"]),
    ("slide", r#""orthogonal""#, &["take", "exit"]),
    ("hop", r#""orthogonal""#, &["take"]),
    ("drop", r#""all""#, &[]),
    ("remove", r#""1x1""#, &[]),
    ("flip", r#""1x1""#, &[]),
];

impl Draft {
    pub fn kinds(&self) -> Vec<String> {
        self.keys(&Path::GAME.key("piece"))
    }

    pub fn players(&self) -> [String; 2] {
        let named =
            |index, usual: &str| self.text(&Path::GAME.key("players").index(index)).unwrap_or(usual).into();
        [named(0, "First"), named(1, "Second")]
    }

    /// Which of `forms` is a key of this table.
    pub fn form<'a>(&self, rule: &Path, forms: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
        forms.into_iter().find(|form| self.get(&rule.key(form)).is_some())
    }

    /// Makes a move rule one of another form, with what the two have in common.
    pub fn change_form(&mut self, kind: &str, rule: &Path, form: &str) {
        let Some(&(_, usual, shared)) = MOVE_FORMS.iter().find(|(known, ..)| *known == form) else { return };
        let is_alike =
            |forms: &[&'static str]| self.form(rule, forms.iter().copied()).filter(|_| forms.contains(&form));
        let alike = is_alike(&["step", "slide", "hop"]).or(is_alike(&["remove", "flip"]));
        if alike == Some(form) {
            return;
        }
        let main = alike
            .and_then(|old| self.get(&rule.key(old))?.as_value().cloned())
            .unwrap_or_else(|| value(usual));
        let keys = self.keys(rule).into_iter().map(|key| key.to_lowercase());
        let mut entries = vec![(form.to_owned(), main)];
        for key in keys.collect::<Vec<_>>() {
            if shared.contains(&key.as_str()) || key == "by" || key == "if" {
                entries.extend(
                    self.get(&rule.key(&key))
                        .and_then(|item| item.clone().into_value().ok())
                        .map(|kept| (key.clone(), kept)),
                );
            }
            self.set(&rule.key(&key), None);
        }
        if form == "flip" {
            let other = self
                .kinds()
                .into_iter()
                .find(|other| other != kind)
                .unwrap_or_else(|| self.add_kind_like(None));
            entries.push(("into".into(), other.into()));
        }
        for (key, value) in entries {
            self.set(&rule.key(&key), Some(value));
        }
    }

    pub fn directions(&self, path: &Path) -> Vec<Vector> {
        let read = |entry: &Path| match self.text(entry) {
            Some(word) => {
                DIRECTIONS.iter().find(|(name, _)| words::same_word(name, word)).map(|(_, set)| set.to_vec())
            }
            None => {
                let part = |index| i8::try_from(self.get(&entry.index(index))?.as_integer()?).ok();
                Some(vec![Vector::new(part(0)?, part(1)?)])
            }
        };
        let mut all = Vec::new();
        for vector in self.entries(path).iter().filter_map(read).flatten() {
            if !all.contains(&vector) {
                all.push(vector);
            }
        }
        all
    }

    pub fn set_directions(&mut self, path: &Path, vectors: &[Vector]) {
        let name = |set: &[Vector]| {
            let is_it = |known: &[Vector]| {
                known.len() == set.len() && set.iter().all(|vector| known.contains(vector))
            };
            DIRECTIONS.iter().find(|(_, known)| is_it(known)).map(|(name, _)| Value::from(*name))
        };
        let pair = |vector: Vector| Array::from_iter([i64::from(vector.files), vector.ranks.into()]).into();
        let each = || {
            vectors
                .iter()
                .map(|&vector| name(&[vector]).unwrap_or_else(|| pair(vector)))
                .collect::<Array>()
                .into()
        };
        self.set(path, Some(name(vectors).unwrap_or_else(each)));
    }

    pub fn look(&self, kind: &str) -> Option<Look> {
        let name = self.text(&Path::kind(kind).key("look")).unwrap_or(kind);
        Look::NAMES.iter().find(|(known, _)| words::same_word(known, name)).map(|(_, look)| *look)
    }

    /// A kind that is named after its picture takes the name of the new one.
    pub fn set_look(&mut self, kind: &str, look: Look) {
        let is_named_for_it = self.look(kind).is_some_and(|old| words::same_word(old.name(), kind));
        if is_named_for_it && self.get(&Path::kind(look.name())).is_none() {
            self.set(&Path::kind(kind).key("look"), None);
            self.rename(kind, look.name());
        } else {
            self.set(&Path::kind(kind).key("look"), Some(look.name().into()));
        }
    }

    fn rename(&mut self, old: &str, new: &str) {
        let Some(kinds) = self.get_mut(&Path::GAME.key("piece")).and_then(Item::as_table_like_mut) else {
            return;
        };
        // All go out and in again, since their order is that of positions and placements.
        for name in kinds.iter().map(|(name, _)| name.to_owned()).collect::<Vec<_>>() {
            if let Some(kind) = kinds.remove(&name) {
                kinds.insert(if name == old { new } else { &name }, kind);
            }
        }
        for mention in self.mentions(old) {
            self.set(&mention, Some(new.into()));
        }
    }

    /// The places where rules name a kind.
    fn mentions(&self, kind: &str) -> Vec<Path> {
        let within = |tables: Vec<Path>, keys: &[&str]| -> Vec<Path> {
            tables
                .iter()
                .flat_map(|table| keys.iter().flat_map(|key| self.entries(&table.key(key))))
                .collect()
        };
        let rules =
            within(self.kinds().iter().map(|kind| Path::kind(kind)).collect(), &["moves", "wins", "loses"]);
        let mut names = within(
            [within(rules.clone(), &["if"]), rules].concat(),
            &["of", "into", "spell", "below", "above"],
        );
        names.retain(|path| self.text(path).is_some_and(|name| words::same_word(name, kind)));
        names
    }

    pub fn is_mentioned(&self, kind: &str) -> bool {
        !self.mentions(kind).is_empty()
    }

    /// Adds a kind with the rules of `model`, for the other player if that has an owner. Returns its name.
    pub fn add_kind_like(&mut self, model: Option<&str>) -> String {
        let partner = match model.and_then(|model| self.look(model)) {
            Some(Look::Cross) => Some(Look::Nought),
            Some(Look::Nought) => Some(Look::Cross),
            Some(Look::Toad) => Some(Look::Frog),
            _ => None,
        };
        let looks = partner.into_iter().chain([Look::Disc]).chain(Look::NAMES.iter().map(|(_, look)| *look));
        let name = looks.map(Look::name).find(|name| self.get(&Path::kind(name)).is_none()).unwrap_or("disc");
        if let Some(kinds) = self.get_mut(&Path::GAME.key("piece")).and_then(Item::as_table_like_mut) {
            kinds.insert(name, Item::Table(Table::new()));
        }
        if let Some(model) = model.map(Path::kind) {
            let players = self.players();
            let rival = self
                .text(&model.key("owner"))
                .map(|owner| &players[usize::from(words::same_word(owner, &players[0]))]);
            self.set(&Path::kind(name).key("owner"), rival.map(Value::from));
            for key in ["moves", "wins", "loses"] {
                let copy = self.get(&model.key(key)).and_then(|item| item.clone().into_value().ok());
                self.set(&Path::kind(name).key(key), copy);
            }
        }
        name.into()
    }
}
