//! CoTris, re-created from its manual. This file holds the ways into the game.
//!
//! The hardware screen leads to the title, and that to play and to the Hall of Fame.

mod art;
mod board;
mod cards;
mod commands;
mod files;
mod hardware;
mod mouse;
mod play;
mod rules;
mod stage;
mod title;

use crate::blocks::{Demo, Recording, Setup};
use crate::ui::{Context, Screen};
pub use art::picture;
pub use board::CoTris;
pub use files::{SAVE_FILE, SETTINGS_FILE, saved_game_as_replay};
use hardware::Hardware;
pub use play::Play;
pub use rules::{SETUP, contest};
pub use stage::parts;
use title::Title;

/// A game that the computer plays.
pub fn demo(setup: Setup, context: &mut Context) -> Demo {
    let seed = context.next_seed();
    Demo::new(parts(setup, seed, &context.settings), Recording::new(setup, seed))
}

/// The game's first screen.
pub fn hardware_screen(setup: Setup, context: &mut Context) -> Box<dyn Screen> {
    Box::new(Hardware::new(Title::new(setup, context)))
}

/// A new game, with the title beneath it to return to.
pub fn play_at_once(setup: Setup, context: &mut Context) -> Vec<Box<dyn Screen>> {
    vec![Box::new(Title::new(setup, context)), Box::new(Play::new(setup, context))]
}

/// The saved game if there is one, over the title.
pub fn load_at_once(setup: Setup, context: &mut Context) -> Vec<Box<dyn Screen>> {
    let mut stack: Vec<Box<dyn Screen>> = vec![Box::new(Title::new(setup, context))];
    if let Some(play) = Play::load(context) {
        stack.push(Box::new(play));
    }
    stack
}
