//! Which music Tetris plays.

use crate::audio::{Audio, Music, Repertoire};
use crate::settings::{Choice, Seed, choices};

choices! {
    MusicChoice {
        InTurn = 0 "Each in turn",
        BirchRound = 5 "Birch Round", NightTrain = 6 "Night Train", Kalinka = 7 "Kalinka",
        LanternFair = 8 "Lantern Fair",
        Sleigh = 1 "Sleigh Road", Waltz = 2 "Paper Waltz", Foundry = 3 "Foundry",
        Off = 4 "Off",
    }
}

impl MusicChoice {
    /// The one piece that it names.
    fn piece(self) -> Option<Music> {
        match self {
            Self::BirchRound => Some(Music::BirchRound),
            Self::NightTrain => Some(Music::NightTrain),
            Self::Kalinka => Some(Music::Kalinka),
            Self::LanternFair => Some(Music::LanternFair),
            Self::Sleigh => Some(Music::SleighRoad),
            Self::Waltz => Some(Music::PaperWaltz),
            Self::Foundry => Some(Music::Foundry),
            Self::InTurn | Self::Off => None,
        }
    }

    /// The next choice up or down. A released script passes over the pieces that it cannot know.
    pub fn step_within(self, steps: isize, repertoire: Repertoire) -> Self {
        let is_new =
            |choice: Self| choice.piece().is_some_and(|piece| !Music::RELEASED.contains(&piece));
        let mut choice = self.step(steps);
        while repertoire == Repertoire::Released && is_new(choice) {
            choice = choice.step(steps.signum());
        }
        choice
    }

    /// Starts the music for a game with this seed, and holds it until play begins.
    pub fn cue(self, seed: Seed, audio: &mut Audio) {
        if let Some(piece) = self.piece() {
            audio.start_music(piece);
        } else if self == Self::InTurn {
            let pieces = match audio.repertoire() {
                Repertoire::Released => Music::RELEASED,
                Repertoire::Full => Music::TETRIS,
            };
            audio.start_in_turn(pieces, seed);
        }
        audio.hold_music();
    }

    /// Lets the player hear what has just been chosen.
    pub fn preview(self, audio: &mut Audio) {
        match self.piece() {
            Some(piece) => audio.resume_music(piece.score()),
            None => audio.stop_music(),
        }
    }
}
