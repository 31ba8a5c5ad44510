//! The `foxrook` program.

fn main() -> std::process::ExitCode {
    foxrook::program()
}
