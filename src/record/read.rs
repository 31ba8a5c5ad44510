//! Reads a text game by game, so that a long file never holds up a frame.

use std::ops::Range;
use std::sync::Arc;

use hashbrown::HashMap;

use super::header::{self, Opening, Tag, is_ours};
use super::lex::{Fault, Lexer, Token};
use super::{
    GameResult, MAX_FILE_BYTES, MAX_MOVES, MAX_NOTES, NodeId, Record, append_line, movetext, spelling,
};
use crate::rules::{BoardSize, Position, Rules};
use crate::{Error, catalogue, text, words};

const MAX_TAGS: usize = 1000;
const MAX_DIFFERENT_RULES: usize = 1000;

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
    /// Remembered, since one line may hold thousands of games.
    line_end: usize,
    defaults: Defaults,
    /// A file of many games mostly has the same rules again and again.
    known_rules: HashMap<(String, Option<BoardSize>), Arc<Rules>>,
    encoding_note: Option<String>,
    games_read: usize,
}

#[derive(Default)]
struct Header {
    tags: Vec<Tag>,
    comment: String,
    notes: Vec<String>,
    first_title: Option<Range<usize>>,
    /// The last title that ends with a move, and the last that is numbered 1. Either may be a faulty first move.
    title_with_a_move: Option<Range<usize>>,
    title_numbered_one: Option<Range<usize>>,
    has_moves: bool,
}

impl Header {
    fn add_title(&mut self, line: &str, at: usize, number: Option<usize>) -> Result<(), Fault> {
        let span = at..at + line.len();
        if header::ends_with_moves(line, 1)
            && let Some(earlier) = self.title_with_a_move.replace(span.clone())
        {
            return Err(not_a_title(earlier));
        }
        if number == Some(1) {
            self.title_numbered_one = Some(span.clone());
        }
        let title = words::join(line.split(spelling::is_blank).filter(|word| !word.is_empty()), " ");
        if self.notes.len() < MAX_NOTES && header::names_squares(&title, 2) {
            self.notes.push(format!("{} was read as a title, not as moves", words::quoted(&title)));
        }
        self.first_title.get_or_insert(span);
        append_line(&mut self.comment, &title);
        Ok(())
    }

    /// The names by which the moves may be labelled. They are tried at every word, so they must be short.
    fn people(&self) -> Vec<String> {
        let names = ["First", "Second", "White", "Black"].into_iter().filter_map(|tag| self.tag(tag));
        let is_a_name = |name: &&str| {
            (2..=40).contains(&name.chars().take(41).count())
                && name.starts_with(char::is_alphabetic)
                && !name.contains(char::is_numeric)
        };
        names
            .map(|tag| tag.value.trim())
            .flat_map(|name| [name, name.split(' ').next().unwrap_or_default()])
            .filter(is_a_name)
            .map(String::from)
            .collect()
    }

    fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }
}

fn not_a_title(line: Range<usize>) -> Fault {
    Fault::new(line, "this line belongs with the moves, but cannot be read")
        .help("a move looks like b1-c2; put remarks in {braces}, and a colon after a name")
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
        first.unwrap_or_else(|| Err(Error::new("there is no game in this text")))
    }
}

impl Reader {
    pub fn new(text: &str, defaults: Defaults) -> Result<Self, Error> {
        text::check_size(text.len(), MAX_FILE_BYTES, "a file of games")?;
        Ok(Self::unchecked(&text::unix_lines(text), defaults))
    }

    pub fn from_bytes(bytes: &[u8], defaults: Defaults) -> Result<Self, Error> {
        text::check_size(bytes.len(), MAX_FILE_BYTES, "a file of games")?;
        let decoded = text::decode(bytes)?;
        Ok(Self { encoding_note: decoded.note, ..Self::unchecked(&decoded.text, defaults) })
    }

