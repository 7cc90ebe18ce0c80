//! The adventure's window: its pictures and text, its map, and play by mouse or pad.

mod hand;
mod lists;
mod map;
mod pictures;
mod text;

use crate::support::Player;

const FERRY: &str = "adventure tests/samples/window/ferry.dat";

/// Enters lines, which have bars between them, and reads to the end of each answer.
fn enter<'a>(player: &'a mut Player, lines: &str) -> &'a mut Player {
    for line in lines.split('|') {
        player.run(&format!("type {line}; key Enter"));
        while player.get("more") == true {
            player.keys("Space");
        }
    }
    player
}

fn lines(player: &Player) -> Vec<String> {
    serde_json::from_value(player.get("text")).unwrap()
}

fn page(player: &Player) -> String {
    lines(player).join(" ")
}
