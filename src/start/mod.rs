//! The screens that a run starts with, whether a command line or a page's address asked for them.
//!
//! Each function returns a stack of screens, of which the last is the first to show.

mod query;

use crate::blocks::Setup;
use crate::ui::{Context, Screen};
use crate::{cotris, tetris};
pub use query::from_query;

/// How a block game is entered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Entrance {
    #[default]
    Title,
    /// A game starts at once.
    Play,
    /// The computer plays one game.
    Demo,
}

pub fn tetris(
    config: tetris::Config,
    entrance: Entrance,
    context: &mut Context,
) -> Vec<Box<dyn Screen>> {
    match entrance {
        Entrance::Title => vec![tetris::title(config, context)],
        Entrance::Play => tetris::play_at_once(config, context),
        Entrance::Demo => vec![Box::new(tetris::demo(config, context))],
    }
}

pub fn cotris(setup: Setup, entrance: Entrance, context: &mut Context) -> Vec<Box<dyn Screen>> {
    match entrance {
        Entrance::Title => vec![cotris::hardware_screen(setup, context)],
        Entrance::Play => cotris::play_at_once(setup, context),
        Entrance::Demo => vec![Box::new(cotris::demo(setup, context))],
    }
}
