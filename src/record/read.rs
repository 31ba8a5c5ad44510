//! Reads a text game by game, so that a long file never holds up a frame.

use std::sync::Arc;

use hashbrown::HashMap;

use super::header::Header;
use super::lex::{Fault, Lexer, Token};
use super::names::Names;
use super::tags::{self, OURS, PEOPLE, Tag, is_among};
use super::{
    GameResult, MAX_FILE_BYTES, MAX_MOVES, NodeId, Record, add_note, alternative, append_line, movetext,
    prose,
};
use crate::problem::{Advice, FileKind, Note, Problem};
use crate::rules::{BoardSize, Position, Rules};
use crate::{Error, catalogue, text, words};

const MAX_DIFFERENT_RULES: usize = 1000;
/// Looking for another reading takes a moment, so only the first faulty games of a file get one.
const MAX_SEARCHES: usize = 20;

/// What a record is taken to be where its tags do not say.
#[derive(Clone)]
pub struct Defaults {
    pub rules: Arc<Rules>,
    /// The board for a record that names its game but no board.
    pub board: Option<BoardSize>,
    pub position: Option<Position>,
}

impl Defaults {
    pub fn of(rules: Arc<Rules>) -> Self {
        Self { rules, board: None, position: None }
    }
}

pub struct Reader {
    text: Arc<str>,
    at: usize,
    /// Read ahead, since the text after the last game belongs to that game.
    next_header: Option<Result<Header, Fault>>,
    defaults: Defaults,
    /// A file of many games mostly has the same rules again and again.
    known_rules: HashMap<(String, Option<BoardSize>), Arc<Rules>>,
    encoding_note: Option<Note>,
    searches: usize,
    is_done: bool,
}

impl Record {
    /// Reads every game in a text. A game without a `Game` tag is taken to be Foxes and the Rabbit.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, Error> {
        Reader::new(text, Defaults::of(Arc::new(Rules::built_in(catalogue::FOXES)?)))?.collect()
    }

    /// Reads the one game of a text that Foxrook stored itself, whatever its size.
    pub(crate) fn parse_stored(text: &str) -> Result<Self, Error> {
        let defaults = Defaults::of(Arc::new(Rules::built_in(catalogue::FOXES)?));
        let first = Reader::unchecked(&text::unix_lines(text), defaults).next();
        let mut record = first.unwrap_or_else(|| Err(Error::new(Problem::NoGame)))?;
        record.notes.retain(|note| *note != Note::NoMoves);
        Ok(record)
    }
}

impl Reader {
    pub fn new(text: &str, defaults: Defaults) -> Result<Self, Error> {
        text::check_size(text.len(), MAX_FILE_BYTES, FileKind::Games)?;
        Ok(Self::unchecked(&text::unix_lines(text), defaults))
    }

    pub fn from_bytes(bytes: &[u8], defaults: Defaults) -> Result<Self, Error> {
        text::check_size(bytes.len(), MAX_FILE_BYTES, FileKind::Games)?;
        let decoded = text::decode(bytes)?;
        Ok(Self { encoding_note: decoded.note, ..Self::unchecked(&decoded.text, defaults) })
    }

    fn unchecked(text: &str, defaults: Defaults) -> Self {
        Self {
            text: text.into(),
            at: 0,
            next_header: None,
            defaults,
            known_rules: HashMap::new(),
            encoding_note: None,
            searches: 0,
            is_done: false,
        }
    }

    /// The text that the places in errors refer to.
    pub fn text(&self) -> &str {
        &self.text
    }

    fn read_game(&mut self) -> Result<Record, Fault> {
        let header = self.next_header.take().unwrap_or_else(|| self.read_header())?;
        if !header.is_a_game() {
            let start = self.text.len() - self.text.trim_start().len();
            let length = self.text[start..].lines().next().map_or(0, str::len);
            let span = if length == 0 { 0..0 } else { start..start + length };
            return Err(Fault::new(span, Problem::NoGame).help(Advice::GameExample));
        }
        let mut record = self.read_moves(&header)?;
        match self.read_header() {
            Ok(closing) if !closing.is_a_game() => self.close(&mut record, closing),
            next => self.next_header = Some(next),
        }
        self.complete(&mut record, &header)?;
        Ok(record)
    }

