//! The adventure in a window, on the emulated VGA: its title, its page of text beneath a picture or
//! lists to choose from, and its map.

mod editor;
mod illustration;
mod key_bar;
mod leaving;
mod lists;
mod map;
mod mood;
mod narrator;
mod nearest;
mod page;
mod picture;
mod play;
mod preferences;
mod print;
mod sound;
mod teletype;
mod title;
mod view;

use anyhow::Result;

use super::{Session, typeset};
use crate::ui::{Context, Screen};

pub use play::Play;
pub use preferences::SETTINGS_FILE;

/// The game's title screen if it has one, and otherwise the game.
pub fn screens(mut session: Session, context: &mut Context) -> Result<Box<dyn Screen>> {
    typeset::require_latin(&session.adventure.database)?;
    session.options.attended = true;
    let script = session.adventure.script.clone();
    let play = Play::new(session, context);
    match script {
        Some(script) if !script.picture.is_empty() => {
            Ok(Box::new(title::Title::new(&script, play)))
        }
        _ => Ok(Box::new(play)),
    }
}
