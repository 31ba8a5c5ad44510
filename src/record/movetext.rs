//! Builds a game's tree of moves from its tokens.

use std::ops::Range;

use super::lex::{Fault, Lexer, Token};
use super::{GameResult, MAX_MOVES, MAX_NESTING, MAX_NOTES, NodeId, Record, append_line, header, spelling};
use crate::rules::{KindId, Square, Step};
use crate::words;

/// The last step read in a line.
#[derive(Clone, Copy)]
struct Cursor {
    node: NodeId,
    depth: usize,
    /// A variation has been opened here, and has no move yet.
    is_fresh: bool,
}

struct Builder<'a> {
    record: &'a mut Record,
    cursor: Cursor,
    /// Where each open variation began.
    outer: Vec<(Cursor, Range<usize>)>,
    bare_squares: Vec<(Square, Range<usize>)>,
    intro: String,
    named_kind: Option<KindId>,
    in_move_zero: bool,
    /// The highest move number in the main line.
    highest_number: usize,
}

/// Reads moves up to a result, a tag or the end of the text. Returns the result, if one was written.
pub fn read(record: &mut Record, lexer: &mut Lexer) -> Result<Option<GameResult>, Fault> {
    let cursor = Cursor { node: NodeId::ROOT, depth: 0, is_fresh: false };
    let mut builder = Builder {
        record,
        cursor,
        outer: Vec::new(),
        bare_squares: Vec::new(),
        intro: String::new(),
        named_kind: None,
        in_move_zero: false,
        highest_number: 0,
    };
    loop {
        let (token, span) = lexer.next()?;
        if let Token::Square(square) = token {
            builder.bare_squares.push((square, span));
            continue;
        }
        builder.pair_bare_squares()?;
        match token {
            Token::Result(result) if builder.outer.is_empty() => {
                builder.read_closing_comments(lexer);
                return Ok(Some(result));
            }
            Token::Tag if !header::opens_a_tag(lexer.rest()) => {
                return Err(Fault::new(span.start..span.start + 1, "this bracket does not open a tag")
                    .help("put remarks in {braces}"));
            }
            Token::Tag | Token::End => {
                return match builder.outer.pop() {
                    Some((_, open)) => {
                        Err(Fault::new(open, "this variation is never closed").help("end it with )"))
                    }
                    None => Ok(None),
                };
            }
            Token::Label { is_known: false, .. } => builder.take_strange_label(lexer, span)?,
            token => builder.take(token, span)?,
        }
    }
}

pub fn too_many_moves(span: Range<usize>) -> Fault {
    Fault::new(span, format!("a game may have at most {} moves", words::thousands(MAX_MOVES)))
}

