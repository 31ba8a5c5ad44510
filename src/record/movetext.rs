//! Builds a game's tree of moves from its tokens.

use std::ops::Range;

use super::lex::{Fault, Lexer, Token, Words};
use super::numbers::{Count, Numbers};
use super::remarks::{Anchor, Collected};
use super::{GameResult, MAX_MOVES, MAX_NESTING, NodeId, Record, add_note, prose, spelling};
use crate::problem::{Advice, Note, Problem};
use crate::rules::{KindId, Position, Square, Step};

/// The last step read in a line.
#[derive(Clone, Copy)]
struct Cursor {
    node: NodeId,
    count: Count,
    /// A variation has been opened here, and has no move yet.
    is_fresh: bool,
}

struct Builder<'a> {
    record: &'a mut Record,
    text: &'a str,
    cursor: Cursor,
    /// Where each open variation began.
    outer: Vec<(Cursor, Range<usize>)>,
    bare_squares: Vec<(Square, Range<usize>)>,
    remarks: Collected,
    named_kind: Option<KindId>,
    /// The number that waits for its move.
    number: Option<(usize, Range<usize>)>,
    numbers: Numbers,
}

/// Reads moves up to a result, a tag or the end of the text. Returns the result, if one was written.
pub fn read(record: &mut Record, lexer: &mut Lexer) -> Result<Option<GameResult>, Fault> {
    let mut builder = Builder {
        numbers: Numbers::new(record.set_up.as_ref().map(Position::mover).unwrap_or_default()),
        record,
        text: lexer.text,
        cursor: Cursor { node: NodeId::ROOT, count: Count::default(), is_fresh: false },
        outer: Vec::new(),
        bare_squares: Vec::new(),
        remarks: Collected::default(),
        named_kind: None,
        number: None,
    };
    let result = loop {
        let line = prose::read_line(lexer, !builder.outer.is_empty())?;
        let result = builder.take_line(line.tokens)?;
        lexer.follows_moves = builder.record.nodes.len() > 1;
        if result.is_some() || matches!(line.end, Token::Tag | Token::End) {
            break result;
        }
    };
    if let Some((_, open)) = builder.outer.pop() {
        return Err(Fault::new(open, Problem::OpenVariation).help(Advice::CloseVariation));
    }
    builder.keep_unused_number();
    // What follows the result on its line belongs to this game, unless it is the next game.
    let mut ahead = lexer.clone();
    if result.is_some()
        && !lexer.text[..lexer.at].ends_with('\n')
        && let Ok(line) = prose::read_line(&mut ahead, false)
        && line.tokens.iter().all(|(token, _)| matches!(token, Token::Comment { .. }))
    {
        builder.take_line(line.tokens)?;
        lexer.at = ahead.at;
    }
    builder.remarks.write_into(builder.record);
    Ok(result)
}

pub fn too_many_moves(span: Range<usize>) -> Fault {
    Fault::new(span, Problem::TooManyMoves { limit: MAX_MOVES })
}

