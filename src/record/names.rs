//! The words that belong to a game's notation: its players, pieces and colours, and their initials.

use hashbrown::HashMap;

use crate::rules::{KindId, Player, Rules};
use crate::say::Language;

/// No name is longer, so longer words need no look-up.
const MAX_BYTES: usize = 100;

/// Each name in lower case, with the kind of piece that it stands for, if any.
pub struct Names(HashMap<String, Option<KindId>>);

impl Names {
    /// `people` are the players as the tags name them.
    pub fn new<'a>(rules: &Rules, people: impl Iterator<Item = &'a str>) -> Self {
        let initial = |name: &str| name[..name.ceil_char_boundary(1)].to_lowercase();
        let mut names = HashMap::new();
        let people = people.flat_map(|name| name.split([' ', ',', ':']).take(4));
        for name in people.filter(|name| name.len() <= MAX_BYTES && !name.contains(char::is_numeric)) {
            names.insert(name.to_lowercase(), None);
        }
        for name in ["white", "black", "move", "moves"] {
            names.insert(name.into(), None);
        }
        let looks = rules.kinds.iter().map(|kind| kind.look.name());
        for name in looks.chain(Player::BOTH.map(|player| rules.player_name(player))) {
            names.extend([(name.to_lowercase(), None), (initial(name), None)]);
        }
        for id in rules.kind_ids() {
            let letter = initial(&rules.kind(id).name);
            let is_shared = rules.kinds.iter().filter(|kind| initial(&kind.name) == letter).count() > 1;
            names.insert(letter, (!is_shared).then_some(id));
        }
        for id in rules.kind_ids() {
            for language in Language::all() {
                names
                    .entry(language.name_for("piece", &rules.kind(id).name).to_lowercase())
                    .or_insert(Some(id));
            }
            names.insert(rules.kind(id).name.to_lowercase(), Some(id));
        }
        for language in Language::all() {
            for player in Player::BOTH {
                names
                    .entry(language.name_for("player", rules.player_name(player)).to_lowercase())
                    .or_insert(None);
            }
        }
        Self(names)
    }

    pub fn contains(&self, word: &str) -> bool {
        word.len() <= MAX_BYTES && self.0.contains_key(&word.to_lowercase())
    }

    pub fn kind(&self, word: &str) -> Option<KindId> {
        *self.0.get(&word.to_lowercase())?
    }
}
