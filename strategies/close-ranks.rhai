// Foxes: never spread the pack over more than three rows.
// Is that enough to win? And what about two rows?
const player = "Foxes";
const most_rows = 3;

fn allows(pos, mv) {
    let foxes = pos.after(mv).pieces("fox");
    let rows = foxes.map(|fox| fox.rank);
    rows.sort();
    rows[-1] - rows[0] < most_rows
}
