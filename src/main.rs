//! Retrace: Tetris, CoTris and text adventures on a small emulated 1994 PC.

fn main() -> std::process::ExitCode {
    // The log says what the host chose and why it failed. It is off unless it is asked for.
    env_logger::init_from_env(env_logger::Env::new().filter_or("RETRACE_LOG", "off"));
    retrace::cli::main()
}
