//! What stands above the moves: tags and titles.

use super::lex::Fault;
use super::tags::{Form, OURS, PEOPLE, Tag, is_among};
use super::{GameResult, add_note, append_line, spelling};
use crate::problem::{Note, Oddity, Problem};
use crate::rules::BoardSize;
use crate::words;

const MAX_TAGS: usize = 1000;
/// Playing on adds these, so one of each is free: a game at the limit must still be read back.
const ADDED_IN_PLAY: [&str; 3] = ["Date", "First", "Second"];

#[derive(Default)]
pub struct Header {
    pub tags: Vec<Tag>,
    pub comment: String,
    pub notes: Vec<Note>,
    pub board: Option<BoardSize>,
    pub result: Option<GameResult>,
    pub has_moves: bool,
    counted_tags: usize,
}

impl Header {
    pub fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// Whether a game begins here. If not, this is what follows the last game.
    pub fn is_a_game(&self) -> bool {
        self.has_moves || self.tags.iter().any(|tag| tag.form == Form::Quoted)
    }

    pub fn people(&self) -> impl Iterator<Item = &str> {
        PEOPLE.into_iter().filter_map(|name| Some(self.tag(name)?.value.as_str()))
    }

    /// `written` is the tag as it stands in the text.
    pub fn add_tag(&mut self, tag: Tag, written: &str) -> Result<(), Fault> {
        if let Err(oddity) = self.act_on(&tag) {
            add_note(&mut self.notes, Note::OddTag { tag: words::quoted(written), oddity });
            append_line(&mut self.comment, written);
            return Ok(());
        }
        if tag.form == Form::Unquoted {
            add_note(&mut self.notes, Note::UnquotedTag { tag: words::quoted(written) });
        }
        let is_free = is_among(&tag.name, &OURS)
            || (is_among(&tag.name, &ADDED_IN_PLAY) && self.tag(&tag.name).is_none());
        self.counted_tags += usize::from(!is_free);
        if self.counted_tags > MAX_TAGS {
            return Err(Fault::new(tag.span, Problem::TooManyTags { limit: MAX_TAGS }));
        }
        self.tags.push(tag);
        Ok(())
    }

    /// Takes the board or the result from a tag, or says what is odd about it.
    fn act_on(&mut self, tag: &Tag) -> Result<(), Oddity> {
        let value = tag.value.trim();
        if tag.form == Form::Broken {
            return Err(Oddity::Unfinished);
        }
        if is_among(&tag.name, &OURS) && self.tag(&tag.name).is_some() {
            return Err(Oddity::Repeated);
        }
        if tag.name.eq_ignore_ascii_case("Board") {
            self.board = Some(value.parse().or(Err(Oddity::NoBoard))?);
        }
        if tag.name.eq_ignore_ascii_case("Result") && !matches!(value, "*" | "" | "?") {
            let Some((result, "")) = spelling::split_result(value) else {
                return Err(Oddity::NoResult);
            };
            self.result = Some(result);
        }
        Ok(())
    }
}
