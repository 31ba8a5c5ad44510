use std::io::Write;

use serde_json::json;

use super::arguments::ExercisesArgs;
use super::output::{self, Answer, Failure, note, with_progress};
use super::{diagram, input};
use crate::say::List;
use crate::solve::{Options, Solver};
use crate::teach::{Exercise, Pool, homework, worksheet};
use crate::{Record, catalogue};

pub fn run(args: &ExercisesArgs, out: &mut dyn Write) -> Answer {
    let extension = output::extension(args.output.as_deref());
    if let Some(path) = &args.output {
        if path != "-" && !matches!(extension.as_deref(), Some("txt" | "pdf")) {
            return Err(Failure::new(tr!("output-is-a-set")));
        }
        input::protect_rules(&args.game.game, path)?;
    }
    let game = input::game(&args.game.game, &args.game.options)?;
    let (rules, count) = (&game.rules, usize::from(args.count));
    let mut solver = Solver::with_options(rules.clone(), Options::within(args.memory.bytes()));
    let pool = with_progress(tr!("doing-solving"), |watch| Pool::of(&mut solver, game.starts(), watch))?;
    let exercises = pool.pick(count, args.seed, |it| args.level.is_none_or(|level| level == it.level));
    if exercises.len() < count {
        note(&tr!("too-few-exercises", found = exercises.len()));
    }
    let answers =
        |it: &Exercise| it.answers.iter().map(|&mv| rules.write_move(&it.position, mv)).collect::<Vec<_>>();
    match &args.output {
        Some(_) if exercises.is_empty() => {}
        Some(path) if extension.as_deref() == Some("pdf") => {
            output::save(path, &worksheet(rules, &exercises))?
        }
        Some(path) => {
            output::save_text(path, &Record::all_to_file(&homework::set_of(rules, &exercises))?, out)?
        }
        None => {}
    }
    if args.json {
        let entry = |it: &Exercise| json!({"position": rules.write_position(&it.position), "level": it.level, "answers": answers(it)});
        output::json(out, &json!({"exercises": exercises.iter().map(entry).collect::<Vec<_>>()}))?;
    } else if args.output.is_none() && !exercises.is_empty() {
        let title = format!("{}, {}", catalogue::title(rules), rules.board);
        writeln!(out, "{title}")?;
        for (exercise, number) in exercises.iter().zip(1_usize..) {
            let task = tr!(
                "exercise-with-level",
                player = rules.side(exercise.position.mover),
                level = exercise.level
            );
            writeln!(out, "\n{number}. {task}\n{}", diagram::position(rules, &exercise.position))?;
        }
        writeln!(out, "\n{}", tr!("answers-to", title))?;
        for (it, number) in exercises.iter().zip(1_usize..) {
            writeln!(
                out,
                "{number}. {}",
                tr!("answer-in-the-key", answers = List::or(answers(it)), moves = it.moves)
            )?;
        }
    }
    Ok(!exercises.is_empty())
}
