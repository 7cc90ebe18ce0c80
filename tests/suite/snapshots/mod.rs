//! Pins every screen, every sound and Slack Water's walkthrough, as a player meets them.
//!
//! After a change that is meant, `cargo record-snapshots` records them again. A screen that differs
//! leaves a picture, and the failure says where.

#[cfg(debug_assertions)]
mod fit;
mod marks;
mod music;
mod picture;
pub mod route;
mod screens;
mod sounds;
mod tones;
mod touch;

use crate::support::{Scratch, converse};

const WALKTHROUGH: &str = include_str!("../../../adventures/WALKTHROUGH.TXT");

/// Compares `text` with the file `recorded/FOLDER/NAME.snap`.
fn assert_as_recorded(folder: &str, name: &str, text: &str) {
    insta::with_settings!({
        snapshot_path => format!("recorded/{folder}"),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, text);
    });
}

#[test]
fn the_walkthrough_of_slack_water_reads_as_recorded() {
    let commands: Vec<&str> = WALKTHROUGH.lines().collect();
    let transcript = converse(&Scratch::new(), &[], &commands.join("|"));
    assert_as_recorded("transcripts", "slack_water", &transcript);
}
