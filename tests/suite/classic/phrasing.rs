//! Today's phrasings under Colossal Cave's rules, which Retrace turns into the game's own commands.

use super::SALT_MINE;
use crate::support::{Scratch, last_answer};

fn answer(commands: &str) -> String {
    let folder = Scratch::new();
    last_answer(&folder, &[SALT_MINE, "--seed", "1"], &format!("no|in|{commands}")).to_lowercase()
}

#[test]
fn a_longer_phrasing_does_what_the_two_word_command_does() {
    let cases = [
        ("get all|i", "get keys|get lamp|get food|get bottle|i"),
        ("pick up everything but the lamp and the food|i", "get keys|get bottle|i"),
        ("get all|drop all, except keys|i", "get keys|i"),
        ("pick the shiny brass lamp up|i", "get lamp|i"),
        ("get lamp|drop it|i", "i"),
        ("get lamp|turn on lamp", "get lamp|lamp on"),
        ("get lamp|switch it on|turn the lamp off", "get lamp|on|off"),
        ("get keys|out|s|open the steel grate with the keys", "get keys|out|s|open grate"),
    ];
    for (phrasing, plain) in cases {
        assert_eq!(answer(phrasing), answer(plain), "for {phrasing}");
    }
}

#[test]
fn exits_lists_the_directions_and_a_pronoun_needs_a_meaning() {
    assert_eq!(answer("exits"), "ways to try: west, out.");
    assert_eq!(answer("drop it"), "it is not clear what \"it\" refers to.");
}
