//! The PC speaker's own tunes, already parsed so that playing one allocates nothing.

use retrace_hal::speaker::{Divisor, Tune};

use super::library::Music;
use super::names::Effect;
use super::speaker_tunes as tunes;

/// The steady tone that benchmarks play. The timer's 1,193,182 Hz over 380 is about 3,140 Hz.
pub const TEST_TONE: Divisor = Divisor(380);

pub struct SpeakerTunes {
    effects: Vec<(Effect, Tune)>,
    music: Vec<(Music, Tune)>,
}

impl SpeakerTunes {
    pub fn new() -> Self {
        Self { effects: parse(tunes::effects()), music: parse(tunes::MUSIC.iter().copied()) }
    }

    pub fn effect(&self, effect: Effect) -> Option<&Tune> {
        find(&self.effects, effect)
    }

    /// A piece exactly as the first release played it, if it had that piece.
    pub fn released_music(&self, music: Music) -> Option<&Tune> {
        find(&self.music, music)
    }
}

fn parse<Name>(table: impl Iterator<Item = (Name, &'static str)>) -> Vec<(Name, Tune)> {
    let tune = |source: &str| source.parse().expect("every test that opens a screen parses these");
    table.map(|(name, source)| (name, tune(source))).collect()
}

fn find<Name: PartialEq>(tunes: &[(Name, Tune)], wanted: Name) -> Option<&Tune> {
    let (_, tune) = tunes.iter().find(|(name, _)| *name == wanted)?;
    Some(tune)
}
