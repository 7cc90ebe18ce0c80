//! Starts a run from the end of a page's address, such as `?game=tetris&play&seed=7&fade=off`.
//!
//! Every part is optional. One that is wrong is left out, and a notice says what would be right.

use super::Entrance;
use crate::files::{Encoding, excerpt};
use crate::launcher::{self, Launcher};
use crate::settings::{Calendar, Day, Seed, SoundDevice};
use crate::ui::calibrate::Calibrate;
use crate::ui::{Context, Next, Screen};
use crate::{adventure, cotris, tetris};

#[derive(Clone, Copy)]
enum Game {
    Tetris,
    Cotris,
    Adventure,
    Calibrate,
}

/// What each word means in one part of the address.
type Words<T> = [(&'static str, T)];

const GAMES: &Words<Game> = &[
    ("tetris", Game::Tetris),
    ("cotris", Game::Cotris),
    ("adventure", Game::Adventure),
    ("calibrate", Game::Calibrate),
];
const SWITCH: &Words<bool> = &[("on", true), ("off", false)];
const DEVICES: &Words<SoundDevice> = &[
    ("speaker", SoundDevice::Speaker),
    ("adlib", SoundDevice::AdLib),
    ("blaster", SoundDevice::Blaster),
    ("ultrasound", SoundDevice::UltraSound),
];

/// What the address asks to be shown.
#[derive(Default)]
struct Destination {
    game: Option<Game>,
    entrance: Entrance,
}

/// Applies the options in `query` to `context`, and returns the screens that it asks for. The
/// launcher lies beneath them all, since a page has nowhere else to go when a game is left.
pub fn from_query(query: &str, context: &mut Context) -> Vec<Box<dyn Screen>> {
    let mut destination = Destination::default();
    for part in query.split(['?', '&']).filter(|part| !part.is_empty()) {
        if let Err(advice) = heed(&part.to_lowercase(), &mut destination, context) {
            context.notices.show(format!("{} in the address is ignored: {advice}.", excerpt(part)));
        }
    }
    let mut stack: Vec<Box<dyn Screen>> = vec![Box::new(Launcher::default())];
    stack.extend(destination.screens(context));
    stack
}

/// The error is advice on what to write.
fn heed(part: &str, destination: &mut Destination, context: &mut Context) -> Result<(), String> {
    match part.split_once('=').unwrap_or((part, "")) {
        ("game", word) => destination.game = Some(meaning(word, GAMES)?),
        ("play" | "demo", value) if !value.is_empty() => return Err("it takes no value".into()),
        // With both, the game that starts at once is the computer's.
        ("play", _) if destination.entrance == Entrance::Demo => {}
        ("play", _) => destination.entrance = Entrance::Play,
        ("demo", _) => destination.entrance = Entrance::Demo,
        ("seed", number) => {
            context.reseed(Seed(number.parse().map_err(|_| "give a whole number, such as 7")?));
        }
        ("fade", word) => context.settings.fades = meaning(word, SWITCH)?,
        ("sound", word) => context.sound.device = meaning(word, DEVICES)?,
        ("date", date) => context.calendar = Calendar::Fixed(date.parse::<Day>()?),
        ("encoding", label) => context.encoding = Some(label.parse::<Encoding>()?),
        _ => return Err("use game, play, demo, seed, fade, sound, date or encoding".into()),
    }
    Ok(())
}

fn meaning<T: Copy>(word: &str, words: &Words<T>) -> Result<T, String> {
    if let Some(&(_, meaning)) = words.iter().find(|(known, _)| *known == word) {
        return Ok(meaning);
    }
    let known: Vec<&str> = words.iter().map(|&(known, _)| known).collect();
    Err(format!("give one of {}", known.join(", ")))
}

impl Destination {
    fn screens(self, context: &mut Context) -> Vec<Box<dyn Screen>> {
        match self.game {
            None if self.entrance == Entrance::Title => invitation(context),
            // `play` or `demo` alone means the first game on the launcher.
            None | Some(Game::Tetris) => {
                super::tetris(tetris::load(context), self.entrance, context)
            }
            Some(Game::Cotris) => super::cotris(cotris::SETUP, self.entrance, context),
            Some(Game::Adventure) => {
                match launcher::play(Ok(adventure::bundled(&context.store)), context) {
                    Next::Push(screen) => vec![screen],
                    _ => Vec::new(),
                }
            }
            Some(Game::Calibrate) => vec![Box::new(Calibrate::default())],
        }
    }
}

/// Whoever got the page from a host has come to join its match, and need not type the address.
fn invitation(context: &mut Context) -> Vec<Box<dyn Screen>> {
    let Some(host) = context.switchboard.usual_host() else { return Vec::new() };
    let config = tetris::load(context);
    vec![Box::new(tetris::CallForm::asking_for_code(&host, config, context))]
}
