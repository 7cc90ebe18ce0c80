//! What lies round a block game: retrying, the count-in, applause, the record's pace, and controls.

mod applause;
mod carrying;
mod controls;
mod pausing;
mod results;

use crate::support::Player;

/// Each kind of game, and the key that pauses it.
const GAMES: [(&str, &str); 4] = [
    ("tetris --play", "Esc"),
    ("tetris --play --game b --level 4 --height 3", "Esc"),
    ("tetris --play --rules modern --game dig", "Esc"),
    ("cotris --play", "F4"),
];

/// From Tetris's title to a match between friends, and to one against the strongest computer.
fn friends(options: &str) -> Player {
    let mut player = Player::new(&format!("tetris {options}"));
    player.keys("Enter E Enter");
    player
}

fn against_the_computer() -> Player {
    let mut player = Player::new("tetris");
    player.keys("Enter E Down Left Up Enter");
    player
}

/// Drops pieces until the game ends, and stops in the frame after that.
fn top_out(player: &mut Player) -> &mut Player {
    while player.await_piece().game("phase") != "over" {
        player.keys("Space");
    }
    player
}

/// Has the left player drop pieces until the match is decided.
fn lose_match(player: &mut Player) -> &mut Player {
    while player.get("wins")[1] != 2 {
        player.keys("Space");
    }
    player
}
