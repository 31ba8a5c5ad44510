//! Reads a line, and tells the words in it from the moves. A line with words and no move is one comment.

use std::ops::Range;

use super::lex::{Fault, Lexer, Token, Words};
use super::slips;
use crate::problem::Note;
use crate::rules::{Rules, Square, Step};
use crate::words;

/// A longer line is read in pieces, to bound the memory that it takes.
const MAX_TOKENS: usize = 1_000_000;
/// As [`Words::squares`], this is enough for a note.
const SUSPECT: usize = 2;

type Tokens = Vec<(Token, Range<usize>)>;

pub struct TextLine {
    pub tokens: Tokens,
    /// A line end, a tag or the end of the text.
    pub end: Token,
}

pub fn is_move(token: &Token) -> bool {
    matches!(token, Token::Step(_) | Token::Square(_))
}

pub fn kept_as_comment(text: &str) -> Note {
    Note::KeptAsComment { text: words::quoted(text.trim()) }
}

/// A result ends the line too, since one line may hold thousands of games.
pub fn read_line(lexer: &mut Lexer, is_in_variation: bool) -> Result<TextLine, Fault> {
    let (text, start) = (lexer.text, lexer.at);
    let mut tokens = Tokens::new();
    let (mut has_words, mut has_moves) = (false, false);
    let (end, line_end) = loop {
        let (token, span) = lexer.next()?;
        if matches!(token, Token::LineEnd | Token::Tag | Token::End) {
            break (token, span.start);
        }
        has_words |= matches!(token, Token::Words(_));
        has_moves |= is_move(&token);
        let ends_a_game = matches!(token, Token::Result(_)) && (has_moves || !has_words);
        push(&mut tokens, token, span, lexer);
        if ends_a_game || tokens.len() == MAX_TOKENS {
            break (Token::LineEnd, lexer.at);
        }
    };
    let mut tokens = absorb_squares(tokens, lexer)?;
    let has_moves = tokens.iter().any(|(token, _)| is_move(token));
    let hides_moves = count_hidden_squares(&tokens, has_moves, text)? >= SUSPECT;
    let closes_a_variation = is_in_variation && tokens.iter().any(|(token, _)| *token == Token::Close);
    if !has_moves && !closes_a_variation && is_prose(&tokens, lexer.follows_moves) {
        // `Result: 1-0` below the moves still gives the result.
        let result =
            tokens.pop().filter(|(token, _)| matches!(token, Token::Result(_)) && lexer.follows_moves);
        let span = start..result.as_ref().map_or(line_end, |(_, span)| span.start);
        let prose = words::join(text[span.clone()].split_whitespace(), " ");
        tokens = vec![(Token::Comment { text: prose, hides_moves }, span)];
        tokens.extend(result);
    }
    Ok(TextLine { tokens, end })
}

/// For a line without moves. Below a move, a number or marks may have been pushed on to a line of their own.
fn is_prose(tokens: &Tokens, follows_moves: bool) -> bool {
    let mut signs = 0;
    for (token, _) in tokens {
        match token {
            Token::Words(_) | Token::Slip => return true,
            Token::Number(_) | Token::Mark(_) => signs += 1,
            _ => {}
        }
    }
    signs > if follows_moves { 2 } else { 0 }
}

/// Adds a token, and joins it to the words before it if it goes on with their sentence.
fn push(tokens: &mut Tokens, token: Token, span: Range<usize>, lexer: &Lexer) {
    let is_open =
        |token: &Token| matches!(token, Token::Words(Words { are_names: false, has_colon: false, .. }));
    let follows_words = tokens.last().is_some_and(|(last, _)| is_open(last));
    let more = match token {
        Token::Words(words) => words,
        Token::Mark(_) if follows_words => Words::default(),
        Token::Step(Step::Pass) if follows_words && !lexer.rules.may_pass => Words::default(),
        // `Player 1:`
        Token::Number(_) if follows_words && lexer.text[span.clone()].ends_with(':') => {
            Words { has_colon: true, ..Words::default() }
        }
        _ => return tokens.push((token, span)),
    };
    match &mut tokens[..] {
        // `took 5 minutes`, but not `good 5. Anna`
        [.., (before, _), (Token::Number(_), number)]
            if is_open(before) && !lexer.text[number.clone()].ends_with(['.', ')']) =>
        {
            tokens.pop();
        }
        // `Pass the salt`
        [(first @ Token::Step(Step::Pass), _)]
            if !lexer.rules.may_pass && more.real > 0 && !more.has_colon =>
        {
            *first = Token::Words(Words::default());
        }
        _ => {}
    }
    push_words(tokens, more, span);
}

fn push_words(tokens: &mut Tokens, more: Words, span: Range<usize>) {
    match tokens.last_mut() {
        Some((Token::Words(words), whole)) if !words.has_colon => {
            *words = Words {
                are_names: words.are_names && more.are_names,
                kind: more.kind.or(words.kind),
                real: words.real + more.real,
                squares: words.squares + more.squares,
                has_colon: more.has_colon,
            };
            whole.end = span.end;
        }
        _ => tokens.push((Token::Words(more), span)),
    }
}

