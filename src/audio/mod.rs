//! Sound by name. Screens ask for effects and music, and know nothing of the device that plays them.
//!
//! A frame's requests wait in [`Audio`] until the shell hands them to the device, so a screen
//! needs no hardware to make a sound.

mod names;
mod request;
mod speaker;
mod speaker_tunes;

use retrace_hal::Pc;
use retrace_hal::speaker::{Tune, Volume};

pub use names::{AdventureEffect, Blip, BlockEffect, Effect, Music, Occasion, SoundSet, Tempo};
use request::Request;
use speaker::SpeakerDriver;

/// More than any frame makes, so that asking for a sound allocates nothing.
const REQUESTS_ROOM: usize = 16;

pub struct Audio {
    requests: Vec<Request>,
    /// Kept apart and played last, so that it is heard even if the screen changes in its frame.
    blip: Option<Blip>,
    driver: SpeakerDriver,
}

impl Default for Audio {
    fn default() -> Self {
        Self {
            requests: Vec::with_capacity(REQUESTS_ROOM),
            blip: None,
            driver: SpeakerDriver::new(),
        }
    }
}

impl Audio {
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

    /// Ends the effect that is playing, and leaves the music.
    pub fn stop_effect(&mut self) {
        self.requests.push(Request::StopEffect);
    }

    /// Plays `music` from its start, over and over.
    pub fn start_music(&mut self, music: Music) {
        self.requests.push(Request::StartMusic(music));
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
    pub fn send(&mut self, pc: &mut Pc, volume: Volume) {
        pc.speaker.volume = volume;
        if let Some(blip) = self.blip.take() {
            self.requests.push(Request::Play(Effect::Menu(blip)));
        }
        for request in self.requests.drain(..) {
            self.driver.carry_out(request, &mut pc.speaker);
        }
    }
}

/// Ends whatever an earlier program left sounding on `pc`.
pub fn silence(pc: &mut Pc) {
    pc.speaker.stop();
}

#[cfg(test)]
mod tests {
    use retrace_hal::Flow;
    use retrace_hal::Program;
    use retrace_hal::host::Headless;
    use retrace_hal::speaker::Divisor;

    use super::*;

    const LANDING: Effect = Effect::Blocks(SoundSet::Tetris, BlockEffect::Land);
    const FOUR_LINES: Effect = Effect::Blocks(SoundSet::Tetris, BlockEffect::FourLines);

    impl Program for Audio {
        fn frame(&mut self, pc: &mut Pc) -> Flow {
            self.send(pc, Volume::default());
            Flow::Continue
        }
    }

    /// The tone that sounds after a frame with these requests.
    fn heard(ask: impl Fn(&mut Audio)) -> Option<Divisor> {
        let mut audio = Audio::default();
        let mut host = Headless::default();
        ask(&mut audio);
        host.step(&mut audio);
        host.pc.speaker.sounding()
    }

    #[test]
    fn a_lesser_effect_does_not_cut_into_a_greater() {
        let together = heard(|audio| {
            audio.play(FOUR_LINES);
            audio.play(LANDING);
        });
        assert_eq!(together, heard(|audio| audio.play(FOUR_LINES)));
        assert_ne!(together, heard(|audio| audio.play(LANDING)));
    }

    #[test]
    fn a_stop_ends_music_and_effects() {
        let tone = heard(|audio| {
            audio.start_music(Music::PaperWaltz);
            audio.play(FOUR_LINES);
            audio.stop();
        });
        assert_eq!(tone, None);
    }

    #[test]
    fn a_blip_outlasts_the_change_of_screen_that_it_announces() {
        let tone = heard(|audio| {
            audio.play(Effect::Menu(Blip::Accept));
            audio.stop();
        });
        assert_ne!(tone, None);
    }
}
