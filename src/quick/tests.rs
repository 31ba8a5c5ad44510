//! Each method against the plain solver, on seeded random games of its own sort and of any sort.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::search::Game;
use super::sums::{Summer, Valuer, Whole};
use super::*;
use crate::rules::tests::random::Spec;
use crate::rules::tests::{game, puzzle, random_rules, valid_rules};
use crate::solve::tests::plain;
use crate::{Value, words};

/// The plain solver's values from the starts, whoever begins.
fn truth(rules: &Rules, most: usize) -> Option<Vec<(Position, Value)>> {
    let both = |start: &Position| Player::BOTH.map(|mover| Position { mover, ..start.clone() });
    plain::solve(rules, &rules.starts().iter().flat_map(both).collect::<Vec<_>>(), most)
}

fn sample<T>(all: &[T], size: usize) -> impl Iterator<Item = &T> {
    all.iter().take(2).chain(all.iter().step_by(all.len().div_ceil(size).max(1)))
}

fn assert_right(rules: &Rules, truth: &[(Position, Value)], position: &Position, decision: Decision) {
    let winner = |position: &Position| truth.iter().find(|it| it.0 == *position).unwrap().1.winner;
    let context = format!("{}\n{}", rules.source(), rules.write_position(position));
    assert_eq!(decision.winner, winner(position), "{context}");
    let has_a_winning_move = decision.winner == Some(position.mover) && rules.outcome(position).is_none();
    assert_eq!(
        decision.mv.map(|mv| winner(&rules.after(position, mv))),
        has_a_winning_move.then_some(decision.winner),
        "{context}"
    );
}

#[test]
fn decisions_agree_with_the_plain_solver_on_random_rules() {
    let (watch, mut searched) = (Watch::default(), 0);
    for rules in (0..1500).map(|seed| Arc::new(random_rules(seed).1)) {
        let Some(truth) = truth(&rules, 1500) else { continue };
        let mut prover = Prover::new(&rules, 1 << 24);
        for (position, _) in sample(&truth, 4) {
            assert_right(
                &rules,
                &truth,
                position,
                prover.decide(std::slice::from_ref(position), &watch).unwrap()[0],
            );
            if !rules.traits.can_repeat && rules.outcome(position).is_none() {
                assert_right(&rules, &truth, position, prover.by_search(position, &watch).unwrap());
                searched += 1;
            }
        }
    }
    assert!(searched > 1000, "{searched}");
}

fn header(rng: &mut Rng, files: u8, ranks: u8, holes: usize) -> String {
    let hole = |_| format!("{}{}", char::from(b'a' + rng.u8(..files)), rng.u8(1..=ranks));
    let holes = words::join((0..holes).map(hole), " ");
    let squares = if holes.is_empty() { String::new() } else { format!("squares = 'all except {holes}'\n") };
    format!("format = 2\nname = 'Game'\nboard = '{files}x{ranks}'\n{squares}")
}

