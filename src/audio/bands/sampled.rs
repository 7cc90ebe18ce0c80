//! Plays scores on the UltraSound, with the computed samples.
//!
//! Each note takes whichever of the 14 voices has been quiet for longest, so the note before it
//! can die away in its own time. The card's ramps do the dying, with no further writes.
//!
//! A *ramp* moves a voice's volume by itself. A *layer* is the music or an effect, and each of its
//! *lines* plays one note at a time.

use retrace_hal::Pc;
use retrace_hal::cards::CardWrite;
use retrace_hal::cards::ultrasound::{Loudness, Pan, RampRate, Repeat, Speed, VOICES, VoiceWrite};
use retrace_hal::clock::Frames;

use super::band::{Band, Layer};
use crate::audio::instruments::samples::{CYCLE_POINTS, DRUM_RATE_HZ};
use crate::audio::instruments::{Drum, InstrumentId, SampleBank};
use crate::audio::score::{Action, Line, Note};
use crate::audio::units::{Decibels, Pitch};

/// What makes a score as loud here as on the FM chip, whose voices each have an eighth of full scale.
const MIX_LEVEL: Decibels = Decibels(-14.5);

#[derive(Clone, Copy, Default)]
struct Voice {
    /// The note whose key is down.
    held: Option<Held>,
    /// When what it last played will have died away, in seconds by the machine's clock.
    quiet_at: f32,
}

#[derive(Clone, Copy)]
struct Held {
    layer: Layer,
    line: Line,
    instrument: InstrumentId,
}

pub struct SampledBand {
    bank: &'static SampleBank,
    voices: [Voice; VOICES],
}

impl SampledBand {
    pub fn new() -> Self {
        Self { bank: SampleBank::get(), voices: [Voice::default(); VOICES] }
    }

    fn strike(&mut self, pc: &mut Pc, layer: Layer, line: Line, note: Note) {
        self.release(pc, layer, line);
        let timbre = &note.instrument.get().timbre;
        let sample = self.bank.instrument(note.instrument);
        let voice = self.quietest_voice();
        self.voices[voice].held = Some(Held { layer, line, instrument: note.instrument });
        write(pc, voice, VoiceWrite::Play(&sample.points, Repeat::From(sample.loop_start as u32)));
        write(pc, voice, VoiceWrite::Speed(speed(note.pitch)));
        write(pc, voice, VoiceWrite::Pan(note.pan));
        write(pc, voice, VoiceWrite::Volume(loudness(note.level + timbre.level)));
        write(
            pc,
            voice,
            VoiceWrite::Ramp(Loudness::SILENT, RampRate::nearest(timbre.fade_per_second.0)),
        );
    }

    fn release(&mut self, pc: &mut Pc, layer: Layer, line: Line) {
        let Some(voice) = self.voice_holding(layer, line) else { return };
        let Some(held) = self.voices[voice].held.take() else { return };
        let fall = held.instrument.get().timbre.release_per_second;
        write(pc, voice, VoiceWrite::Ramp(Loudness::SILENT, RampRate::nearest(fall.0)));
        // `INAUDIBLE` is negative, so this adds the time that the note takes to fall that far.
        self.voices[voice].quiet_at = seconds(pc.frames()) - Decibels::INAUDIBLE.0 / fall.0;
    }

    fn hit(&mut self, pc: &mut Pc, drum: Drum, level: Decibels) {
        let stroke = &drum.sound().stroke;
        let voice = self.quietest_voice();
        self.voices[voice].quiet_at = seconds(pc.frames()) + stroke.seconds;
        write(pc, voice, VoiceWrite::Play(self.bank.drum(drum), Repeat::Never));
        write(pc, voice, VoiceWrite::Speed(Speed::nearest(DRUM_RATE_HZ.into())));
        write(pc, voice, VoiceWrite::Pan(Pan(stroke.pan)));
        write(pc, voice, VoiceWrite::Volume(loudness(level + stroke.level)));
    }

    fn voice_holding(&self, layer: Layer, line: Line) -> Option<usize> {
        let is_it = |held: Held| held.layer == layer && held.line == line;
        self.voices.iter().position(|voice| voice.held.is_some_and(is_it))
    }

    /// The two layers hold ten notes at most, so there is always a voice that holds none.
    fn quietest_voice(&self) -> usize {
        let free = (0..VOICES).filter(|&voice| self.voices[voice].held.is_none());
        let by_quiet = |one: &usize, other: &usize| {
            self.voices[*one].quiet_at.total_cmp(&self.voices[*other].quiet_at)
        };
        free.min_by(by_quiet).unwrap_or(0)
    }
}

impl Band for SampledBand {
    fn play(&mut self, pc: &mut Pc, layer: Layer, action: Action) {
        match action {
            Action::Strike(line, note) => self.strike(pc, layer, line, note),
            Action::Bend(line, pitch) => {
                if let Some(voice) = self.voice_holding(layer, line) {
                    write(pc, voice, VoiceWrite::Speed(speed(pitch)));
                }
            }
            Action::Release(line) => self.release(pc, layer, line),
            Action::Hit(drum, level) => self.hit(pc, drum, level),
        }
    }
}

fn write(pc: &mut Pc, voice: usize, write: VoiceWrite) {
    pc.card.write(CardWrite::Voice(voice as u8, write));
}

/// The speed at which a sample, with its fixed number of points to a cycle, sounds at `pitch`.
fn speed(pitch: Pitch) -> Speed {
    Speed::nearest(pitch.hertz() * CYCLE_POINTS as f64)
}

fn loudness(level: Decibels) -> Loudness {
    Loudness::below_full(-(level + MIX_LEVEL).0)
}

fn seconds(frames: Frames) -> f32 {
    frames.duration().as_secs_f32()
}
