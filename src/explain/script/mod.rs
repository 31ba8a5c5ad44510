//! Writes a rule as a script for `check`. It allows the same moves as [`Rule::moves`], which the tests hold it to.

mod book;
mod formula;

use super::image::{Image, Trace};
use super::pairing::Pairing;
use super::rule::{Idea, Rule};
use super::symmetry::Mirror;
use crate::rules::{KindId, Rules, Square, Symmetry};
use crate::words;

/// The parts of a script.
#[derive(Default)]
struct Code {
    /// Constants and functions.
    helpers: Vec<String>,
    /// The lines of `allows`.
    body: Vec<String>,
}

impl Code {
    fn helper(&mut self, text: impl Into<String>) {
        let text = text.into();
        if !self.helpers.contains(&text) {
            self.helpers.push(text);
        }
    }

    fn line(&mut self, text: impl AsRef<str>) {
        self.body.extend(text.as_ref().lines().map(|line| format!("    {line}")));
    }
}

fn quoted(text: impl ToString) -> String {
    format!("\"{}\"", text.to_string().replace('\\', "\\\\").replace('"', "\\\""))
}

fn name_of(rules: &Rules, kind: KindId) -> String {
    quoted(&rules.kind(kind).name)
}

/// A list or a map, with as many items on a line as fit.
fn block(open: &str, items: impl IntoIterator<Item = String>, close: &str) -> String {
    let items = items.into_iter().map(|item| item + ",");
    let lines = words::in_lines(items, |line| line.len() <= 96).into_iter().map(|line| format!("    {line}"));
    words::join([open.into()].into_iter().chain(lines).chain([close.into()]), "\n")
}

/// Whether the player has more than one kind of piece to move.
fn has_a_choice_of_kinds(rules: &Rules, rule: &Rule) -> bool {
    rules.kinds.iter().filter(|kind| kind.is_moved_by(rule.player)).count() > 1
}

impl Rule {
    pub fn script(&self, rules: &Rules) -> String {
        let mut code = Code::default();
        if let Some(starts) = &self.starts {
            let list =
                block("const chosen = [", starts.iter().map(|it| quoted(rules.write_position(it))), "];");
            code.helper(list);
            code.helper("fn starts(pos) {\n    pos.to_string() in chosen\n}");
        }
        if let Some(opening) = &self.opening {
            code.line(format!("if pos.last == () {{ return {}; }}", is_the_move(rules, self, opening)));
        }
        if self.wins_at_once {
            code.line(
                "let wins = pos.moves().filter(|it| pos.after(it).winner == pos.mover);\n\
                 if !wins.is_empty() { return wins.contains(mv); }",
            );
        }
        match &self.idea {
            Idea::AnyMove => code.line("true"),
            Idea::Mirror(mirror) => self.write_mirror(rules, mirror, &mut code),
            Idea::Halves(images) => write_halves(rules, images, &mut code),
            Idea::Copy => code.line(
                "let last = pos.last;\n\
                 last != () && mv.from != () && mv.to != () && mv.from != last.to && mv.dx == last.dx && mv.dy == last.dy",
            ),
            Idea::Pairing(pairing) => write_pairing(rules, pairing, &mut code),
            Idea::Formula(it) => formula::write(rules, it, &mut code),
            Idea::Book(it) => book::write(rules, it, &mut code),
        }
        let about = format!("{}, {}. {}", crate::catalogue::title(rules), rules.board, self.in_words(rules));
        let mut head: String = words::wrapped(&words::printable(&about), 100)
            .iter()
            .map(|line| format!("// {line}\n"))
            .collect();
        head += &format!("const player = {};", quoted(rules.player_name(self.player)));
        if !self.must_win {
            head += "\nconst goal = \"draw\";";
        }
        let allows = format!("fn allows(pos, mv) {{\n{}\n}}\n", code.body.join("\n"));
        words::join([head].into_iter().chain(code.helpers).chain([allows]), "\n\n")
    }

    fn write_mirror(&self, rules: &Rules, mirror: &Mirror, code: &mut Code) {
        let needs_kinds = has_a_choice_of_kinds(rules, self);
        if needs_kinds {
            let twin = |kind| format!("{}: {}", name_of(rules, kind), name_of(rules, mirror.kind(kind)));
            code.helper(block("const twins = #{", rules.kind_ids().map(twin), "};"));
            code.line("if pos.last == () || mv.piece != (twins[pos.last.piece] ?? \"\") { return false; }");
        }
        if let Some((name, _)) = Symmetry::NAMES.iter().find(|(_, it)| mirror.image == Image::Named(*it)) {
            return code.line(format!("mv == pos.last.image(\"{name}\")"));
        }
        let images =
            rules.board.squares().map(|at| format!("{at}: \"{}\"", mirror.image.of(rules.board, at)));
        code.helper(block("const image = #{", images, "};"));
        code.line(
            "let last = pos.last;\n\
             if last == () || mv.squares.len() != last.squares.len() { return false; }\n\
             let names = mv.squares.map(|square| square.name);\n\
             for square in last.squares { if !names.contains(image[square.name]) { return false; } }\n\
             if last.from == () { mv.from == () } else { mv.from != () && mv.from.name == image[last.from.name] }",
        );
    }
}

