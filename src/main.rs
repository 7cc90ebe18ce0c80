//! Retrace: Tetris, CoTris and text adventures on a small emulated 1994 PC.

fn main() -> std::process::ExitCode {
    retrace::cli::main()
}