    fn unchecked(text: &str, defaults: Defaults) -> Self {
        Self {
            text: text.into(),
            at: 0,
            line_end: 0,
            defaults,
            known_rules: HashMap::new(),
            encoding_note: None,
            games_read: 0,
        }
    }

    /// The text that the places in errors refer to.
    pub fn text(&self) -> &str {
        &self.text
    }

    fn read_game(&mut self) -> Result<Option<Record>, Fault> {
        let header = self.read_header()?;
        if let Some(line) = header.title_with_a_move.clone().filter(|_| !header.has_moves) {
            return Err(not_a_title(line));
        }
        if header.tags.is_empty() && !header.has_moves {
            return match header.first_title {
                Some(span) if self.games_read > 0 => {
                    Err(Fault::new(span, "this text after the last game is not a move")
                        .help("put remarks in {braces}"))
                }
                None if self.games_read > 0 => Ok(None),
                span => Err(Fault::new(span.unwrap_or(0..0), "there is no game in this text")
                    .help("a game is a list of moves such as b1-c2 e8-d7")),
            };
        }
        let rules = self.rules_for(&header)?;
        let set_up = match header.tag("Position") {
            Some(tag) => Some(
                rules.parse_position(&tag.value).map_err(|error| Fault { span: tag.span.clone(), error })?,
            ),
            None => self.defaults.position.clone().filter(|_| rules.is_same_game(&self.defaults.rules)),
        };
        let mut record = Record::new(rules.clone(), set_up);
        record.remarks_mut(NodeId::ROOT).comment.clone_from(&header.comment);
        record.notes.extend(self.encoding_note.take().into_iter().chain(header.notes.iter().cloned()));
        let people = header.people();
        let mut lexer = Lexer::new(&self.text, self.at, &rules, &people);
        let closing = if header.has_moves { movetext::read(&mut record, &mut lexer)? } else { None };
        self.at = lexer.at;
        record.claim(result_tag(&header)?, closing);
        let is_named = header.tag("Game").or(header.tag("Rules")).is_some();
        record.tags = header
            .tags
            .into_iter()
            .filter(|tag| !is_ours(&tag.name))
            .map(|tag| (tag.name, tag.value))
            .collect();
        record.infer_placements();
        if record.nodes.len() > 1 + record.placements() + MAX_MOVES {
            return Err(movetext::too_many_moves(self.at..self.at));
        }
        if !record.tidy() && !is_named {
            record.notes.push(format!(
                "the record names no game, and most steps are illegal in {}: is it another game?",
                rules.name()
            ));
        }
        Ok(Some(record))
    }

    fn read_header(&mut self) -> Result<Header, Fault> {
        let text = self.text.clone();
        let mut header = Header::default();
        let mut rules = self.defaults.rules.clone();
        let (mut people, mut rules_are_current) = (Vec::new(), true);
        loop {
            let mut lexer = Lexer::new(&text, self.at, &rules, &people);
            match lexer.next() {
                Ok((Token::End, _)) => return Ok(header),
                Ok((Token::LineEnd, span)) => self.at = span.end,
                Ok((Token::Comment(comment), span)) => {
                    append_line(&mut header.comment, &comment);
                    self.at = span.end;
                }
                Ok((Token::Tag, span)) if header::opens_a_tag(&text[span.start..]) => {
                    let tag = header::read_tag(&text, span.start)?;
                    if let Some(earlier) = header.tag(&tag.name).filter(|_| is_ours(&tag.name)) {
                        // A blank line between them means that the earlier game had no moves.
                        return match text[earlier.span.end..tag.span.start].contains("\n\n") {
                            true => Ok(header),
                            false => {
                                Err(Fault::new(tag.span, format!("the {} tag is given twice", tag.name)))
                            }
                        };
                    }
                    if header.tags.len() == MAX_TAGS {
                        return Err(Fault::new(
                            tag.span,
                            format!("a game may have at most {} tags", words::thousands(MAX_TAGS)),
                        ));
                    }
                    self.at = tag.span.end;
                    header.tags.push(tag);
                    rules_are_current = false;
                }
                first => {
                    let number = if let Ok((Token::Number(number), _)) = first { number } else { None };
                    if !std::mem::replace(&mut rules_are_current, true) {
                        rules = self.rules_for(&header).unwrap_or(rules);
                        people = header.people();
                    }
                    if self.line_end <= self.at {
                        self.line_end =
                            text[self.at..].find('\n').map_or(text.len(), |length| self.at + length);
                    }
                    let line = &text[self.at..self.line_end];
                    match header::classify(&text, self.at..self.line_end, &rules, &people) {
                        Opening::Moves => {
                            return match header.title_numbered_one.take().filter(|_| number == Some(2)) {
                                Some(line) => Err(not_a_title(line)),
                                None => Ok(Header { has_moves: true, ..header }),
                            };
                        }
                        Opening::Blank => {}
                        Opening::Title => header.add_title(line, self.at, number)?,
                    }
                    self.at += line.len();
                }
            }
        }
    }

