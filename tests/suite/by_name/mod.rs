//! Games that are written by names: their compiler, their tools and their packages.

mod advice;
mod errors;
mod files;
mod packages;
mod playing;
mod spanish;

use std::fs;

use retrace::adventure::Adventure;

use crate::support::Scratch;

/// A game with no fault. A test's own lines follow it.
const WORLD: &str = r#"game test "Test"
room porch "Porch"
  describe "A porch."
  exit south to garden
room garden "Garden"
  describe "A garden."
  exit north to porch
verb triumph
on triumph
  win "Won."
thing lamp in porch
  describe "A lamp."
"#;

/// That game with more lines, which have "; " between them.
fn game_with(lines: &str) -> String {
    format!("{WORLD}{}\n", lines.replace("; ", "\n"))
}

/// Every fault of a game, as `dat check` words it.
fn faults_of(game: &str) -> Vec<String> {
    let (_, faults) = Adventure::examine(game);
    faults.sorted().iter().map(|fault| format!("{}: {fault}", fault.severity.name())).collect()
}

/// A copy of one of the folders of samples.
fn sample(name: &str) -> Scratch {
    let copy = Scratch::new();
    let folder = format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"));
    for file in fs::read_dir(folder).unwrap().flatten() {
        copy.file(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    copy
}