    fn read_moves(&mut self, header: &Header) -> Result<Record, Fault> {
        let rules = self.rules_for(header)?;
        let set_up = match header.tag("Position") {
            Some(tag) => Some(rules.parse_position(&tag.value).map_err(|error| blame(tag, error))?),
            None if rules.is_same_game(&self.defaults.rules) => self.defaults.position.clone(),
            None => None,
        };
        let mut record = Record::new(rules.clone(), set_up);
        let comment = &mut record.remarks_mut(NodeId::ROOT).comment;
        comment.clone_from(&header.comment);
        if let Some(tag) = self.unknown_game(header) {
            append_line(comment, &self.text[tag.span.clone()]);
        }
        record.notes.extend(self.encoding_note.take().into_iter().chain(header.notes.iter().cloned()));
        for tag in header.tags.iter().filter(|tag| !is_among(&tag.name, &OURS)) {
            record.tags.push((tag.name.clone(), tag.value.clone()));
        }
        let names = Names::new(&rules, header.people());
        let mut lexer = Lexer::new(&self.text, self.at, &rules, &names);
        let closing = if header.has_moves { movetext::read(&mut record, &mut lexer)? } else { None };
        self.at = lexer.at;
        record.claim(header.result, closing);
        Ok(record)
    }

    /// Gives the last game the text that follows it.
    fn close(&mut self, record: &mut Record, closing: Header) {
        let last = record.continuation(NodeId::ROOT).last().unwrap_or(NodeId::ROOT);
        let comment = &mut record.remarks_mut(last).comment;
        for tag in &closing.tags {
            append_line(comment, &self.text[tag.span.clone()]);
        }
        append_line(comment, &closing.comment);
        record.notes.extend(closing.notes);
        self.is_done = true;
    }

    /// Fills in what the record leaves out, and says where it may be another game than it seems.
    fn complete(&mut self, record: &mut Record, header: &Header) -> Result<(), Fault> {
        let may_search = self.searches < MAX_SEARCHES && alternative::is_worth_a_search(record);
        let as_written = may_search.then(|| record.clone());
        record.infer_placements();
        if record.nodes.len() > 1 + record.placements() + MAX_MOVES {
            return Err(movetext::too_many_moves(self.at..self.at));
        }
        let is_mostly_legal = record.tidy();
        if let Some(as_written) = as_written
            && !record.main_line().is_legal()
        {
            self.searches += 1;
            record.look_for_alternative(&as_written);
        }
        let game = catalogue::Title::of(&record.rules);
        if let Some(tag) = self.unknown_game(header) {
            let fits = record.alternative.is_some() || (record.has_moves() && record.main_line().is_legal());
            if !fits {
                catalogue::find(&tag.value).map_err(|error| blame(tag, error))?;
            }
            let name = words::quoted(&tag.value);
            record.notes.push(Note::UnknownGame { name: name.to_string(), game });
        } else if !is_mostly_legal
            && record.alternative.is_none()
            && header.tag("Game").or(header.tag("Rules")).is_none()
        {
            record.notes.push(Note::MostlyIllegal { game });
        }
        if !record.has_moves() && record.tag("Task").is_none() {
            record.notes.push(Note::NoMoves);
        }
        Ok(())
    }

