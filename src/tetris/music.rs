//! Which music Tetris plays, and how fast: it hurries as a stack nears the top.

use crate::audio::{Audio, Music, Repertoire, Tempo};
use crate::blocks::rules::Contest;
use crate::settings::{Choice, Seed, choices};

/// Up to this many rows, a stack leaves the music as it is written.
const CALM_HEIGHT: i8 = 11;
/// What each row above that adds to the tempo.
const PERCENT_PER_ROW: u16 = 8;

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

    /// Starts the music for a game with this seed.
    pub fn start(self, seed: Seed, audio: &mut Audio) {
        if let Some(piece) = self.piece() {
            audio.start_music(piece);
        } else if self == Self::InTurn {
            let pieces = match audio.repertoire() {
                Repertoire::Released => Music::RELEASED,
                Repertoire::Full => Music::TETRIS,
            };
            // The remainder is taken on all 64 bits, so that every machine plays the same piece.
            audio.start_in_turn(pieces, (seed.0 % pieces.len() as u64) as usize);
        }
    }

    /// Lets the player hear what has just been chosen.
    pub fn preview(self, audio: &mut Audio) {
        match self.piece() {
            Some(piece) => audio.resume_music(piece.score()),
            None => audio.stop_music(),
        }
    }
}

/// In a match the higher stack sets the tempo, and the music waits between rounds.
pub fn tempo(contest: &Contest) -> Tempo {
    if contest.first_game().is_over() {
        return Tempo::HELD;
    }
    let highest = contest.games().iter().map(|game| game.well.height()).max().unwrap_or(0);
    let rows_of_danger = (highest - CALM_HEIGHT).max(0) as u16;
    Tempo(Tempo::AS_WRITTEN.0 + PERCENT_PER_ROW * rows_of_danger)
}
