//! Plays a score's melody on the PC speaker, in the gaps that the effects leave.

use retrace_hal::Pc;
use retrace_hal::speaker::Divisor;

use super::band::{Band, Layer};
use crate::audio::score::{Action, Line};
use crate::audio::units::Pitch;

#[derive(Default)]
pub struct MelodyBand {
    /// The note that the score has now.
    wanted: Option<Pitch>,
    /// The speaker's tone is this band's, and not an effect's or a benchmark's.
    is_sounding: bool,
}

impl Band for MelodyBand {
    fn play(&mut self, _: &mut Pc, _: Layer, action: Action) {
        match action {
            Action::Strike(Line::MELODY, note) => self.wanted = Some(note.pitch),
            Action::Bend(Line::MELODY, pitch) if self.wanted.is_some() => self.wanted = Some(pitch),
            Action::Release(Line::MELODY) => self.wanted = None,
            _ => {}
        }
    }

    /// A note comes back as soon as an effect ends, so that fast play leaves the melody whole.
    fn finish_frame(&mut self, pc: &mut Pc) {
        match self.wanted {
            Some(pitch) if !pc.speaker.is_playing() => {
                pc.speaker.tone(Divisor::nearest(pitch.hertz()));
                self.is_sounding = true;
            }
            _ if self.is_sounding => {
                pc.speaker.silence();
                self.is_sounding = false;
            }
            _ => {}
        }
    }
}