    /// Reads up to the line of the first move.
    fn read_header(&mut self) -> Result<Header, Fault> {
        let text = self.text.clone();
        let mut header = Header::default();
        let mut rules = self.defaults.rules.clone();
        let mut names = Names::new(&rules, header.people());
        let (mut are_names_current, mut last_blank_line) = (true, 0);
        loop {
            let mut lexer = Lexer::new(&text, self.at, &rules, &names);
            let (first, span) = lexer.next()?;
            match first {
                Token::End => return Ok(header),
                Token::LineEnd => {
                    if text[..self.at].ends_with('\n') {
                        last_blank_line = self.at;
                    }
                    self.at = span.end;
                }
                Token::Tag => {
                    let tag = tags::read(&text, span.start)?;
                    let is_ours = is_among(&tag.name, &OURS);
                    let earlier = header.tag(&tag.name);
                    // A blank line between the two means that the earlier game had no moves.
                    if is_ours
                        && header.is_a_game()
                        && earlier.is_some_and(|it| it.span.end <= last_blank_line)
                    {
                        return Ok(header);
                    }
                    let changes_names = earlier.is_none() && (is_ours || is_among(&tag.name, &PEOPLE));
                    let (written, tags_before) = (&text[tag.span.clone()], header.tags.len());
                    self.at = tag.span.end;
                    header.add_tag(tag, written)?;
                    are_names_current &= !changes_names || header.tags.len() == tags_before;
                }
                _ if !are_names_current => {
                    rules = self.rules_for(&header).unwrap_or(rules);
                    names = Names::new(&rules, header.people());
                    are_names_current = true;
                }
                _ => {
                    let mut lexer = Lexer::new(&text, self.at, &rules, &names);
                    let tokens = prose::read_line(&mut lexer, false)?.tokens;
                    // Under tags, a result alone is a game without moves.
                    header.has_moves = tokens.iter().any(|(token, _)| {
                        prose::is_move(token)
                            || (matches!(token, Token::Result(_)) && !header.tags.is_empty())
                    });
                    if header.has_moves {
                        return Ok(header);
                    }
                    for (token, span) in tokens {
                        let Token::Comment { text: comment, hides_moves } = token else {
                            append_line(&mut header.comment, &text[span]);
                            continue;
                        };
                        append_line(&mut header.comment, &comment);
                        if hides_moves {
                            add_note(&mut header.notes, prose::kept_as_comment(&text[span]));
                        }
                    }
                    self.at = lexer.at;
                }
            }
        }
    }

    /// The rules file of the game with this name or title.
    fn source_of(&self, game: &str) -> Option<&str> {
        let (game, default) = (game.trim(), &self.defaults.rules);
        if let Some(entry) = catalogue::GAMES.iter().find(|entry| entry.name.eq_ignore_ascii_case(game)) {
            return Some(entry.source);
        }
        let mut known = catalogue::all().iter().chain([default]);
        known.find(|rules| catalogue::has_title(rules, game)).map(|rules| rules.source())
    }

    fn unknown_game<'a>(&self, header: &'a Header) -> Option<&'a Tag> {
        header.tag("Game").filter(|tag| header.tag("Rules").is_none() && self.source_of(&tag.value).is_none())
    }

    fn rules_for(&mut self, header: &Header) -> Result<Arc<Rules>, Fault> {
        let named = header.tag("Game").and_then(|tag| Some((self.source_of(&tag.value)?, tag)));
        let (source, tag) = match (header.tag("Rules"), named, header.tag("Board")) {
            (Some(tag), ..) => (tag.value.as_str(), tag),
            (None, Some(named), _) => named,
            (None, None, Some(tag)) => (self.defaults.rules.source(), tag),
            (None, None, None) => return Ok(self.defaults.rules.clone()),
        };
        let key = (source.to_owned(), header.board.or(self.defaults.board));
        if let Some(rules) = self.known_rules.get(&key) {
            return Ok(rules.clone());
        }
        if self.known_rules.len() == MAX_DIFFERENT_RULES {
            return Err(blame(tag, Error::new(Problem::TooManyRules { limit: MAX_DIFFERENT_RULES })));
        }
        let rules = Rules::parse_on(source, key.1)
            .map_err(|error| blame(tag, Error::new(Problem::UnusableRules { cause: error })))?;
        Ok(self.known_rules.entry(key).or_insert(Arc::new(rules)).clone())
    }
}

fn blame(tag: &Tag, error: Error) -> Fault {
    Fault { span: tag.span.clone(), error }
}

impl Iterator for Reader {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        let game = self.read_game();
        self.is_done |= game.is_err();
        Some(game.map_err(|fault| fault.error.at(&self.text, fault.span)))
    }
}

impl Record {
    fn claim(&mut self, tagged: Option<GameResult>, closing: Option<GameResult>) {
        let mut claims = closing.into_iter().chain(tagged).filter(|&result| result != GameResult::Unfinished);
        self.claimed = claims.next().unwrap_or_default();
        if let Some(other) = claims.find(|&other| other != self.claimed) {
            self.notes.push(Note::TwoResults {
                tagged: other.text().to_string(),
                written: self.claimed.text().to_string(),
            });
        }
    }
}