/// The claim that the player to move loses, or does not, with the piece on each of these squares.
pub fn colouring(rules: &Rules, kind: KindId, colours: &[(Square, bool)]) -> String {
    let table = block(
        "const is_lost = #{",
        colours.iter().map(|(square, is_lost)| format!("{square}: {is_lost}")),
        "};",
    );
    format!(
        "{table}\n\nfn losing(pos) {{\n    let pieces = pos.pieces({});\n    if pieces.len() == 1 {{ is_lost[pieces[0].name] }}\n}}\n",
        name_of(rules, kind)
    )
}

fn is_the_move(rules: &Rules, rule: &Rule, trace: &Trace) -> String {
    let mut tests = Vec::new();
    if trace.kind.is_none() || has_a_choice_of_kinds(rules, rule) {
        tests.push(format!("mv.piece == {}", trace.kind.map_or(quoted(""), |kind| name_of(rules, kind))));
    }
    if rules.traits.has_leaps {
        tests.push(format!("mv.from == {}", trace.from.map_or("()".into(), quoted)));
    }
    tests.push(format!(
        "mv.squares.map(|square| square.name) == [{}]",
        words::join(trace.squares.iter().map(quoted), ", ")
    ));
    tests.join(" && ")
}

fn write_halves(rules: &Rules, images: &[Image], code: &mut Code) {
    let board = rules.board;
    // An image as a sum: the file is (a * file + b * rank + c) modulo the files, and so is the rank.
    let numbers = |image: &Image| match *image {
        Image::Named(Symmetry { flip_files, flip_ranks, transpose }) => {
            let line = |flips, lines: u8| if flips { (-1, i32::from(lines) - 1) } else { (1, 0) };
            let ((a, c), (b, d)) = (line(flip_files, board.files), line(flip_ranks, board.ranks));
            if transpose { [0, b, d, a, 0, c] } else { [a, 0, c, 0, b, d] }
        }
        Image::Shift { files, ranks } => [
            1,
            0,
            i32::from(board.files / 2 * u8::from(files)),
            0,
            1,
            i32::from(board.ranks / 2 * u8::from(ranks)),
        ],
        Image::Ring { of_files: true, sum } => [-1, 0, i32::from(sum + board.files), 0, 1, 0],
        Image::Ring { of_files: false, sum } => [1, 0, 0, 0, -1, i32::from(sum + board.ranks)],
    };
    let list = block("const images = [", images.iter().map(|image| format!("{:?}", numbers(image))), "];");
    code.helper(format!(
        "// Each is [a, b, c, d, e, f]: counted from 0, (x, y) goes to (ax + by + c, dx + ey + f).\n{list}"
    ));
    code.helper(format!(
        "fn has_two_halves(pos, image) {{
    let twin = |square, row| {{
        let line = image[row] * (square.file - 1) + image[row + 1] * (square.rank - 1) + image[row + 2];
        line % (if row == 0 {{ pos.files }} else {{ pos.ranks }}) + 1
    }};
    for square in pos.pieces({}) {{
        if pos.at(twin.call(square, 0), twin.call(square, 3)) == \"\" {{ return false; }}
    }}
    for mv in pos.moves() {{
        for a in mv.squares {{
            for b in mv.squares {{
                if b.file == twin.call(a, 0) && b.rank == twin.call(a, 3) {{ return false; }}
            }}
        }}
    }}
    true
}}",
        name_of(rules, KindId(0))
    ));
    code.line("let next = pos.after(mv);\nfor image in images { if has_two_halves(next, image) { return true; } }\nfalse");
}

fn write_pairing(rules: &Rules, pairing: &Pairing, code: &mut Code) {
    let both_ways = pairing.pairs.iter().map(|(a, b)| format!("{a}: \"{b}\", {b}: \"{a}\""));
    code.helper(block("const partner = #{", both_ways, "};"));
    if rules.traits.has_leaps {
        return code.line("mv.from != () && mv.to != () && (partner[mv.from.name] ?? \"\") == mv.to.name");
    }
    code.helper(
        "fn covers(mv, names) {\n    mv.squares.len() == names.len() && mv.squares.all(|square| square.name in names)\n}",
    );
    code.line(
        "if pos.last == () { return true; }\n\
         let wanted = [];\n\
         for square in pos.last.squares { wanted.push(partner[square.name] ?? \"\"); }\n\
         covers(mv, wanted) || !pos.moves().some(|other| covers(other, wanted))",
    );
}
