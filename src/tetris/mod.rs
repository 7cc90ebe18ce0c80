//! Tetris 1.1, re-created from its manual.

mod art;
mod config;
mod extras;
mod extras_page;
mod help;
mod joystick;
mod key_card;
mod match_stage;
mod menu;
mod play;
mod rules;
mod seats;
mod stage;
mod title;

use retrace_hal::vga::Canvas;
use retrace_saves::Kind;

use crate::audio::SoundSet;
use crate::blocks::draw::Stage;
use crate::blocks::{Demo, GameParts, Mode, Recording, Setup};
use crate::settings::{Seed, Settings, Theme};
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
    scores::load::<Tetris>(&context.store);
    Config::load(&context.store)
}

pub fn parts(setup: Setup, seed: Seed, settings: &Settings) -> GameParts {
    let stage: Box<dyn Stage> = if setup.mode == Mode::Match {
        Box::new(match_stage::MatchStage::new(setup, settings))
    } else {
        Box::new(stage::SoloStage::new(setup, settings))
    };
    GameParts {
        program: Tetris::PROGRAM,
        theme: Tetris::THEME,
        contest: contest(setup, seed),
        stage,
        sounds: SoundSet::Tetris,
    }
}

/// A game that the computer plays, with the menu's choices.
pub fn demo(config: Config, context: &mut Context) -> Demo {
    let (setup, seed) =
        (extras::ExtraOptions::load(&context.store).apply_to(config.setup), context.next_seed());
    Demo::new(parts(setup, seed, &context.settings), Recording::new(setup, seed), false)
}

/// The demonstration for a screen that has been left alone. It takes none of the run's seeds.
pub fn attract(pc: &retrace_hal::Pc, settings: &Settings) -> Demo {
    let (mut setup, seed) = (Config::default().setup, Seed(pc.frames().0));
    setup.look.clearing = config::CLEARINGS[(seed.0 / 7) as usize % config::CLEARINGS.len()];
    Demo::new(parts(setup, seed, settings), Recording::new(setup, seed), true)
}

pub fn title(config: Config, context: &Context) -> Box<dyn Screen> {
    Box::new(title::Title::new(config, context))
}

/// A game, with the menu beneath it to return to.
pub fn play_at_once(config: Config, context: &mut Context) -> Vec<Box<dyn Screen>> {
    vec![Box::new(menu::MainMenu::new(config)), Box::new(Play::new(config, context))]
}
