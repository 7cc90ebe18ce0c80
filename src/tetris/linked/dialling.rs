//! The sound and the lights of a modem at work.
//!
//! A modem says nothing between its order to dial and its answer, so the dial tone, the keys and
//! the ringing are played here at a telephone's usual pace.

use retrace_hal::clock::Frames;

use crate::audio::{Audio, LineSound};
use crate::ui::switchboard::{Manner, Stage};

// In frames.
const DIAL_TONE_LENGTH: u64 = 36;
const KEY_PERIOD: u64 = 10;
const KEY_DOWN: u64 = 6;
const SILENCE_BEFORE_RINGING: u64 = 35;
const RINGING_PERIOD: u64 = 210;
const LAMP_FLICKER_PERIOD: u64 = 5;

/// A stage of a call, and how long it has lasted.
#[derive(Clone, Copy)]
pub struct Progress {
    pub stage: Stage,
    pub time: Frames,
}

impl Progress {
    /// Counts a frame in which the call is at `stage`.
    pub fn follow(&mut self, stage: Stage) {
        self.time = if stage == self.stage { Frames(self.time.0 + 1) } else { Frames(0) };
        self.stage = stage;
    }

    /// What a script's `state` line calls the stage.
    pub fn name(self) -> &'static str {
        match self.stage {
            Stage::Listening => "listening",
            Stage::Connecting => "connecting",
            Stage::WakingModem => "waking",
            Stage::Dialling => "dialling",
            Stage::WaitingForRing => "waiting",
            Stage::Answering => "answering",
            Stage::Greeting => "greeting",
        }
    }

    /// Asks for the sound that starts in this frame, if one does.
    pub fn sound(self, manner: &Manner, audio: &mut Audio) {
        let is_new = self.time == Frames(0);
        let sound = match (self.stage, manner) {
            (Stage::Dialling, _) if is_new => Some(LineSound::DialTone),
            (Stage::Dialling, Manner::Dial(number)) => self.dialling_sound(&number.to_string()),
            (Stage::Answering, _) if is_new => Some(LineSound::Ringing),
            (Stage::Greeting, Manner::Dial(_) | Manner::Answer) if is_new => {
                Some(LineSound::Handshake)
            }
            _ => None,
        };
        if let Some(sound) = sound {
            audio.play_from_line(sound);
        }
    }

    fn dialling_sound(self, number: &str) -> Option<LineSound> {
        let keying = self.time.0.checked_sub(DIAL_TONE_LENGTH)?;
        let ringing_starts = number.len() as u64 * KEY_PERIOD + SILENCE_BEFORE_RINGING;
        match keying.checked_sub(ringing_starts) {
            Some(ringing) if ringing.is_multiple_of(RINGING_PERIOD) => Some(LineSound::Ringing),
            None if keying.is_multiple_of(KEY_PERIOD) => self.key_down(number).map(LineSound::Key),
            _ => None,
        }
    }

    /// The place on the keypad of the key that is down. A comma has no key, and so makes a pause.
    pub fn key_down(self, number: &str) -> Option<usize> {
        let keying = self.time.0.checked_sub(DIAL_TONE_LENGTH)?;
        if self.stage != Stage::Dialling || keying % KEY_PERIOD >= KEY_DOWN {
            return None;
        }
        LineSound::KEYPAD.find(number.chars().nth((keying / KEY_PERIOD) as usize)?)
    }

    /// The start of `number`, as far as it has been dialled.
    pub fn dialled(self, number: &str) -> &str {
        let keys = match self.stage {
            Stage::WakingModem => 0,
            Stage::Dialling => {
                (self.time.0 + KEY_PERIOD).saturating_sub(DIAL_TONE_LENGTH) / KEY_PERIOD
            }
            _ => return number,
        };
        number.get(..keys as usize).unwrap_or(number)
    }

    /// The modem's lamps that are on. With `calm` none flickers.
    pub fn lamps(self, calm: bool) -> &'static str {
        let is_sending = calm || (self.time.0 / LAMP_FLICKER_PERIOD).is_multiple_of(2);
        match self.stage {
            Stage::WaitingForRing => "AA TR MR",
            Stage::Answering => "AA OH TR MR",
            Stage::Dialling => "OH TR MR",
            Stage::Greeting if is_sending => "HS CD OH SD TR MR",
            Stage::Greeting => "HS CD OH RD TR MR",
            _ => "TR MR",
        }
    }
}
