//! The adventure in mode 13h.

mod editor;
mod map;
mod mood;
mod page;
mod play;
mod title;

use anyhow::{Result, ensure};

use super::{Adventure, Session};
use crate::ui::{Context, Screen};

pub use play::Play;

/// Past this, Unicode has no more Latin letters.
const LAST_LATIN: char = '\u{24F}';

pub(super) fn require_latin(adventure: &Adventure) -> Result<()> {
    let letters = || {
        adventure
            .database
            .texts
            .values()
            .flat_map(|text| text.body.chars())
            .filter(|c| c.is_alphabetic())
    };
    let is_latin =
        letters().filter(|&letter| letter > LAST_LATIN).count() * 10 <= letters().count();
    ensure!(
        is_latin,
        "this game is written in letters that the emulated VGA cannot show; play it in the terminal with --text"
    );
    Ok(())
}

/// The game's title screen if it has one, and otherwise the game.
pub fn screens(mut session: Session, context: &mut Context) -> Result<Box<dyn Screen>> {
    require_latin(&session.adventure)?;
    session.options.attended = true;
    let script = session.adventure.script.clone().filter(|script| !script.picture.is_empty());
    let play = Play::new(session, context);
    Ok(match script {
        Some(script) => Box::new(title::Title::new(&script, play)),
        None => Box::new(play),
    })
}
