//! CoTris, re-created from its manual.

mod art;
mod files;
mod hardware;
mod mouse;
mod play;
mod rules;
mod stage;
mod title;

use retrace_hal::vga::Canvas;
use retrace_saves::Kind;

use crate::audio::SoundSet;
use crate::blocks::{Demo, GameParts, Recording};
use crate::settings::{Seed, Settings, Theme};
use crate::ui::scores::{Board, Ranking, Table};
use crate::ui::{Context, Screen};
pub use art::picture;
pub use play::Play;
pub use rules::contest;
use title::Title;

/// The game, as the owner of its Hall of Fame.
pub struct CoTris;

impl Board for CoTris {
    const PROGRAM: &str = "cotris";
    const THEME: Theme = Theme::CoTris;
    const FILE: &str = "COTRIS.HS";
    const KIND: Kind = Kind(*b"COTRISHS");
    const NAME_LENGTH: usize = 19;
    const TABLES: &[Table] =
        &[Table { key: "hall-of-fame", title: "Hall of Fame", ranking: Ranking::Score }];
    const SHOWN_FRAMES: Option<u32> = Some(490);

    fn backdrop(canvas: &mut Canvas) {
        art::backdrop(canvas, 20.0, 4);
    }
}

pub fn parts(seed: Seed, settings: &Settings) -> GameParts {
    GameParts {
        program: CoTris::PROGRAM,
        theme: CoTris::THEME,
        contest: contest(seed),
        stage: Box::new(stage::CoTrisStage::new(settings)),
        sounds: SoundSet::CoTris,
    }
}

/// A game that the computer plays.
pub fn demo(context: &mut Context) -> Demo {
    let seed = context.next_seed();
    Demo::new(parts(seed, &context.settings), Recording::new(rules::SETUP, seed), false)
}

pub fn hardware_screen(context: &mut Context) -> Box<dyn Screen> {
    Box::new(hardware::Hardware::new(Title::new(context)))
}

/// A new game, with the title beneath it to return to.
pub fn play_at_once(context: &mut Context) -> Vec<Box<dyn Screen>> {
    vec![Box::new(Title::new(context)), Box::new(Play::new(context))]
}

/// The saved game if there is one, over the title.
pub fn load_at_once(context: &mut Context) -> Vec<Box<dyn Screen>> {
    let mut stack: Vec<Box<dyn Screen>> = vec![Box::new(Title::new(context))];
    stack.extend(Play::load(context).map(|play| Box::new(play) as _));
    stack
}
