//! Prints one game of best play: `cargo run --release --example best_play foxes 10x10`.
//!
//! Like the app, this keeps every value in memory, so that each move after the first costs nothing.

use foxrook::{Rules, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let mut rules = Rules::built_in(&arguments.next().unwrap_or("foxes".into()))?;
    if let Some(board) = arguments.next() {
        rules = rules.with_board(board.parse()?)?;
    }
    let mut solver = Solver::new(&rules);
    let mut position = rules.starts()[0].clone();
    println!("{}", rules.write_position(&position));
    while let Some(winner) = solver.value(&position)?.winner {
        let Some(mv) = solver.best_move(&position)? else {
            println!("\nWinner: {}", rules.player_name(winner));
            return Ok(());
        };
        print!("{} ", rules.write_move(&position, mv));
        position = rules.after(&position, mv);
    }
    println!("Neither player can force a win.");
    Ok(())
}
