//! A formula as a script.

use super::{Code, block, name_of, quoted};
use crate::explain::formula::{Edge, Formula, Numbers, Property};
use crate::rules::Rules;
use crate::words;

const SUM: &str = "fn sum(numbers) {\n    numbers.reduce(|sum, number| sum + number, 0)\n}";
const NIM_SUM: &str = "fn nim_sum(numbers) {\n    numbers.reduce(|sum, number| sum ^ number, 0)\n}";

pub fn write(rules: &Rules, formula: &Formula, code: &mut Code) {
    code.line("let next = pos.after(mv);");
    let mut tests = Vec::new();
    for (term, name) in formula.terms.iter().zip(["numbers", "others"]) {
        let body = numbers(rules, &term.numbers).replace('\n', "\n    ");
        code.helper(format!("fn {name}_of(pos) {{\n    {body}\n}}"));
        code.line(format!("let {name} = {name}_of(next);"));
        tests.push(property(term.property, name, code));
    }
    if formula.shrinks {
        code.helper(SUM);
        code.line("if sum(numbers) >= sum(numbers_of(pos)) { return false; }");
    }
    code.line(tests.join(if formula.either { " || " } else { " && " }));
}

fn property(property: Property, list: &str, code: &mut Code) -> String {
    if property.uses_a_nim_sum() {
        code.helper(NIM_SUM);
    } else if property.suits_a_single_number() {
        code.helper(SUM);
    }
    match property {
        Property::Equal => {
            code.helper("fn are_equal(numbers) {\n    numbers.dedup();\n    numbers.len() <= 1\n}");
            format!("are_equal({list})")
        }
        Property::Sum(sum) => format!("sum({list}) == {sum}"),
        Property::Remainder { divisor, remainder } => format!("sum({list}) % {divisor} == {remainder}"),
        Property::Remainders { divisor, remainder } => {
            format!("{list}.all(|it| it % {divisor} == {remainder})")
        }
        Property::Paired => {
            code.helper(
                "fn pair_up(numbers) {
    for number in numbers {
        let times = 0;
        for other in numbers { if other == number { times += 1; } }
        if number != 0 && times % 2 == 1 { return false; }
    }
    true
}",
            );
            format!("pair_up({list})")
        }
        Property::Spread(spread) => {
            code.helper("fn spread(numbers) {\n    numbers.sort();\n    if numbers.is_empty() { 0 } else { numbers[-1] - numbers[0] }\n}");
            format!("spread({list}) == {spread}")
        }
        Property::PowerOfTwo { less } => {
            code.helper("fn is_a_power_of_two(number) {\n    number > 0 && (number & (number - 1)) == 0\n}");
            format!("is_a_power_of_two(sum({list}) + {less})")
        }
        Property::NimSum => format!("nim_sum({list}) == 0"),
        Property::MisereNimSum => {
            format!("nim_sum({list}) == (if {list}.all(|it| it <= 1) {{ 1 }} else {{ 0 }})")
        }
        Property::NimSumOfRemainders(divisor) => format!("nim_sum({list}.map(|it| it % {divisor})) == 0"),
    }
}

fn numbers(rules: &Rules, numbers: &Numbers) -> String {
    let for_each = |kind, first: &str, step: String| {
        format!(
            "let numbers = [];\n{first}for square in pos.pieces({}) {{ {step} }}\nnumbers",
            name_of(rules, kind)
        )
    };
    let line = |files| if files { "file" } else { "rank" };
    match *numbers {
        Numbers::Total(kind) => format!("[pos.pieces({}).len()]", name_of(rules, kind)),
        Numbers::Apart => format!(
            "let both = {};\n[abs(both[0].file - both[1].file), abs(both[0].rank - both[1].rank)]",
            words::join(rules.kind_ids().map(|kind| format!("pos.pieces({})", name_of(rules, kind))), " + ")
        ),
        Numbers::Distances(kind, ref edges) => {
            let distance = |edge: &Edge| match edge {
                Edge::Top => "numbers.push(pos.ranks - square.rank);",
                Edge::Right => "numbers.push(pos.files - square.file);",
                Edge::Left => "numbers.push(square.file - 1);",
                Edge::Bottom => "numbers.push(square.rank - 1);",
            };
            for_each(kind, "", words::join(edges.iter().map(distance), " "))
        }
        Numbers::Lines { kind, files } => {
            for_each(kind, "", format!("numbers.push(square.{});", line(files)))
        }
        Numbers::Counts { kind, rows } => {
            let zeros = format!("numbers.pad(pos.{}s, 0);\n", line(!rows));
            for_each(kind, &zeros, format!("numbers[square.{} - 1] += 1;", line(!rows)))
        }
        Numbers::Gaps { towards, alternate } => gaps(towards, alternate),
        Numbers::Values(kind, ref table) => {
            let table = block(
                "let values = #{",
                table.iter().map(|(square, value)| format!("{square}: {value}")),
                "};\n",
            );
            for_each(kind, &table, "numbers.push(values[square.name] ?? 0);".into())
        }
        Numbers::Unmarked(kind, ref marked) => {
            let marked = block("let marked = [", marked.iter().map(quoted), "];\n");
            for_each(kind, &marked, "numbers.push(if square.name in marked { 0 } else { 1 });".into())
        }
    }
}

fn gaps(towards: Edge, alternate: bool) -> String {
    let (lines, steps) = if towards.is_a_side() { ("ranks", "files") } else { ("files", "ranks") };
    let square = match towards {
        Edge::Top => "line, step",
        Edge::Right => "step, line",
        Edge::Left => "pos.files + 1 - step, line",
        Edge::Bottom => "line, pos.ranks + 1 - step",
    };
    let (counts, at_the_edge) = match alternate {
        true => ("pieces % 2 == 1", "\n    if pieces % 2 == 1 { numbers.push(gap); }"),
        false => ("pieces > 0", ""),
    };
    format!(
        "let numbers = [];
for line in 1..=pos.{lines} {{
    let pieces = 0;
    let gap = 0;
    for step in 1..=pos.{steps} {{
        if pos.at({square}) == \"\" {{ gap += 1; continue; }}
        if {counts} {{ numbers.push(gap); }}
        pieces += 1;
        gap = 0;
    }}{at_the_edge}
}}
numbers"
    )
}
