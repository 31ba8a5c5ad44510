//! A book of pictures as a script.

use super::{Code, block, name_of, quoted};
use crate::explain::book::{Book, Formation, OddShift, Page};
use crate::explain::image::Trace;
use crate::rules::{KindId, Piece, Rules, Symmetry};
use crate::words;

const SEEN: &str = "// A square's name in the picture, or \"\" if it lies outside.
fn seen(pos, view, file, rank) {
    let x = (if view.mirror_files { pos.files + 1 - file } else { file }) + view.dx;
    let y = (if view.mirror_ranks { pos.ranks + 1 - rank } else { rank }) + view.dy;
    if x < 1 || y < 1 || x > pos.files || y > pos.ranks { return \"\"; }
    let letters = \"abcdefghijklmnopqrstuvwxyz\";
    if view.swap { `${letters[y - 1]}${x}` } else { `${letters[x - 1]}${y}` }
}

fn in_order(words) {
    words.sort();
    words.reduce(|all, word| if all == \"\" { word } else { `${all}, ${word}` }, \"\")
}

fn move_seen(pos, view, mv) {
    let names = [];
    for square in mv.squares { names.push(seen(pos, view, square.file, square.rank)); }
    let from = if mv.from == () { \"\" } else { `${seen(pos, view, mv.from.file, mv.from.rank)}-` };
    `${mv.piece} ${from}${in_order(names)}`
}";

const SAFE: &str = "fn is_safe(pos, mv) {
    let next = pos.after(mv);
    if next.winner == next.mover { return false; }
    for reply in next.moves() { if next.after(reply).winner == next.mover { return false; } }
    true
}";

fn in_order(words: impl Iterator<Item = String>) -> String {
    let mut words: Vec<_> = words.collect();
    words.sort_unstable();
    words.join(", ")
}

fn written(rules: &Rules, trace: &Trace) -> String {
    let name = trace.kind.map_or("", |kind| &rules.kind(kind).name);
    let from = trace.from.map(|from| format!("{from}-")).unwrap_or_default();
    quoted(format!("{name} {from}{}", in_order(trace.squares.iter().map(ToString::to_string))))
}

pub fn write(rules: &Rules, book: &Book, code: &mut Code) {
    let formation = book.style.formation;
    let entry = |page: &Page| {
        let name = |kind: KindId| rules.kinds.get(kind.index()).map_or("closed", |kind| &kind.name);
        // A script cannot tell a hole from a closed square.
        let holes =
            rules.board.squares().filter(|&at| rules.traits.has_trails && !rules.squares.contains(at));
        let pieces = page.pieces.iter().copied().chain(holes.map(|at| Piece::new(KindId::CLOSED, at)));
        let picture = in_order(pieces.map(|piece| format!("{} {}", name(piece.kind()), piece.square())));
        let exceptions = (page.exceptions.iter()).flat_map(|(trace, spots)| {
            spots.iter().map(move |spot| format!("{spot}: {}", written(rules, trace)))
        });
        let moves = [format!("usual: {}", written(rules, &page.usual))].into_iter().chain(exceptions);
        format!("    {}: #{{ {} }},\n", quoted(picture), words::join(moves, ", "))
    };
    code.helper(format!("const book = #{{\n{}}};", book.pages.iter().map(entry).collect::<String>()));
    let view = |&Symmetry { flip_files, flip_ranks, transpose }: &Symmetry| {
        format!(
            "#{{ mirror_files: {flip_files}, mirror_ranks: {flip_ranks}, swap: {transpose}, dx: 0, dy: 0 }}"
        )
    };
    code.helper(block("const views = [", book.style.symmetries.iter().map(view), "];"));
    code.helper(SEEN);
    code.helper(picture(rules, formation));
    code.line("if pos.moves().len() == 1 { return true; }");
    if book.plays_safe {
        code.helper(SAFE);
        code.line("let safe = pos.moves().filter(|it| is_safe(pos, it));\nif safe.len() == 1 { return mv == safe[0]; }");
    }
    let (mut view, mut wanted) = ("way", "page.usual".to_owned());
    if let Some(formation) = formation {
        code.helper(moved_back(rules, formation));
        code.line(format!("let lone = pos.pieces({})[0];", name_of(rules, formation.lone)));
        (view, wanted) =
            ("moved_back(pos, way)", format!("(page[seen(pos, view, lone.file, lone.rank)] ?? {wanted})"));
    }
    code.line(format!(
        "for way in views {{
    let view = {view};
    let page = book[picture(pos, view)];
    if page != () {{ return move_seen(pos, view, mv) == {wanted}; }}
}}
false"
    ));
}

fn picture(rules: &Rules, formation: Option<Formation>) -> String {
    let shown = rules.kind_ids().filter(|&kind| formation.is_none_or(|it| it.pack == kind));
    let closed = "
    for file in 1..=pos.files {
        for rank in 1..=pos.ranks {
            if pos.at(file, rank) == \"closed\" { pieces.push(`closed ${seen(pos, view, file, rank)}`); }
        }
    }";
    format!(
        "fn picture(pos, view) {{
    let pieces = [];
    for name in [{}] {{
        for square in pos.pieces(name) {{ pieces.push(`${{name}} ${{seen(pos, view, square.file, square.rank)}}`); }}
    }}{}
    in_order(pieces)
}}",
        words::join(shown.map(|kind| name_of(rules, kind)), ", "),
        if rules.traits.has_trails { closed } else { "" }
    )
}

fn moved_back(rules: &Rules, formation: Formation) -> String {
    let (advance, shift, across) = match (formation.forward.files, formation.forward.ranks) {
        (0, 1) => ("square.rank - 1", "dy = -rear", "files"),
        (0, _) => ("pos.ranks - square.rank", "dy = rear", "files"),
        (1, _) => ("square.file - 1", "dx = -rear", "ranks"),
        _ => ("pos.files - square.file", "dx = rear", "ranks"),
    };
    let colours = match formation.odd_shift {
        OddShift::Nothing => String::new(),
        OddShift::Mirror => format!("\n    if rear % 2 == 1 {{ view.mirror_{across} = true; }}"),
        OddShift::StopShort => "\n    rear -= rear % 2;".into(),
    };
    format!(
        "fn moved_back(pos, view) {{
    let rear = 26;
    for square in pos.pieces({}) {{ rear = min(rear, {advance}); }}{colours}
    view.{shift};
    view
}}",
        name_of(rules, formation.pack)
    )
}
