use std::io::Write;

use super::arguments::ExportArgs;
use super::output::{self, Answer, Failure, with_progress};
use crate::draw::{self, Arrow, Label, Picture, StepPhase, Tone, View};
use crate::record::{Record, typed_step};
use crate::rules::{Position, Square};
use crate::solve::{Options, Solver};

pub fn run(args: &ExportArgs, out: &mut dyn Write) -> Answer {
    let extension = output::extension(args.output.as_deref());
    let is_still = matches!(extension.as_deref(), Some("svg" | "png"));
    if !is_still && (args.ply.is_some() || args.map.is_some() || !args.arrow.is_empty()) {
        return Err(Failure::new(tr!("only-for-a-picture")));
    }
    let all = super::input::records(&args.records)?;
    let records = match args.number.map(|number| number as usize) {
        Some(number) => all
            .get(number - 1..number)
            .ok_or_else(|| Failure::new(tr!("number-past-the-end", number, games = all.len())))?,
        None => &all,
    };
    let path = args.output.as_deref().unwrap_or("-".as_ref());
    let is_text = matches!(extension.as_deref(), None | Some("txt" | "pgn"));
    super::input::protect_rules(&args.records.game, path)?;
    // Tidying a file in place loses nothing if all of it is written, and nothing was guessed or left out.
    if !is_text || records.len() < all.len() {
        output::protect(&args.records.file, "games", path)?;
    } else if all.iter().any(|record| !record.notes.is_empty()) {
        output::protect(&args.records.file, "noted", path)?;
    }
    if is_text {
        output::save_text(path, &Record::all_to_file(records)?, out)?;
        return Ok(true);
    }
    let record = &records[0];
    let bytes = match extension.as_deref().unwrap_or_default() {
        "svg" => still(record, args)?.svg().into_bytes(),
        "png" => still(record, args)?.png(),
        "gif" => with_progress(tr!("doing-drawing"), |watch| {
            draw::gif(
                &record.rules,
                &record.main_line(),
                args.flip,
                args.size.unwrap_or(draw::GIF_SIDE),
                watch,
            )
        })?,
        other => {
            return Err(Failure::new(tr!("unknown-file-type", other)));
        }
    };
    output::save(path, &bytes)?;
    Ok(true)
}

fn still(record: &Record, args: &ExportArgs) -> Result<Picture, Failure> {
    let (rules, line) = (&record.rules, record.main_line());
    let placements = record.placements().min(line.steps());
    let plies = line.steps() - placements;
    let ply = args.ply.unwrap_or(plies);
    if ply > plies {
        return Err(Failure::new(tr!("ply-past-the-end", ply, plies)));
    }
    let mut view = View::of_step(rules, &line, placements + ply, StepPhase::DONE);
    for text in &args.arrow {
        let step = typed_step(text, rules).filter(|step| {
            step.from().iter().chain(step.targets()).all(|&square| rules.board.contains(square))
        });
        let arrow = step
            .and_then(|step| Some(Arrow::new(step.from()?, step.targets().first().copied(), Tone::Plain)));
        view.arrows
            .push(arrow.ok_or_else(|| Failure::new(tr!("arrow-write-two-squares-of-the-board", text)))?);
    }
    if let Some(text) = &args.map {
        let mut others: Position = view.position.clone();
        let square = Square::parse(text).filter(|&square| others.piece_at(square).is_some());
        let kind = square
            .and_then(|square| others.lift(square))
            .ok_or_else(|| Failure::new(tr!("map-name-a-square-that", text)))?;
        if rules
            .kind(kind)
            .drops
            .iter()
            .flat_map(|drop| &drop.shapes.regions)
            .any(|it| rules.shape(it.shape).len() > 1)
        {
            return Err(Failure::new(tr!("map-this-is-part-of-a-tile", text)));
        }
        if !rules.is_sound(&others) || others.to_place > 0 {
            return Err(Failure::new(tr!("map-needs-a-position-in-which")));
        }
        let mut solver = Solver::with_options(
            rules.clone(),
            Options { one_question: true, ..Options::within(args.memory.bytes()) },
        );
        let values = with_progress(tr!("doing-solving"), |watch| solver.map(&others, kind, watch))?;
        view.map =
            values.into_iter().map(|(square, value)| Label::on_map(square, value, others.mover)).collect();
    }
    Ok(Picture::new(&view, args.flip, args.size.unwrap_or(draw::PICTURE_SIDE)))
}
