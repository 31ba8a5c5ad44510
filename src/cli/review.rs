use std::io::{self, Write};
use std::time::Duration;

use serde_json::json;

use super::arguments::ReviewArgs;
use super::output::{self, Answer, Failure, note};
use crate::check::EXTRA_SOLVING_TIME;
use crate::record::{GameResult, Line, NodeId, Record};
use crate::say::List;
use crate::solve::{Options, Solver, Watch};
use crate::teach::homework::{self, Mark, Marker, Marks};
use crate::{catalogue, words};

struct Mistake {
    frame: usize,
    was_won: bool,
    better: Vec<String>,
}

pub fn run(args: &ReviewArgs, out: &mut dyn Write) -> Answer {
    let mut judge = Judge {
        options: Options { winner_only: true, ..Options::within(args.memory.bytes()) },
        solvers: Vec::new(),
        has_given_up: false,
    };
    let (mut marker, is_one_file) = (Marker::new(args.memory.bytes()), args.more_files.is_empty());
    let (mut games, mut files, mut class, mut summary) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let (mut all_legal, mut unread) = (true, 0_usize);
    for path in [&args.records.file].into_iter().chain(&args.more_files) {
        let file = words::printable(&path.display().to_string());
        // One pupil's damaged file must not keep the others from being marked.
        let records = match super::input::records_in(path, &args.records) {
            Ok(records) => records,
            Err(failure) if is_one_file => return Err(failure),
            Err(failure) => {
                failure.show();
                unread += 1;
                continue;
            }
        };
        let marks = homework::is_a_set(&records).then(|| marker.mark(&file, &records, &Watch::default()));
        let (mut illegal, mut slips) = (0, Some(0));
        for (number, record) in (1_usize..).zip(&records) {
            let line = record.main_line();
            let mistakes = judge.mistakes(record, &line);
            illegal += line.frames.iter().filter(|frame| frame.fault.is_some()).count();
            slips = slips.zip(mistakes.as_ref()).map(|(slips, more)| slips + more.len());
            if args.json {
                games.push(to_json(record, &line, mistakes.as_deref()));
            } else if is_one_file {
                if records.len() > 1 {
                    write!(
                        out,
                        "{}{}: ",
                        if number > 1 { "\n" } else { "" },
                        words::capitalised(tr!("game-number", number))
                    )?;
                }
                write_text(out, record, &line, mistakes.as_deref())?;
            }
        }
        all_legal &= illegal == 0;
        files.push(file_to_json(&file, records.len(), marks.as_ref()));
        match marks {
            Some(marks) => class.push(marks),
            None if is_one_file => {}
            None => {
                let result =
                    if let [record] = &records[..] { record.result(&record.main_line()).text() } else { "" };
                let slips = slips.map_or("?".into(), |slips| slips.to_string());
                summary.push(vec![
                    file,
                    records.len().to_string(),
                    result.into(),
                    illegal.to_string(),
                    slips,
                ]);
            }
        }
    }
    if args.json && is_one_file && class.is_empty() {
        output::json(out, &json!({ "games": games }))?;
    } else if args.json {
        output::json(out, &json!({ "games": games, "files": files }))?;
    } else {
        write_tables(out, summary, &class, is_one_file)?;
    }
    if unread > 0 {
        out.flush()?;
        return Err(Failure::new(tr!("files-were-not-read", files = unread)));
    }
    Ok(all_legal)
}

fn write_tables(
    out: &mut dyn Write,
    mut summary: Vec<Vec<String>>,
    class: &[Marks],
    follows_games: bool,
) -> io::Result<()> {
    let gap = if follows_games || !summary.is_empty() { "\n" } else { "" };
    if !summary.is_empty() {
        let headings = [
            tr!("file-heading"),
            tr!("games-heading"),
            tr!("result-heading"),
            tr!("illegal-heading"),
            tr!("mistakes-heading"),
        ];
        summary.insert(0, headings.map(String::from).into());
        writeln!(out, "{}", output::table(&summary))?;
    }
    if !class.is_empty() {
        writeln!(
            out,
            "{gap}{}\n\n{}",
            output::table(&homework::class_table(class)),
            tr!("key-to-the-marks")
        )?;
    }
    Ok(())
}

fn file_to_json(file: &str, games: usize, marks: Option<&Marks>) -> serde_json::Value {
    let exercise = |mark: &Mark| json!({"position": mark.exercise[2], "solved": mark.is_solved, "tries": mark.tries, "hints": mark.hints});
    json!({
      "file": file, "games": games,
      "pupil": marks.map(|marks| &marks.pupil),
      "exercises": marks.map(|marks| marks.marks.iter().map(exercise).collect::<Vec<_>>()),
    })
}

struct Judge {
    options: Options,
    solvers: Vec<Solver>,
    /// After one long wait, the remaining games get only a moment each.
    has_given_up: bool,
}

