//! Sound by name. Screens ask for effects and music, and know nothing of the device that plays them.
//!
//! A frame's requests wait in [`Audio`] until the shell hands them to the device, so a screen
//! needs no hardware to make a sound.
//!
//! | Modules | Job |
//! |---|---|
//! | `score`, `instruments` | Read the texts in `music/` |
//! | `conductor`, `sequencer` | Say which notes fall due in each frame |
//! | `bands` | Turn notes into writes to one kind of device |
//! | `player`, `card`, `speaker` | Share the chosen device between music and effects |

mod bands;
mod card;
mod card_effects;
mod conductor;
mod instruments;
mod library;
mod names;
mod notation;
mod player;
mod recording;
mod registers;
mod request;
pub mod score;
mod sequencer;
mod speaker;
mod speaker_tunes;
mod telephone;
mod units;
mod vgm;

use std::sync::Arc;

use retrace_hal::Pc;
use retrace_hal::speaker::{Tune, Volume};

use crate::settings::{Seed, SoundSettings};
pub use library::Music;
pub use names::{
    AdventureEffect, Blip, BlockEffect, Effect, Occasion, Repertoire, SoundSet, Tempo,
};
pub use notation::NotationError;
use player::Player;
pub use registers::RegisterProgram;
use request::Request;
pub use score::Score;
pub use telephone::LineSound;
pub use vgm::Vgm;

/// More than any frame makes, so that asking for a sound allocates nothing.
const REQUESTS_ROOM: usize = 16;

pub struct Audio {
    requests: Vec<Request>,
    /// A menu's sound. It is played last, so that it is heard even if the screen changes in its
    /// frame.
    blip: Option<Blip>,
    player: Player,
}

impl Default for Audio {
    fn default() -> Self {
        Self { requests: Vec::with_capacity(REQUESTS_ROOM), blip: None, player: Player::new() }
    }
}

impl Audio {
    /// Whether all sounds may be played, or only those of the first release.
    pub fn repertoire(&self) -> Repertoire {
        self.player.repertoire
    }

    pub fn set_repertoire(&mut self, repertoire: Repertoire) {
        self.player.repertoire = repertoire;
    }

    /// Plays `effect` once, over any music, unless a more important one is still playing.
    pub fn play(&mut self, effect: Effect) {
        match effect {
            Effect::Menu(blip) => self.blip = Some(blip),
            _ => self.requests.push(Request::Play(effect)),
        }
    }

    /// Plays a tune that an adventure's author wrote, as an effect.
    pub fn play_authored(&mut self, tune: &Tune, occasion: Occasion) {
        self.requests.push(Request::PlayAuthored(tune.clone(), occasion));
    }

    /// Plays what a modem lets its owner hear. That is always on the speaker, whatever the device.
    pub fn play_from_line(&mut self, sound: LineSound) {
        self.play_authored(&sound.tune(), Occasion::Story);
    }

    /// Ends the effect that is playing, and leaves the music.
    pub fn stop_effect(&mut self) {
        self.requests.push(Request::StopEffect);
    }

    /// Plays `music` from its start, over and over.
    pub fn start_music(&mut self, music: Music) {
        self.requests.push(Request::StartMusic(music));
    }

    /// Plays `pieces` one after another for ever, from the one that `seed` picks.
    pub fn start_in_turn(&mut self, pieces: &'static [Music], seed: Seed) {
        // Reading every score now keeps that work out of the frames of a game.
        if self.repertoire() == Repertoire::Full {
            for piece in pieces {
                // The first call reads the score and keeps it.
                piece.score();
            }
        }
        // The remainder is taken on all 64 bits, so that every machine plays the same piece.
        let place = seed.0 % pieces.len() as u64;
        self.requests.push(Request::StartInTurn(pieces, place as usize));
    }

    /// Plays `score` over and over. If it was the last to be played, it goes on from its place.
    pub fn resume_music(&mut self, score: &Arc<Score>) {
        self.requests.push(Request::Resume(Arc::clone(score)));
    }

    /// Plays `music` over and over because the player has asked to hear it, whatever the repertoire.
    pub fn audition(&mut self, music: Music) {
        self.requests.push(Request::Audition(music));
    }

    /// Plays `score` to its end.
    pub fn play_once(&mut self, score: &Arc<Score>) {
        self.requests.push(Request::PlayOnce(Arc::clone(score)));
    }

    /// Whether a score was being played in the latest frame.
    pub fn is_playing_music(&self) -> bool {
        self.player.conductor.is_playing()
    }

    /// Fades the music out while the player is away, and back in afterwards.
    pub fn set_left_alone(&mut self, is_left_alone: bool) {
        self.player.conductor.is_left_alone = is_left_alone;
    }

    /// Ends the music, and leaves any effect.
    pub fn stop_music(&mut self) {
        self.requests.push(Request::StopMusic);
    }

    /// The music waits where it is, until a frame of play sets a tempo.
    pub fn hold_music(&mut self) {
        self.set_tempo(Tempo::HELD);
    }

    pub fn set_tempo(&mut self, tempo: Tempo) {
        self.requests.push(Request::SetTempo(tempo));
    }

    /// Sounds one steady tone until [`stop`](Self::stop), to give a benchmark something to carry.
    pub fn hold_test_tone(&mut self) {
        self.requests.push(Request::HoldTestTone);
    }

    /// Ends all effects and music.
    pub fn stop(&mut self) {
        self.requests.push(Request::Stop);
    }

    /// Gives the device this frame's requests, in order. The shell does this once a frame.
    pub fn send(&mut self, pc: &mut Pc, volume: Volume, settings: SoundSettings) {
        self.player.follow(settings, pc);
        if let Some(blip) = self.blip.take() {
            self.requests.push(Request::Play(Effect::Menu(blip)));
        }
        for request in self.requests.drain(..) {
            self.player.carry_out(request, pc);
        }
        self.player.advance(volume, pc);
    }
}

/// Ends whatever an earlier program left sounding on `pc`.
pub fn silence(pc: &mut Pc) {
    pc.speaker.stop();
    if pc.card.card().is_some() {
        pc.card.install(None);
    }
}

/// Every effect that a program can ask for.
pub fn effects() -> impl Iterator<Item = Effect> {
    speaker_tunes::effects().map(|(effect, _)| effect)
}
