// Foxes: never spread the pack over more than three rows.
// That is always possible, but is it enough? Try 2 rows as well.
const player = "Foxes";
const most_rows = 3;

fn allows(pos, mv) {
    let rows = pos.after(mv).pieces("fox").map(|fox| fox.rank);
    rows.sort();
    rows[-1] - rows[0] < most_rows
}