/// Makes words of the bare squares that a sentence only mentions.
fn absorb_squares(tokens: Tokens, lexer: &Lexer) -> Result<Tokens, Fault> {
    let words_in = |item: Option<&(Token, Range<usize>)>| match item {
        Some((Token::Words(words), span)) => Some((*words, span.clone())),
        _ => None,
    };
    let mut kept = Tokens::new();
    let mut tokens = tokens.into_iter().peekable();
    while let Some((token, span)) = tokens.next() {
        let Token::Square(first) = token else {
            match token {
                Token::Words(words) => push_words(&mut kept, words, span),
                token => kept.push((token, span)),
            }
            continue;
        };
        let (mut squares, mut spans) = (vec![first], vec![span]);
        while let Some((Token::Square(square), span)) =
            tokens.next_if(|(next, _)| matches!(next, Token::Square(_)))
        {
            squares.push(square);
            spans.push(span);
        }
        let span = spans[0].start..spans[spans.len() - 1].end;
        let (before, after) = (words_in(kept.last()), words_in(tokens.peek()));
        let label = before.as_ref().map(|(words, _)| *words);
        let beside =
            [before, after].into_iter().flatten().filter(|(words, _)| !words.are_names && !words.has_colon);
        let beside: Vec<_> = beside.collect();
        let is_in_a_sentence = beside.iter().any(|(words, _)| words.real > 0);
        if let Some(weight) = mentioned(&squares, label, is_in_a_sentence, lexer.rules) {
            if let Some((Token::Words(words), _)) = kept.last_mut() {
                words.has_colon = false;
            }
            // The colon keeps the label of what follows apart, as in `Foxes: b1 d1 f1 h1; Rabbit: e8`.
            push_words(
                &mut kept,
                Words { squares: weight, has_colon: !is_in_a_sentence, ..Words::default() },
                span,
            );
        } else if let Some((_, scrap)) = beside.first()
            && !is_in_a_sentence
            && (squares.len() == 1 || (squares.len() % 2 == 1 && !lexer.rules.traits.has_regions()))
        {
            // `bl c2` and `b1 c`
            let span = span.start.min(scrap.start)..span.end.max(scrap.end);
            return Err(slips::explain(&lexer.text[span.clone()], span));
        } else {
            kept.extend(squares.into_iter().map(Token::Square).zip(spans));
        }
    }
    Ok(kept)
}

/// If a run of squares is no move, what it adds to [`Words::squares`].
fn mentioned(
    squares: &[Square],
    label: Option<Words>,
    is_in_a_sentence: bool,
    rules: &Rules,
) -> Option<usize> {
    if (label.is_none() && !is_in_a_sentence) || begins_with_a_move(squares, rules) {
        return None;
    }
    if squares.len() >= 3 && !rules.traits.has_regions() {
        return Some(if is_the_start(squares, rules) { 0 } else { SUSPECT });
    }
    if is_in_a_sentence {
        return Some(if rules.traits.has_regions() { SUSPECT } else { squares.len() });
    }
    // `Room: B2`
    let is_strange = label.is_some_and(|label| label.real > 0);
    match *squares {
        [square] if is_strange && !rules.traits.has_regions() && !could_start_on(square, rules) => {
            Some(SUSPECT)
        }
        _ => None,
    }
}

fn begins_with_a_move(squares: &[Square], rules: &Rules) -> bool {
    let placed = usize::from(squares.len() % 2 == 1 && !rules.placements().is_empty());
    let [from, to, ..] = squares[placed..] else { return false };
    let mut leaps = rules.kinds.iter().flat_map(|kind| &kind.leaps);
    rules.traits.region_sizes.is_some_and(|(_, most)| most > 1)
        || leaps.any(|leap| leap.count(rules.grid, from, to).is_some())
}

fn could_start_on(square: Square, rules: &Rules) -> bool {
    rules.legal_moves(rules.initial()).iter().any(|mv| mv.from().is_none() && mv.to() == Some(square))
}

/// Whether these are the starting squares of one kind of piece, or of all.
fn is_the_start(squares: &[Square], rules: &Rules) -> bool {
    let sorted = |mut squares: Vec<Square>| {
        squares.sort_unstable();
        squares
    };
    let (start, squares) = (rules.initial(), sorted(squares.to_vec()));
    squares == sorted(start.pieces.iter().map(|piece| piece.square()).collect())
        || rules.kind_ids().any(|kind| start.squares_of(kind).eq(squares.iter().copied()))
}

/// How many squares the words of a line name. A slip is an error, unless it is lost in a sentence.
fn count_hidden_squares(tokens: &Tokens, has_moves: bool, text: &str) -> Result<usize, Fault> {
    let (mut real_words, mut squares) = (0, 0);
    for (token, _) in tokens {
        match token {
            Token::Words(words) => (real_words, squares) = (real_words + words.real, squares + words.squares),
            Token::Slip | Token::Comment { hides_moves: true, .. } => squares += SUSPECT,
            _ => {}
        }
    }
    for (_, span) in tokens.iter().filter(|(token, _)| *token == Token::Slip) {
        let word = &text[span.clone()];
        if has_moves || real_words < if slips::is_broken_move(word) { 3 } else { 1 } {
            return Err(slips::explain(word, span.clone()));
        }
    }
    Ok(squares)
}