impl Judge {
    fn mistakes(&mut self, record: &Record, line: &Line) -> Option<Vec<Mistake>> {
        const SOLVERS_KEPT: usize = 4;
        let rules = &record.rules;
        let known = self.solvers.iter().position(|solver| solver.rules().is_same_game(rules));
        let options = Options {
            memory: self.options.memory / if self.solvers.is_empty() { 1 } else { SOLVERS_KEPT as u64 },
            ..self.options
        };
        let solver = known
            .map_or_else(|| Solver::with_options(rules.clone(), options), |index| self.solvers.remove(index));
        self.solvers.insert(0, solver);
        self.solvers.truncate(SOLVERS_KEPT);
        let solver = &mut self.solvers[0];
        let watch = Watch::default().for_at_most(if self.has_given_up {
            Duration::from_millis(10)
        } else {
            EXTRA_SOLVING_TIME
        });
        let Ok(values) = solver.values_along(line, &watch) else {
            if !std::mem::replace(&mut self.has_given_up, true) {
                note(&tr!("mistakes-are-not-known", game = catalogue::title(rules), board = rules.board));
            }
            return None;
        };
        let explain = |frame: usize| {
            let before = &line.frames[frame - 1].position;
            let was_won = values[frame - 1].is_some_and(|value| value.winner == Some(before.mover));
            let mut better = Vec::new();
            if let Ok(appraisals) = solver.appraise(std::slice::from_ref(before), &watch) {
                let others =
                    appraisals[0].best_moves(before).filter(|&mv| Some(mv) != line.frames[frame].legal);
                better.extend(others.take(4).map(|mv| rules.write_move(before, mv)));
            }
            Mistake { frame, was_won, better }
        };
        Some(line.mistakes(&values).into_iter().map(explain).collect())
    }
}

fn to_json(record: &Record, line: &Line, mistakes: Option<&[Mistake]>) -> serde_json::Value {
    let rules = &record.rules;
    let start = record.placements().min(line.steps());
    let plies = |frames: Vec<usize>| {
        let mut plies: Vec<_> = frames.into_iter().map(|frame| frame.saturating_sub(start)).collect();
        plies.dedup();
        plies
    };
    let result = record.result(line);
    json!({
        "game": catalogue::name_of(rules).unwrap_or(rules.name()),
        "board": rules.board.to_string(),
        "start": rules.write_position(&line.frames[start].position),
        "moves": line.frames[start + 1..].iter().map(|frame| frame.step.write(rules)).collect::<Vec<_>>(),
        "position": rules.write_position(&line.last().position),
        "result": result.text(),
        "winner": if let GameResult::Won(winner) = result { Some(rules.player_name(winner)) } else { None },
        "illegal": plies((0..line.frames.len()).filter(|&frame| line.frames[frame].fault.is_some()).collect()),
        "mistakes": mistakes.map(|mistakes| plies(mistakes.iter().map(|mistake| mistake.frame).collect())),
    })
}

fn write_text(
    out: &mut dyn Write,
    record: &Record,
    line: &Line,
    mistakes: Option<&[Mistake]>,
) -> io::Result<()> {
    let rules = &record.rules;
    writeln!(out, "{}, {}", catalogue::title(rules), rules.board)?;
    for title in record.node(NodeId::ROOT).remarks().comment.lines() {
        writeln!(out, "{}", words::printable(title))?;
    }
    let mut rows = vec![vec![
        String::new(),
        rules.side(crate::Player::First).to_string(),
        rules.side(crate::Player::Second).to_string(),
    ]];
    let mut findings = Vec::new();
    for (index, frame) in line.frames.iter().enumerate().skip(1) {
        let (number, mover) = record.numbering(index);
        let step = frame.step.write(rules);
        let mistake = mistakes.unwrap_or_default().iter().find(|mistake| mistake.frame == index);
        let name = format!("{} {step}", record.number_text(index));
        match &frame.fault {
            Some(fault) if frame.is_passed_over() => findings.push(tr!("step-is-passed-over", name, fault)),
            Some(fault) => findings.push(tr!("step-is-illegal", name, fault)),
            None => {}
        }
        if let Some(Mistake { was_won, better, .. }) = mistake {
            let (result, count) = (if *was_won { "win" } else { "draw" }, better.len());
            findings.push(tr!("mistake-in-review", step = name, result, count, better = List::or(better)));
        }
        if index == 1 || number == 0 || mover == crate::Player::First {
            rows.push(vec![format!("{number:>3}."), String::new(), String::new()]);
        }
        let last = rows.len() - 1;
        rows[last][1 + mover.index()] = format!(
            "{step} {}",
            if frame.fault.is_some() { tr!("illegal") } else { mistake.map_or("", |_| "??") }
        )
        .trim_end()
        .into();
    }
    writeln!(
        out,
        "\n{}\n\n{}\n\n{}.",
        output::table(&rows),
        super::diagram::position(rules, &line.last().position),
        record.summary(line)
    )?;
    if findings.is_empty() {
        findings.push(
            if !record.has_moves() {
                tr!("there-are-no-moves-to-review")
            } else if mistakes.is_some() {
                tr!("legal-and-no-mistakes")
            } else {
                tr!("every-step-is-legal")
            }
            .into(),
        );
    }
    writeln!(out, "{}", findings.join("\n"))
}
