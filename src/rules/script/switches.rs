//! Rhai's `switch` compares exactly and never asks our `==`, so a case could be passed over without a word.

use crate::problem::{Advice, Problem};
use crate::{Error, words};

/// Turns the case `"Rook" =>` into `"Rook"|"rook" =>`, unless the script has a case for that spelling too.
pub fn accept_any_letter_case(source: &str, names: &[String]) -> String {
    let cases = text_cases(source);
    let mut rewritten = String::new();
    let mut copied = 0;
    for &(end, case) in &cases {
        rewritten += &source[copied..end];
        copied = end;
        for name in names {
            if words::same_word(name, case) && cases.iter().all(|(_, other)| other != name) {
                rewritten += &format!("|\"{name}\"");
            }
        }
    }
    rewritten + &source[copied..]
}

/// Each text in quotes that stands before `=>`, `|` or `if`, with the place where it ends.
fn text_cases(source: &str) -> Vec<(usize, &str)> {
    let quotes: Vec<usize> = source.match_indices('"').map(|(at, _)| at).collect();
    let mut cases = Vec::new();
    for pair in quotes.windows(2) {
        let rest = source[pair[1] + 1..].trim_start();
        if rest.starts_with("=>")
            || rest.starts_with("if ")
            || (rest.starts_with('|') && !rest.starts_with("||"))
        {
            cases.push((pair[1] + 1, &source[pair[0] + 1..pair[1]]));
        }
    }
    cases
}

/// Refuses `switch mv.to.file { "a" => …` and `switch mv.to { "a1" => …`, which can never match.
pub fn refuse_text_for_squares(source: &str) -> Result<(), Error> {
    for (at, keyword) in source.match_indices("switch") {
        let line_start = source[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let Some((subject, cases)) = source[at + keyword.len()..].split_once('{') else { break };
        if source[line_start..at].contains("//") || !cases.trim_start().starts_with(['"', '\'']) {
            continue;
        }
        let help = match subject.trim().trim_end_matches(')').rsplit_once('.') {
            Some((_, "file" | "rank")) => Advice::CountFromOne,
            Some((_, "from" | "to")) => Advice::SwitchOnName,
            _ => continue,
        };
        let error = Error::new(Problem::SwitchOnNumber { subject: words::quoted(subject.trim()) });
        return Err(error.help(help).at(source, at..at + keyword.len()));
    }
    Ok(())
}
