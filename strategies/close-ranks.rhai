// Foxes: keep the pack within three neighbouring rows.
const player = "Foxes";

fn allows(pos, mv) {
    let rows = pos.after(mv).pieces("fox").map(|fox| fox.rank);
    rows.sort();
    rows[-1] - rows[0] <= 2
}
