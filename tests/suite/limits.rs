//! Stated limits hold to the letter: what is at one is taken, and what is past it is refused.

use crate::support::{Scratch, assert_contains, last_answer, run};

const MEGABYTE: usize = 1 << 20;

#[test]
fn a_line_of_a_script_may_have_a_whole_megabyte() {
    let script = ["tetris", "--script", "-"];
    assert_eq!(run(&script, "#".repeat(MEGABYTE)).err, "");
    assert_contains(&run(&script, "#".repeat(MEGABYTE + 1)).err, "limit of 1 MB");
}

#[test]
fn a_piped_command_that_is_too_long_is_refused_with_its_place() {
    let ran = run(&["adventure", "--text"], format!("look\n{}", "x".repeat(MEGABYTE + 1)));
    assert_contains(&ran.err, "standard input, line 2: it is longer than the limit of 1 MB");
}

#[test]
fn the_length_of_a_command_is_counted_in_characters() {
    let answer =
        |length: usize| last_answer(&Scratch::new(), &[], &format!("*{}", "é".repeat(length - 1)));
    assert_eq!(answer(4096), "Noted.");
    assert_contains(&answer(4097), "limit of 4096 characters");
}

#[test]
fn a_scene_may_have_blocks_sixteen_deep() {
    let folder = Scratch::new();
    let scene = format!("scene a\n{}fill ffffff\n{}", "if lit\n".repeat(16), "end\n".repeat(16));
    let file = folder.file("SCENES.TXT", scene);
    assert_eq!(run(&["dat", "picture", &file, "a", "-o", &folder.path("a.png")], "").err, "");
}

#[test]
fn a_piece_too_long_for_a_file_is_refused_before_any_of_it_is_written() {
    // At this tempo a whole note lasts eight seconds, so these come to just over six hours.
    let bars = "c4/1 | ".repeat(2701);
    let folder = Scratch::new();
    let score = folder.file("long.txt", format!("tempo 30\nvoice v brass\nsection a\nv {bars}"));
    for (option, name) in [("--wav", "out.wav"), ("--vgm", "out.vgm")] {
        let ran = run(&["music", &score, option, &folder.path(name)], "");
        assert_contains(&ran.err, "may last 6 hours at most");
        assert!(!folder.has(name), "{name} was written");
    }
}