fn game_for_bits(rng: &mut Rng) -> String {
    let (files, ranks, holes) = (rng.u8(1..=6), rng.u8(1..=4), rng.usize(..5).saturating_sub(2));
    let mut text = header(rng, files, ranks, holes);
    let mut pick = |choices: &[&'static str]| *rng.choice(choices).unwrap();
    text += pick(&["", "", "", "", "", "stuck = 'wins'\n", "wrap = 'files'\n", "must-take = true\n"]);
    let shapes = [
        "'1x1'",
        "'2x1'",
        "'1x2'",
        "['2x1', '1x2']",
        "'1..2x1'",
        "'3x1'",
        "'2x2'",
        "'run'",
        "'square'",
        "'line 2'",
        "'column'",
    ];
    let (shape, other) = (pick(&shapes), pick(&shapes));
    let way = pick(&[
        "'orthogonal'",
        "'diagonal'",
        "'any'",
        "'knight'",
        "['left', 'right']",
        "['up', 'right']",
        "[[2, 0]]",
    ]);
    let (gait, zone) =
        (pick(&["step", "step", "slide"]), pick(&["all", "all", "all", "dark", "all except top"]));
    let sides =
        |x: String, o: String| format!("[piece.x]\nowner = 'First'\n{x}\n[piece.o]\nowner = 'Second'\n{o}");
    let laying = |shape| format!("moves = [{{ drop = '{zone}', shape = {shape} }}]");
    let taking = |start, way| format!("start = '{start}'\nmoves = [{{ step = {way}, take = 'only' }}]");
    let (straight, aslant, has_goals) =
        (pick(&["never", "may"]), pick(&["only", "may", "never"]), pick(&["yes", "yes", "no"]));
    let racing = |start, ahead, goal| {
        let wins =
            if has_goals == "yes" { format!("wins = [{{ reach = '{goal}' }}]") } else { String::new() };
        format!(
            "start = '{start}'\n{wins}\nmoves = [{{ step = '{ahead}', take = '{straight}' }}, \
             {{ step = ['{ahead}-left', '{ahead}-right'], take = '{aslant}' }}]"
        )
    };
    text + &*match pick(&["lay", "apart", "remove", "bite", "sides", "by", "take", "race", "race"]) {
        "lay" => format!("[piece.x]\n{}", laying(shape)),
        "apart" => format!("[piece.x]\nmoves = [{{ drop = '{zone}', apart = {{ {gait} = {way} }} }}]"),
        "remove" => format!("[piece.x]\nstart = '{zone}'\nmoves = [{{ remove = {shape} }}]"),
        "bite" => {
            let also = if gait == "step" { format!("step = {way}") } else { "beyond = 'up-right'".into() };
            format!("[piece.x]\nstart = 'all'\nmoves = [{{ remove = {shape}, also = {{ {also} }} }}]")
        }
        "sides" => sides(laying(shape), laying(other)),
        "by" => format!(
            "[piece.x]\nstart = 'all'\nmoves = [{{ remove = {shape}, by = 'First' }}, {{ remove = {other}, by = 'Second' }}]"
        ),
        "take" => {
            sides(taking("dark", way), taking("light", pick(&["'orthogonal'", "'any'", "['up', 'left']"])))
        }
        _ => sides(racing("bottom", "up", "top"), racing("top", "down", "bottom")),
    }
}

#[test]
fn the_methods_on_bits_agree_with_the_plain_solver() {
    let (mut rng, mut seen, watch) = (Rng::with_seed(13), BTreeMap::new(), Watch::default());
    for rules in (0..1200).filter_map(|_| Rules::parse(&game_for_bits(&mut rng)).ok()).map(Arc::new) {
        let Some(truth) = truth(&rules, 4000) else { continue };
        // So small that it has to forget.
        let mut prover = Prover::new(&rules, 0);
        let mut valuer = Prover::new(&rules, 1 << 28);

        for (position, value) in sample(&truth, 10).filter(|it| rules.outcome(&it.0).is_none()) {
            assert_right(&rules, &truth, position, prover.by_search(position, &watch).unwrap());
            let Some(worth) = valuer.worth(position, &watch).unwrap() else { continue };
            let (context, mut values) =
                (format!("{}\n{}", rules.source(), rules.write_position(position)), conway::Values::new());
            assert_eq!(worth.grundy, value.grundy, "{context}");
            assert_eq!(
                worth.wins_as_second[position.mover.other().index()],
                value.winner != Some(position.mover),
                "{context}"
            );
            if truth.len() < 600 {
                let mut whole = Summer::new(Whole { rules: rules.clone(), symmetries: Vec::new() }, 1 << 28);
                let unsplit = whole.parts(position, &mut values, &watch).unwrap()[0].1;
                assert_eq!(worth.value, values.write(unsplit), "{context}");
            }
        }
        let sort = (
            prover.special.is_some(),
            rules.traits.has_grundy_values,
            rules.traits.has_leaps,
            rules.traits.has_goals,
        );
        *seen.entry(sort).or_insert(0) += usize::from(truth.len() > 30);
    }
    let sorts = [
        (true, true, false, false),
        (true, false, false, false),
        (true, false, true, false),
        (true, false, true, true),
    ];
    assert!(sorts.iter().all(|sort| seen.get(sort) >= Some(&20)), "{seen:?}");
}

#[test]
fn the_bounds_for_dominoes_are_never_wrong() {
    let (mut rng, mut decided) = (Rng::with_seed(8), 0);
    for _ in 0..60 {
        let (files, ranks) = (rng.u8(4..=8), rng.u8(4..=8));
        let rules = game("domineering", &format!("{files}x{ranks}"));
        let tiles = Tiles::of(&rules).unwrap();
        let (dominoes, mut known) = (Dominoes::of(&tiles).unwrap(), hashbrown::HashMap::new());
        // Clusters of free squares, with walls all round them.
        let mut left = u64::MAX >> (64 - files * ranks);
        while left.count_ones() > 22 {
            left &= !rng.choice(tiles.moves.concat()).unwrap().uses;
        }
        Player::BOTH.into_iter().for_each(|mover| _ = wins_by_trying_all(&tiles, (left, mover), &mut known));
        for (state, wins) in known {
            let verdict = dominoes.expand(&state, &mut Vec::new());
            assert!(verdict.is_none_or(|verdict| verdict == wins), "{files}x{ranks} {state:x?}");
            decided += usize::from(verdict.is_some() && state.0.count_ones() > 14);
        }
    }
    assert!(decided > 5000, "{decided}");
}

fn wins_by_trying_all(
    tiles: &Tiles<u64>,
    state: (u64, Player),
    known: &mut hashbrown::HashMap<(u64, Player), bool>,
) -> bool {
    if let Some(&wins) = known.get(&state) {
        return wins;
    }
    let children = tiles.legal(state.0, state.1).map(|tile| (state.0 & !tile.uses, state.1.other()));
    let wins = children.filter(|&child| !wins_by_trying_all(tiles, child, known)).count() > 0;
    known.insert(state, wins);
    wins
}

#[test]
fn a_narrow_chase_wins_only_what_is_won_and_at_full_depth_all_of_it() {
    let (watch, mut counts) = (Watch::default(), [0; 2]);
    let built_in = ["4x6", "5x5", "6x6", "6x5"]
        .into_iter()
        .flat_map(|board| ["foxes", "fox-and-hounds"].map(|name| game(name, board)));
    for rules in (0..400).map(|seed| valid_rules(seed, Spec::chase).1).chain(built_in) {
        let (Some(narrow), Some(truth)) = (Narrow::of(&rules, &rules.starts()[0]), truth(&rules, 30_000))
        else {
            continue;
        };
        let lone_to_move: Vec<_> = truth.iter().filter(|it| it.0.mover != narrow.chase.hunter).collect();
        for (position, value) in sample(&lone_to_move, 12).filter(|it| rules.reached_goal(&it.0).is_none()) {
            let wins =
                |depth| narrow.pack_wins(position, std::slice::from_ref(position), depth, &watch).unwrap()[0];
            let is_won = value.winner == Some(narrow.chase.hunter);
            assert!(
                wins(26) == is_won && (is_won || !wins(2)),
                "{}\n{}",
                rules.source(),
                rules.write_position(position)
            );
            counts[usize::from(is_won)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}

#[test]
fn the_published_values_are_found() {
    let rows: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../tests/data/puzzles/values.json")).unwrap();
    for row in rows {
        let (name, board) = (row["game"].as_str().unwrap(), row["board"].as_str().unwrap());
        let rules = Arc::new(if name.ends_with(".toml") { puzzle(name, board) } else { game(name, board) });
        let worth =
            Prover::new(&rules, 1 << 30).worth(&rules.starts()[0], &Watch::default()).unwrap().unwrap();
        assert_eq!(worth.value, row["value"], "{row}");
    }
}

#[test]
fn values_are_written_as_in_the_books() {
    let mut values = conway::Values::new();
    let zero = conway::Values::ZERO;
    let (star, one) = (values.game([vec![zero], vec![zero]]), values.game([vec![zero], vec![]]));
    let (up, down) = (values.game([vec![zero], vec![star]]), values.game([vec![star], vec![zero]]));
    let (half, two) =
        (values.game([vec![zero], vec![one]]), values.game([vec![zero, star], vec![zero, star]]));
    let sums = [
        (&[up][..], "^"),
        (&[down, star], "v*"),
        (&[half, star], "1/2*"),
        (&[up, up, star], "^^*"),
        (&[up, down], "0"),
    ];
    for (parts, text) in
        sums.into_iter().chain([(&[two, star][..], "*3"), (&[half, half, one], "2"), (&[up, two], "^*2")])
    {
        let sum = parts.iter().fold(zero, |sum, &part| values.sum(sum, part));
        assert_eq!(values.write(sum), text);
    }
}

#[test]
fn larger_boards_get_the_published_answers_with_any_number_of_threads() {
    let winners =
        [("domineering", "7x7", "Upright"), ("domineering", "5x5", "Flat"), ("clobber", "5x4", "Black")];
    let more =
        [("breakthrough", "4x5", "Black"), ("foxes", "12x12", "Foxes"), ("knight-trail", "25x25", "First")];
    for threads in [1, 3] {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            for (name, board, winner) in winners.into_iter().chain(more) {
                let rules = Arc::new(game(name, board));
                let decisions =
                    Prover::new(&rules, 1 << 30).decide(rules.starts(), &Watch::default()).unwrap();
                assert!(decisions.iter().all(|it| it.winner == rules.player_named(winner)), "{name} {board}");
            }
            for (name, board, grundy) in
                [("cram", "6x5", 2), ("cram", "12x3", 1), ("kings", "6x6", 1), ("kings", "8x8", 0)]
            {
                let rules = Arc::new(game(name, board));
                let worth =
                    Prover::new(&rules, 1 << 30).worth(&rules.starts()[0], &Watch::default()).unwrap();
                assert_eq!(worth.unwrap().grundy, Some(grundy), "{name} {board}");
            }
        });
    }
}
