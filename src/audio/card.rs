//! Plays music and effects together on one sound card.

use retrace_hal::Pc;
use retrace_hal::cards::blaster::DspCommand;
use retrace_hal::cards::{Card, CardWrite};
use retrace_hal::clock::Frames;

use super::bands::{Band, FmBand, Layer, SampledBand};
use super::card_effects::EffectBook;
use super::conductor::Conductor;
use super::names::{Effect, Tempo};
use super::recording::{self, Recording};
use super::score::{Action, LINES, Line};
use super::sequencer::{Moment, Sequencer};
use super::units::Decibels;

/// Room for more actions than any frame has, so that playing allocates nothing.
const DUE_ROOM: usize = 128;
/// The level of the Sound Blaster's sampled channel at which one note is as loud as an FM voice.
const LEVEL_OF_ONE_NOTE: f32 = 68.0;

/// An action that falls in this frame.
struct Due {
    moment: Moment,
    /// Keeps actions of the same moment in their order.
    number: usize,
    layer: Layer,
    action: Action,
}

struct PlayingEffect {
    effect: Effect,
    sequencer: Sequencer,
    /// The card plays a recording, and the sequencer only tells when that is over.
    is_recorded: bool,
}

/// Merges the music's actions with an effect's, and gives them to the `band` that writes to the
/// card.
pub struct CardDriver {
    band: Box<dyn Band>,
    book: &'static EffectBook,
    playing: Option<PlayingEffect>,
    due: Vec<Due>,
}

impl CardDriver {
    /// Puts `card` in the machine.
    pub fn install(card: Card, pc: &mut Pc) -> Self {
        pc.card.install(Some(card));
        let band: Box<dyn Band> = match card {
            Card::UltraSound => Box::new(SampledBand::new()),
            _ => Box::new(FmBand::new(pc)),
        };
        Self { band, book: EffectBook::of(card), playing: None, due: Vec::with_capacity(DUE_ROOM) }
    }

    /// Starts `effect`, unless a more important one is still playing.
    pub fn play(&mut self, effect: Effect, level: Decibels, pc: &mut Pc) {
        let Some(entry) = self.book.find(effect) else { return };
        if self
            .playing
            .as_ref()
            .is_some_and(|playing| playing.effect.priority() > effect.priority())
        {
            return;
        }
        self.stop_effect(pc);
        if let Some(recording) = &entry.recording {
            play_recording(recording, level, pc);
        }
        let sequencer = Sequencer::new(entry.score.clone());
        self.playing =
            Some(PlayingEffect { effect, sequencer, is_recorded: entry.recording.is_some() });
    }

    pub fn stop_effect(&mut self, pc: &mut Pc) {
        match self.playing.take() {
            Some(playing) if playing.is_recorded => pc.card.write(CardWrite::Dsp(DspCommand::Stop)),
            Some(_) => {
                for line in 0..LINES {
                    self.band.play(pc, Layer::Effect, Action::Release(Line(line)));
                }
            }
            None => {}
        }
    }

    /// Runs one frame of the music and of any effect, each at its own level.
    pub fn advance(
        &mut self,
        conductor: &mut Conductor,
        music: Decibels,
        effects: Decibels,
        pc: &mut Pc,
    ) {
        let due = &mut self.due;
        let mut add =
            |moment, layer, action| due.push(Due { moment, number: due.len(), layer, action });
        conductor.advance(|moment, action| add(moment, Layer::Music, action.at_level(music)));
        if let Some(playing) = &mut self.playing {
            let end =
                playing.sequencer.advance(Moment::START, Tempo::AS_WRITTEN, |moment, action| {
                    if !playing.is_recorded {
                        add(moment, Layer::Effect, action.at_level(effects));
                    }
                });
            // The effect has ended in this frame.
            if end.is_some() {
                self.playing = None;
            }
        }

        // The card's writes must be in order of time. A stable sort could allocate.
        self.due.sort_unstable_by(|one, other| {
            one.moment.0.total_cmp(&other.moment.0).then(one.number.cmp(&other.number))
        });
        for due in self.due.drain(..) {
            if due.action.can_be_heard() {
                // A moment is a share of the frame, from 0 to 1.
                pc.card.wait_until(Frames(1).duration().mul_f64(due.moment.0.max(0.0)));
                self.band.play(pc, due.layer, due.action);
            }
        }
    }
}

fn play_recording(recording: &'static Recording, level: Decibels, pc: &mut Pc) {
    // The cast stops at the channel's highest level.
    let level = (recording.peak * level.gain() * LEVEL_OF_ONE_NOTE).round() as u8;
    pc.card.write(CardWrite::Dsp(DspCommand::SetTimeConstant(recording::TIME_CONSTANT)));
    pc.card.write(CardWrite::Dsp(DspCommand::SetLevel(level)));
    pc.card.write(CardWrite::Dsp(DspCommand::PlayOnce(&recording.block)));
}