impl Builder<'_> {
    fn take(&mut self, token: Token, span: Range<usize>) -> Result<(), Fault> {
        let has_a_move = self.cursor.node != NodeId::ROOT && !self.cursor.is_fresh;
        match token {
            Token::Step(step) => self.add(step, span)?,
            Token::Number(number) => self.take_number(number),
            Token::Label { kind, .. } => self.named_kind = kind,
            Token::Comment(text) if self.cursor.is_fresh => append_line(&mut self.intro, &text),
            Token::Comment(text) => self.comment(&text),
            Token::Mark(_) | Token::Result(_) | Token::Open if !has_a_move => {
                return Err(Fault::new(span, "this must follow a move"));
            }
            Token::Mark(mark) => self.record.remarks_mut(self.cursor.node).marks.push(mark),
            Token::Result(result) => self.comment(result.text()),
            Token::Open if self.outer.len() == MAX_NESTING => {
                return Err(Fault::new(span, format!("variations may be at most {MAX_NESTING} deep")));
            }
            Token::Open => {
                self.outer.push((self.cursor, span));
                let node = self.record.node(self.cursor.node).parent;
                self.cursor = Cursor { node, depth: self.cursor.depth - 1, is_fresh: true };
            }
            Token::Close => match self.outer.pop() {
                Some((_, open)) if self.cursor.is_fresh => {
                    return Err(Fault::new(open.start..span.end, "this variation has no move")
                        .help("put remarks in {braces}"));
                }
                Some((cursor, _)) => self.cursor = cursor,
                None => return Err(Fault::new(span, "this bracket closes no variation")),
            },
            Token::LineEnd | Token::Square(_) | Token::Tag | Token::End => {}
        }
        Ok(())
    }

    fn take_number(&mut self, number: Option<usize>) {
        self.in_move_zero = number == Some(0);
        let Some(number) = number.filter(|_| self.outer.is_empty()) else { return };
        if number <= 1 && self.highest_number > 1 && self.cursor.depth > 1 {
            self.note(
                "the move numbers start again; if another game begins there, end the one before with *"
                    .into(),
            );
        }
        self.highest_number = self.highest_number.max(number);
    }

    /// Words with a colon may be a remark rather than a name, and a remark must not be lost.
    fn take_strange_label(&mut self, lexer: &Lexer, span: Range<usize>) -> Result<(), Fault> {
        let label = lexer.slice(&span);
        if matches!(lexer.clone().next(), Ok((Token::LineEnd | Token::End, _))) {
            return self.take(Token::Comment(label.into()), span);
        }
        if label.split(spelling::is_blank).filter(|word| word.starts_with(char::is_alphabetic)).count() > 1 {
            self.note(format!("{} was read as a label, and what follows it as a move", words::quoted(label)));
        }
        self.named_kind = None;
        Ok(())
    }

    fn note(&mut self, note: String) {
        if self.record.notes.len() < MAX_NOTES && !self.record.notes.contains(&note) {
            self.record.notes.push(note);
        }
    }

    fn comment(&mut self, text: &str) {
        append_line(&mut self.record.remarks_mut(self.cursor.node).comment, text);
    }

    fn add(&mut self, mut step: Step, span: Range<usize>) -> Result<(), Fault> {
        if !self.record.has_room_for_a_move() {
            return Err(too_many_moves(span));
        }
        if let (Step::Put { kind, .. }, named) = (&mut step, self.named_kind.take()) {
            *kind = named;
        }
        let node = self.record.add(self.cursor.node, step);
        if !self.intro.is_empty() {
            self.record.remarks_mut(node).intro = std::mem::take(&mut self.intro);
        }
        self.cursor = Cursor { node, depth: self.cursor.depth + 1, is_fresh: false };
        Ok(())
    }

    fn pair_bare_squares(&mut self) -> Result<(), Fault> {
        if self.bare_squares.is_empty() {
            return Ok(());
        }
        let run = std::mem::take(&mut self.bare_squares);
        let rules = self.record.rules.clone();
        let nothing_moves = rules.kinds.iter().all(|kind| kind.leaps.is_empty());
        let tile =
            rules.kinds.iter().flat_map(|kind| &kind.drops).map(|drop| rules.shape(drop.shape).len()).max();
        let group = if nothing_moves { tile.unwrap_or(2) } else { 2 };
        let still_to_place = self.record.placements().saturating_sub(self.cursor.depth);
        let singles = if self.in_move_zero && run.len() <= still_to_place {
            run.len()
        } else if self.cursor.depth == 0 || still_to_place > 0 || (run.len() == 1 && rules.has_drops()) {
            run.len() % group
        } else {
            0
        };
        for (index, squares) in run[..singles].chunks(1).chain(run[singles..].chunks(group)).enumerate() {
            let span = squares[0].1.start..squares[squares.len() - 1].1.end;
            let step = match squares {
                [.., (last, _)] if index >= singles && squares.len() < group => {
                    return Err(Fault::new(span, format!("`{last}` is not a move: it has no second square"))
                        .help("a move looks like b1-c2"));
                }
                [(from, _), (to, _)] => spelling::fit_to_game(Step::go(*from, *to), &rules),
                _ => Step::Put { kind: None, squares: squares.iter().map(|(square, _)| *square).collect() },
            };
            self.add(step, span)?;
        }
        Ok(())
    }

    /// A comment on the result's line belongs to this game, and so do comments that end the text.
    fn read_closing_comments(&mut self, lexer: &mut Lexer) {
        let mut ahead = lexer.clone();
        let mut comments = Vec::new();
        let mut on_same_line = true;
        while let Ok((token, _)) = ahead.next() {
            let is_end = token == Token::End;
            match token {
                Token::Comment(text) => comments.push(text),
                Token::LineEnd => on_same_line = false,
                Token::End => {}
                _ => break,
            }
            if on_same_line || is_end {
                comments.drain(..).for_each(|text| self.comment(&text));
                lexer.at = ahead.at;
            }
            if is_end {
                break;
            }
        }
    }
}
