//! The fast way against Rhai, on seeded random scripts.

use std::sync::Arc;

use fastrand::Rng;

use super::Function;
use crate::rules::script::{Mv, Pos, Role, Script};
use crate::rules::tests::game;

/// In a form, `N` is a number, `B` a truth, `S` a square, `M` a move, `P` a position, `L` numbers and `T` a statement.
const FORMS: &[(char, usize, &[&str])] = &[
    (
        'N',
        6,
        &[
            "1",
            "2",
            "x",
            "y",
            "k",
            "-3",
            "S.file",
            "S.rank",
            "M.dx",
            "M.dy",
            "P.files",
            "P.ranks",
            "(N + N)",
            "(N - N)",
            "(N * N)",
            "(N / N)",
            "(N % N)",
            "(N ^ N)",
            "(N & N)",
            "(N | N)",
            "(-(N))",
            "abs(N)",
            "min(N, N)",
            "(N).max(N)",
            "L[N]",
            "L[-1]",
            "L.len()",
            "L.len",
            "P.moves().len()",
            "M.squares.len()",
            "twice(N)",
            "twice(twice(x))",
            "(if B { N } else { N })",
            "L[L[0]]",
            "L[list.len() - 1]",
        ],
    ),
    (
        'B',
        2,
        &[
            "true",
            "mv.takes",
            "(N < N)",
            "(N >= N)",
            "(N == N)",
            "(S == S)",
            "(S != ())",
            "(S == \"b1\")",
            "(M == M)",
            "(M != ())",
            "(B && B)",
            "(B || B)",
            "!B",
            "(B == B)",
            "L.is_empty()",
            "L.contains(N)",
            "(N in L)",
            "L.all(|n| n < N)",
            "L.some(|x| B)",
            "(P.at(N, N) == \"\")",
            "(M.piece == \"WHITE\")",
            "(P.mover != \"White\")",
            "M.squares.contains(S)",
            "P.moves().some(|m| m == M)",
            "(N == S)",
        ],
    ),
    (
        'S',
        2,
        &[
            "mv.to",
            "mv.from",
            "M.to",
            "P.pieces(\"white\")[0]",
            "P.pieces(\"Black\")[N]",
            "S.image(\"half-turn\")",
            "M.squares[0]",
        ],
    ),
    (
        'M',
        2,
        &["mv", "pos.last", "P.last", "P.moves()[0]", "M.image(\"left-right\")", "M.image(\"diagonal\")"],
    ),
    ('P', 1, &["pos", "pos", "pos.after(M)"]),
    (
        'L',
        2,
        &[
            "list",
            "table",
            "[N, N]",
            "[]",
            "L.map(|n| n + N)",
            "L.filter(|y| B)",
            "P.pieces(\"white\").map(|s| s.rank)",
            "L.map(|n| { x += n; x })",
        ],
    ),
    (
        'T',
        1,
        &[
            "x = N;",
            "x = N;",
            "y ^= N;",
            "x -= N;",
            "let y = N;",
            "list.push(N);",
            "list.sort();",
            "list = L;",
            "if B { T } else { T }",
            "if B { return N; }",
            "for x in L { T y += x; }",
            "for i in N..N { if B { continue; } T }",
            "for i in 0..=2 { T if B { break; } }",
            "while x < 4 { x += 1; T }",
            "{ let x = N; T }",
        ],
    ),
];

fn expand(text: &str, depth: u32, rng: &mut Rng) -> String {
    let chars: Vec<char> = text.chars().collect();
    let each = chars.iter().enumerate().map(|(at, &c)| {
        let stands_alone = !chars.get(at + 1).is_some_and(|next| next.is_alphabetic() || *next == '"');
        match FORMS.iter().find(|(sort, ..)| *sort == c && stands_alone) {
            Some((_, leaves, forms)) => expand(
                forms[rng.usize(..if depth == 0 { *leaves } else { forms.len() })],
                depth.saturating_sub(1),
                rng,
            ),
            None => c.into(),
        }
    });
    each.collect()
}

#[test]
fn whatever_it_answers_rhai_answers_too() {
    let (rules, mut rng) = (Arc::new(game("breakthrough", "4x4")), Rng::with_seed(1));
    let (mut compiled, mut answered) = (0, 0);
    for _ in 0..10_000 {
        let body = expand("T T if B { N } else { x * 7 + y + list.len() }", 3, &mut rng);
        let source = format!(
            "const k = 2; const table = [3, 0, 1]; fn twice(x) {{ x += x; x }}
            fn allows(pos, mv) {{ let x = 0; let y = 1; let list = [2, 1]; {body} }}"
        );
        let script = Script::compile(&source, rules.clone(), Role::Strategy, || false).expect(&source);
        let Some(fast) = Function::compile(&script, "allows", 2) else { continue };
        compiled += 1;
        let mut pos = Pos::new(rules.initial().clone(), None);
        while let Some(mv) = rng.choice(pos.each_move(&rules).collect::<Vec<Mv>>()) {
            if let Some(answer) = fast.call(&pos, Some(&mv)) {
                let expected =
                    script.call("allows", (pos.clone(), mv.clone())).map(|answer| answer.to_string());
                assert_eq!(Ok(answer.to_string()), expected.map_err(|error| error.to_string()), "{source}");
                answered += 1;
            }
            pos = pos.after(&rules, &mv).unwrap();
        }
    }
    assert!(compiled > 5000 && answered > 10_000, "{compiled} {answered}");
}