impl Builder<'_> {
    /// Returns the result, if the line ends the game with one.
    fn take_line(&mut self, tokens: Vec<(Token, Range<usize>)>) -> Result<Option<GameResult>, Fault> {
        let last_move = tokens.iter().rposition(|(token, _)| prose::is_move(token));
        let mut tokens = tokens.into_iter().enumerate().peekable();
        while let Some((index, (token, span))) = tokens.next() {
            let next = tokens.peek().map(|(_, (token, _))| token);
            let leads_to_a_move = last_move.is_some_and(|last| index < last);
            match token {
                Token::Square(square) => {
                    self.bare_squares.push((square, span));
                    if !matches!(next, Some(Token::Square(_))) {
                        self.pair_bare_squares()?;
                    }
                }
                Token::Result(result) if self.outer.is_empty() && next.is_none() => return Ok(Some(result)),
                Token::Words(words) if words.are_names && leads_to_a_move => self.named_kind = words.kind,
                Token::Words(words) => self.take_words(words, span, next.is_some_and(prose::is_move)),
                Token::Number(None) if leads_to_a_move => {}
                token => self.take(token, span)?,
            }
        }
        Ok(None)
    }

    fn take(&mut self, token: Token, span: Range<usize>) -> Result<(), Fault> {
        let has_a_move = self.cursor.node != NodeId::ROOT && !self.cursor.is_fresh;
        let written = &self.text[span.clone()];
        match token {
            Token::Step(step) => self.add(step, span)?,
            Token::Number(Some(number)) => {
                self.keep_unused_number();
                self.number = Some((number, span));
            }
            Token::Comment { text, hides_moves } => {
                if hides_moves {
                    add_note(&mut self.record.notes, prose::kept_as_comment(written));
                }
                self.remarks.comment(self.anchor(), &text);
            }
            Token::Mark(_) | Token::Open if !has_a_move => {
                return Err(Fault::new(span, Problem::MustFollowMove));
            }
            Token::Mark(mark) => self.record.remarks_mut(self.cursor.node).marks.push(mark),
            Token::Open if self.outer.len() == MAX_NESTING => {
                return Err(Fault::new(span, Problem::TooDeep { limit: MAX_NESTING }));
            }
            Token::Open => {
                self.outer.push((self.cursor, span));
                let node = self.record.node(self.cursor.node).parent;
                self.cursor = Cursor { node, count: self.cursor.count.previous(), is_fresh: true };
            }
            Token::Close => match self.outer.pop() {
                Some((_, open)) if self.cursor.is_fresh => {
                    return Err(
                        Fault::new(open.start..span.end, Problem::EmptyVariation).help(Advice::UseBraces)
                    );
                }
                Some((cursor, _)) => self.cursor = cursor,
                None => return Err(Fault::new(span, Problem::StrayBracket)),
            },
            _ => self.remarks.comment(self.anchor(), written),
        }
        Ok(())
    }

    fn take_words(&mut self, words: Words, span: Range<usize>, is_before_a_move: bool) {
        let written = &self.text[span];
        if words.squares >= 2 {
            add_note(&mut self.record.notes, prose::kept_as_comment(written));
        }
        if is_before_a_move && words.squares == 0 {
            self.remarks.before_a_move(self.anchor(), written);
        } else {
            self.remarks.comment(self.anchor(), written);
        }
    }

    /// Where a comment goes that stands at the cursor.
    fn anchor(&self) -> Anchor {
        if self.cursor.is_fresh {
            Anchor::Before(NodeId(self.record.nodes.len() as u32))
        } else {
            Anchor::After(self.cursor.node)
        }
    }

    /// `4.` is an empty row of a score sheet, but `2026` says something.
    fn keep_unused_number(&mut self) {
        if let Some((_, span)) = self.number.take()
            && self.text[span.clone()].ends_with(|c: char| c.is_ascii_digit())
        {
            self.remarks.comment(self.anchor(), &self.text[span]);
        }
    }

    fn add(&mut self, mut step: Step, span: Range<usize>) -> Result<(), Fault> {
        if !self.record.has_room_for_a_move() {
            return Err(too_many_moves(span));
        }
        if let (Step::Put { kind: kind @ None, .. }, named) = (&mut step, self.named_kind.take()) {
            *kind = named;
        }
        let may_place =
            matches!(step, Step::Put { .. }) && self.cursor.count.steps() < self.record.placements();
        let count = self.cursor.count.next(may_place);
        let number = self.number.take().map(|(number, _)| number);
        if let Some(due) = self.numbers.check(number, count) {
            let (step, written) = (step.write(&self.record.rules), number.unwrap_or(0));
            self.record.notes.push(if written <= 1 && due > 1 {
                Note::Renumbered { step, written, due }
            } else {
                Note::Misnumbered { step, written, due }
            });
        }
        self.cursor = Cursor { node: self.record.add(self.cursor.node, step), count, is_fresh: false };
        Ok(())
    }

    fn pair_bare_squares(&mut self) -> Result<(), Fault> {
        let run = std::mem::take(&mut self.bare_squares);
        let rules = self.record.rules.clone();
        let traits = &rules.traits;
        let has_sizes_to_choose = traits.drops_shapes || traits.has_removals || traits.has_flips;
        let group = match traits.region_sizes.filter(|_| !traits.has_leaps) {
            Some((least, most)) if least < most && has_sizes_to_choose => 1,
            Some((_, most)) => most,
            None => 2,
        };
        let still_to_place = self.record.placements().saturating_sub(self.cursor.count.steps());
        let singles = if matches!(self.number, Some((0, _))) && run.len() <= still_to_place {
            run.len()
        } else if self.cursor.count.steps() == 0
            || still_to_place > 0
            || (run.len() == 1 && rules.traits.has_drops)
        {
            run.len() % group
        } else {
            0
        };
        for (index, squares) in run[..singles].chunks(1).chain(run[singles..].chunks(group)).enumerate() {
            let span = squares[0].1.start..squares[squares.len() - 1].1.end;
            let step = match squares {
                [.., (last, _)] if index >= singles && squares.len() < group => {
                    return Err(Fault::new(span, Problem::HalfAMove { last: last.to_string() })
                        .help(Advice::MoveExample));
                }
                [(from, _), (to, _)] => Step::go(*from, *to),
                _ => Step::Put { kind: None, squares: squares.iter().map(|(square, _)| *square).collect() },
            };
            self.add(spelling::fit_to_game(step, &rules), span)?;
        }
        Ok(())
    }
}
