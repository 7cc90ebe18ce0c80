//! What must be true of every `state` line and of the data folder, whatever the input was.

use std::fs;

use retrace_hal::vga::{HEIGHT, WIDTH};
use serde_json::Value;

use super::places::games;
use crate::support::{Player, Scratch};

const FULL_TRAVEL: i64 = 127;
const TETRIS_COLUMNS: usize = 10;
const CELLS_IN_A_TETROMINO: usize = 4;
const PIECES_IN_THE_QUEUE: usize = 3;
const LONGEST_TYPED_LINE: usize = 200;

/// Checks what a script may rely on in any `state` line.
pub fn assert_is_sound(state: &Value) {
    for axis in list(&state["stick"]) {
        assert!(axis.as_i64().unwrap().abs() <= FULL_TRAVEL, "the stick is too far in {state}");
    }
    for game in games(state) {
        assert_game_is_sound(game);
    }
    if state["games"].is_array() {
        let wins: usize = list(&state["wins"]).iter().map(count).sum();
        assert!(wins <= count(&state["round"]), "there are more wins than rounds in {state}");
    }
    if let Some(input) = state["input"].as_str() {
        assert!(input.chars().count() <= LONGEST_TYPED_LINE, "the line is too long in {state}");
    }
    if state["buttons"].is_array() {
        assert_buttons_can_be_reached(state);
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn count(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn assert_game_is_sound(game: &Value) {
    if let Some(queue) = game["queue"].as_str() {
        assert_eq!(queue.len(), PIECES_IN_THE_QUEUE, "the queue's length is wrong in {game}");
        assert_eq!(game["next"], queue[..1], "the queue does not start with `next` in {game}");
    }
    if game["phase"] != "falling" {
        return;
    }
    let well: Vec<String> = serde_json::from_value(game["well"].clone()).unwrap();
    assert_piece_has_room(game, &well);
    for row in &well {
        assert!(row.contains('.'), "a full line was not cleared in {game}");
    }
    if well[0].len() == TETRIS_COLUMNS {
        assert_blocks_are_accounted_for(game, &well);
    }
}

fn assert_piece_has_room(game: &Value, well: &[String]) {
    let cells: Vec<[isize; 2]> = serde_json::from_value(game["piece"].clone()).unwrap();
    for [column, row] in cells {
        let is_above_the_well = row < 0;
        if !is_above_the_well {
            let cell = well[row as usize].chars().nth(column as usize);
            assert_eq!(cell, Some('.'), "the piece is in a wall or a block in {game}");
        }
    }
}

/// A cleared line may have held obstacles, so it takes away a row's worth of blocks or fewer.
fn assert_blocks_are_accounted_for(game: &Value, well: &[String]) {
    let settled = well.concat().matches(char::is_alphabetic).count();
    let landed = CELLS_IN_A_TETROMINO * count(&game["pieces"]);
    let most_cleared = TETRIS_COLUMNS * count(&game["lines"]);
    assert!(settled <= landed, "blocks came from nowhere in {game}");
    assert!(settled + most_cleared >= landed, "blocks vanished in {game}");
}

fn assert_buttons_can_be_reached(state: &Value) {
    let buttons = list(&state["buttons"]);
    assert!(count(&state["focus"]) < buttons.len(), "no button has the focus in {state}");
    for button in buttons {
        assert!(count(&button["x"]) < WIDTH as usize, "{button} is beyond the right edge");
        assert!(count(&button["y"]) < HEIGHT as usize, "{button} is below the screen");
    }
}

/// Checks that a run left nothing damaged or half written, and that its replays play to their ends.
pub fn assert_folder_is_sound(folder: &Scratch) {
    for file in fs::read_dir(folder.path("")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        assert!(!name.contains(".BAD"), "{name} was set aside as damaged");
        assert!(!name.ends_with(".tmp"), "{name} was left half written");
        if name.ends_with(".RPL") {
            let mut viewer = Player::with(["replay", &folder.path(&name)]);
            assert_is_sound(&viewer.keys("End").0.state());
        }
    }
}
