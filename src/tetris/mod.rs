//! Tetris 1.1, re-created from its manual.

mod art;
mod config;
mod help;
mod joystick;
mod menu;
mod play;
mod rules;
mod stage;
mod title;
mod tunes;

use retrace_hal::vga::Canvas;
use retrace_saves::Kind;

use crate::settings::Theme;
use crate::ui::scores::{self, Board, Ranking, Table};
use crate::ui::{Context, Screen};
pub use art::picture;
pub use config::Config;
pub use play::Play;
pub use rules::contest;

/// The game, as the owner of its score tables.
pub struct Tetris;

impl Board for Tetris {
    const PROGRAM: &str = "tetris";
    const THEME: Theme = Theme::Tetris;
    const FILE: &str = "TETRIS.HS";
    const KIND: Kind = Kind(*b"TETRISHS");
    const NAME_LENGTH: usize = 20;
    const TABLES: &[Table] = &[
        Table { key: "a", title: "Game A: most lines", ranking: Ranking::LinesThenScore },
        Table { key: "b", title: "Game B: fastest 25 lines", ranking: Ranking::Time },
        Table { key: "c", title: "Game C: best score in 25 lines", ranking: Ranking::Score },
    ];
    const SHOWN_FRAMES: Option<u32> = None;

    fn backdrop(canvas: &mut Canvas) {
        art::backdrop_with_logo(canvas);
    }
}

/// Reads the saved menu. A first run creates the game's two files.
pub fn load(context: &mut Context) -> Config {
    scores::load::<Tetris>(&mut context.folder);
    Config::load(&mut context.folder)
}

pub fn title(config: Config, context: &Context) -> Box<dyn Screen> {
    Box::new(title::Title::new(config, context))
}

/// A game, with the menu beneath it to return to.
pub fn play_at_once(config: Config, context: &mut Context) -> Vec<Box<dyn Screen>> {
    vec![Box::new(menu::MainMenu::new(config)), Box::new(Play::new(config, context))]
}
