use std::io::Write;

use super::arguments::CountArgs;
use super::output::{self, Answer, Failure, with_progress};
use crate::solve::{count_positions, count_sequences};

/// Not `json!`, which cannot hold numbers above 64 bits.
#[derive(serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum Count<'a> {
    Positions(u64),
    Sequences(&'a [u128]),
}

pub fn run(args: &CountArgs, out: &mut dyn Write) -> Answer {
    let game = super::input::game(&args.game.game, &args.game.options)?;
    let (rules, memory) = (game.rules.clone(), args.memory.bytes());
    let Some(depth) = args.depth.map(usize::from) else {
        let positions =
            with_progress(tr!("counting"), |watch| count_positions(rules, game.starts(), memory, watch))?;
        match args.json {
            true => output::json(out, &Count::Positions(positions))?,
            false => writeln!(out, "{}", tr!("can-be-reached", positions))?,
        }
        return Ok(true);
    };
    let sequences =
        with_progress(tr!("counting"), |watch| count_sequences(rules, game.starts(), depth, memory, watch))?;
    if sequences.len() < depth {
        return Err(Failure::new(tr!("the-count-passes-38-digits", sequences = sequences.len())));
    }
    if args.json {
        output::json(out, &Count::Sequences(&sequences))?;
    } else {
        let rows = (1..)
            .zip(&sequences)
            .map(|(length, count)| vec![format!("{length}"), crate::say::thousands(count)]);
        writeln!(
            out,
            "{}",
            output::table(
                &[vec![tr!("moves").into(), tr!("sequences").into()]]
                    .into_iter()
                    .chain(rows)
                    .collect::<Vec<_>>()
            )
        )?;
    }
    Ok(true)
}
