//! Turns a short score into a block of 8-bit samples, for the Sound Blaster's effects.
//!
//! The card has one sampled channel, so the notes are mixed here, as games of the day mixed them.

use retrace_hal::cards::blaster::{SILENCE, TimeConstant};

use super::instruments::SampleBank;
use super::instruments::samples::{CYCLE_POINTS, Looped};
use super::score::{Action, Event, Line, Note, Score};
use super::units::{Decibels, Ticks};

/// The card's setting for 1,000,000 / (256 - 211) = 22,222 samples a second.
pub const TIME_CONSTANT: TimeConstant = TimeConstant(211);
/// Room after the score's end for its last notes to die away.
const TAIL_SECONDS: f64 = 0.5;
/// The size of the largest 16-bit point of an instrument's sample.
const FULL_SCALE: f32 = 32_768.0;
/// The furthest that an 8-bit sample can go above silence.
const LARGEST_SWING: f32 = 127.0;

/// A block that uses all eight bits, and the level that it should be played at.
pub struct Recording {
    pub block: Vec<u8>,
    /// The peak of the mix, of which one plain note is 1.
    pub peak: f32,
}

pub fn record(score: &Score) -> Recording {
    let samples_per_tick = TIME_CONSTANT.hertz() / score.ticks_per_second();
    let index_of = |at: Ticks| (f64::from(at.0) * samples_per_tick) as usize;
    let mut mix =
        vec![0.0; index_of(score.length) + (TAIL_SECONDS * TIME_CONSTANT.hertz()) as usize];
    for (number, event) in score.events.iter().enumerate() {
        let start = index_of(event.at);
        match event.action {
            Action::Strike(line, note) => {
                let changes = changes_to(line, &score.events[number + 1..]);
                add_note(
                    &mut mix[start..],
                    note,
                    changes.map(|event| (index_of(event.at) - start, event.action)),
                );
            }
            // The drums' rate is within 1% of the card's, which no ear can tell in a drum.
            Action::Hit(drum, level) => {
                let gain = (level + drum.sound().stroke.level).gain() / FULL_SCALE;
                for (sum, &point) in mix[start..].iter_mut().zip(SampleBank::get().drum(drum)) {
                    *sum += f32::from(point) * gain;
                }
            }
            Action::Bend(..) | Action::Release(_) => {}
        }
    }
    quantise(&mix)
}

/// The bends and releases of one line.
fn changes_to(line: Line, events: &[Event]) -> impl Iterator<Item = &Event> {
    events.iter().filter(move |event| match event.action {
        Action::Bend(own, _) | Action::Release(own) => own == line,
        Action::Strike(..) | Action::Hit(..) => false,
    })
}

/// Adds a note from the start of `mix`. Each of its `changes` comes with the sample that it acts at.
fn add_note(mix: &mut [f32], note: Note, changes: impl Iterator<Item = (usize, Action)>) {
    let rate_hz = TIME_CONSTANT.hertz();
    // How many of the instrument's points to move on, and what to multiply the gain by, per sample.
    let step_for = |hertz: f64| hertz * CYCLE_POINTS as f64 / rate_hz;
    let falling_by = |per_second: Decibels| Decibels(-per_second.0 / rate_hz as f32).gain();
    let timbre = &note.instrument.get().timbre;
    let mut voice = Voice {
        sample: SampleBank::get().instrument(note.instrument),
        position: 0.0,
        step: step_for(note.pitch.hertz()),
        gain: (note.level + timbre.level).gain(),
        fall: falling_by(timbre.fade_per_second),
    };
    let mut done = 0;
    for (at, change) in changes {
        let until = at.min(mix.len());
        voice.add_to(&mut mix[done..until]);
        done = until;
        let Action::Bend(_, pitch) = change else {
            voice.fall = falling_by(timbre.release_per_second);
            break;
        };
        voice.step = step_for(pitch.hertz());
    }
    voice.add_to(&mut mix[done..]);
}

/// A note that is sounding.
struct Voice {
    sample: &'static Looped,
    /// Among the sample's points.
    position: f64,
    step: f64,
    gain: f32,
    fall: f32,
}

impl Voice {
    /// Plays on to the end of `mix`, or until it cannot be heard.
    fn add_to(&mut self, mix: &mut [f32]) {
        let faintest = Decibels::INAUDIBLE.gain();
        let loop_end = (self.sample.loop_start + CYCLE_POINTS) as f64;
        for sum in mix {
            if self.gain < faintest {
                return;
            }
            // A float becomes a `u32` in fewer instructions than it becomes a `usize`.
            let point = self.sample.points[self.position as u32 as usize];
            *sum += f32::from(point) / FULL_SCALE * self.gain;
            self.gain *= self.fall;
            self.position += self.step;
            // The sample's last cycle is repeated.
            while self.position >= loop_end {
                self.position -= CYCLE_POINTS as f64;
            }
        }
    }
}

/// Scales the mix to fill eight bits, and drops the silence at its end.
fn quantise(mix: &[f32]) -> Recording {
    // Most of a short effect's mix is the room for its tail, which nothing has touched.
    let touched = mix.iter().rposition(|&sum| sum != 0.0).map_or(0, |last| last + 1);
    let mix = &mix[..touched];
    let peak = mix.iter().fold(f32::EPSILON, |peak, sum| sum.abs().max(peak));
    let scale = LARGEST_SWING / peak;
    // The cast rounds down, so adding a half rounds to the nearest.
    let mut block: Vec<u8> =
        mix.iter().map(|sum| (f32::from(SILENCE) + sum * scale + 0.5) as u8).collect();
    let length = block.iter().rposition(|&sample| sample != SILENCE).map_or(0, |last| last + 1);
    block.truncate(length);
    Recording { block, peak }
}
