//! Tetris 1.1, re-created from its manual. This file holds the ways into the game.
//!
//! The title leads to the menu, and that to play, the help, the extras and the score tables.

mod art;
mod bindings;
mod board;
mod config;
mod config_file;
mod demo;
mod extras;
mod extras_page;
mod help;
mod joystick;
mod key_card;
mod keys_page;
mod linked;
mod match_stage;
mod menu;
mod more;
mod more_options;
mod music;
mod parts;
mod play;
mod recent;
mod rules;
mod seats;
mod stage;
mod start;
mod title;

use crate::settings::SettingsFile;
use crate::ui::{Context, Screen, scores};
pub use art::picture;
pub use board::Tetris;
pub use config::{CLEARINGS, Config};
pub use demo::{attract, demo};
pub use linked::{CallForm, LinkedMatch, Origin, Side};
use menu::MainMenu;
pub use parts::parts;
pub use play::Play;
pub use rules::contest;
use title::Title;

pub const SETTINGS_FILES: [SettingsFile; 3] =
    [config_file::SETTINGS_FILE, extras::SETTINGS_FILE, more_options::SETTINGS_FILE];

/// Reads the menu's saved choices.
pub fn load(context: &mut Context) -> Config {
    // Loading creates a file that is missing, so a first run leaves the manual's two files.
    scores::load::<Tetris>(&context.store);
    Config::load(&context.store)
}

/// The game's first screen.
pub fn title(config: Config, context: &Context) -> Box<dyn Screen> {
    Box::new(Title::new(config, context))
}

/// A game, with the menu beneath it to return to.
pub fn play_at_once(config: Config, context: &mut Context) -> Vec<Box<dyn Screen>> {
    vec![Box::new(MainMenu::new(config)), Box::new(Play::new(config, context))]
}
