//! Puts together the rules, picture and sounds of a game of Tetris.

use super::board::Tetris;
use super::match_stage::MatchStage;
use super::rules::contest;
use super::stage::SoloStage;
use crate::audio::SoundSet;
use crate::blocks::draw::Stage;
use crate::blocks::{GameParts, Mode, Setup};
use crate::settings::{Seed, Settings};
use crate::ui::scores::Board;

/// What play, a demonstration or a replay needs to show the contest with this setup and seed.
pub fn parts(setup: Setup, seed: Seed, settings: &Settings) -> GameParts {
    let stage: Box<dyn Stage> = if setup.mode == Mode::Match {
        Box::new(MatchStage::new(setup, settings))
    } else {
        Box::new(SoloStage::new(setup, settings))
    };
    GameParts {
        program: Tetris::PROGRAM,
        theme: Tetris::THEME,
        contest: contest(setup, seed),
        stage,
        sounds: SoundSet::Tetris,
    }
}