    fn rules_for(&mut self, header: &Header) -> Result<Arc<Rules>, Fault> {
        let blame = |tag: &Tag, error| Fault { span: tag.span.clone(), error };
        let board = header
            .tag("Board")
            .map(|tag| tag.value.parse().map_err(|error| blame(tag, error)))
            .transpose()?;
        let default = &self.defaults.rules;
        let (source, tag) = match (header.tag("Rules"), header.tag("Game"), header.tag("Board")) {
            (Some(tag), ..) => (tag.value.as_str(), tag),
            (None, Some(tag), _) => match catalogue::find(&tag.value) {
                Ok(entry) => (entry.source, tag),
                Err(_) if words::same_word(default.name(), tag.value.trim()) => (default.source(), tag),
                Err(error) => return Err(blame(tag, error)),
            },
            (None, None, Some(tag)) => (default.source(), tag),
            (None, None, None) => return Ok(default.clone()),
        };
        let key = (source.to_owned(), board.or(self.defaults.board));
        if let Some(rules) = self.known_rules.get(&key) {
            return Ok(rules.clone());
        }
        if self.known_rules.len() == MAX_DIFFERENT_RULES {
            let limit = words::thousands(MAX_DIFFERENT_RULES);
            return Err(blame(
                tag,
                Error::new(format!("a file may use at most {limit} different rules and boards")),
            ));
        }
        let rules = Rules::parse_on(source, key.1).map_err(|error| {
            blame(tag, Error::new(format!("the rules of this game cannot be used: {error}")))
        })?;
        Ok(self.known_rules.entry(key).or_insert(Arc::new(rules)).clone())
    }
}

impl Iterator for Reader {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = self.read_game().transpose()?;
        self.games_read += 1;
        Some(game.map_err(|fault| {
            self.at = self.text.len();
            fault.error.at(&self.text, fault.span)
        }))
    }
}

impl Record {
    fn claim(&mut self, tagged: Option<GameResult>, closing: Option<GameResult>) {
        let mut claims = closing.into_iter().chain(tagged).filter(|&result| result != GameResult::Unfinished);
        self.claimed = claims.next().unwrap_or_default();
        if let Some(other) = claims.find(|&other| other != self.claimed) {
            self.notes.push(format!(
                "the Result tag says {}, but the moves end with {}",
                other.text(),
                self.claimed.text()
            ));
        }
    }
}

fn result_tag(header: &Header) -> Result<Option<GameResult>, Fault> {
    let Some(tag) = header.tag("Result") else { return Ok(None) };
    match (tag.value.trim(), spelling::split_result(tag.value.trim())) {
        ("*" | "" | "?", _) => Ok(None),
        (_, Some((result, ""))) => Ok(Some(result)),
        _ => Err(Fault::new(tag.span.clone(), format!("{} is not a result", words::quoted(&tag.value)))
            .help("use 1-0, 0-1, 1/2-1/2 or *")),
    }
}
