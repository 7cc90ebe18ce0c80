//! Plays scores on the FM chip of an AdLib or a Sound Blaster, in rhythm mode.
//!
//! Rhythm mode makes drums of three of the nine channels, which leaves six for notes. A score's
//! *lines* each play one note at a time. The music's take channels from the first, and an effect's
//! from the last. So an effect of one line never disturbs the music, and a richer one borrows from
//! its last voices for as long as each note lasts.
//!
//! A *patch* is an instrument's settings. `retrace_hal::cards::ym3812` explains the registers.

use retrace_hal::Pc;
use retrace_hal::cards::CardWrite;
use retrace_hal::cards::ym3812::{CARRIER_DISTANCE, Frequency, MODULATOR_OFFSETS, register};

use super::band::{Band, Layer};
use crate::audio::instruments::{Drum, InstrumentId, Operator, Patch};
use crate::audio::score::{Action, Line, Note};
use crate::audio::units::{Decibels, Pitch};

const NOTE_CHANNELS: usize = 6;
const KICK_CHANNEL: usize = 6;
const SNARE_CHANNEL: usize = 7;
const TOM_CHANNEL: usize = 8;

// Bits of the registers 01h and BDh, and then three of 20h.
const ALLOW_WAVEFORMS: u8 = 0x20;
const RHYTHM_MODE: u8 = 0x20;
const TREMOLO: u8 = 0x80;
const VIBRATO: u8 = 0x40;
const HOLD: u8 = 0x20;
const NIBBLE_BITS: u8 = 4;
const DECIBELS_PER_LEVEL_STEP: f32 = 0.75;
const QUIETEST_LEVEL: f32 = 63.0;

#[derive(Clone, Copy, Default)]
struct Channel {
    instrument: Option<InstrumentId>,
    /// Whose note it is holding.
    owner: Option<Layer>,
    /// The pitch must stay as a note dies away.
    frequency: Frequency,
}

pub struct FmBand {
    channels: [Channel; NOTE_CHANNELS],
    /// The drums' keys stay down, so that each rings on until it is hit again.
    drum_keys: u8,
}

impl FmBand {
    /// Sets up a chip that has just been switched on.
    pub fn new(pc: &mut Pc) -> Self {
        write(pc, register::TEST, ALLOW_WAVEFORMS);
        write(pc, register::RHYTHM, RHYTHM_MODE);
        load_patch(pc, KICK_CHANNEL, &Drum::Kick.sound().patch);
        for drum in Drum::ALL {
            let sound = drum.sound();
            let seat = seat(drum);
            load_operator(pc, seat.operator, &sound.patch.carrier);
            if let Some(pitch) = sound.pitch {
                for write in Frequency::nearest(pitch.hertz()).tune(seat.channel as u8) {
                    pc.card.write(write);
                }
            }
        }
        Self { channels: [Channel::default(); NOTE_CHANNELS], drum_keys: 0 }
    }

    fn strike(&mut self, pc: &mut Pc, number: usize, layer: Layer, note: Note) {
        if layer == Layer::Music && self.channels[number].owner == Some(Layer::Effect) {
            return;
        }
        self.release(pc, number);
        let channel = &mut self.channels[number];
        let patch = &note.instrument.get().patch;
        if channel.instrument != Some(note.instrument) {
            channel.instrument = Some(note.instrument);
            load_patch(pc, number, patch);
        }
        set_level(pc, carrier_of(number), &patch.carrier, note.level);
        channel.owner = Some(layer);
        self.bend(pc, number, note.pitch);
    }

    /// Sets the pitch, with the key down.
    fn bend(&mut self, pc: &mut Pc, number: usize, pitch: Pitch) {
        let frequency = Frequency::nearest(pitch.hertz());
        self.channels[number].frequency = frequency;
        for write in frequency.press(number as u8) {
            pc.card.write(write);
        }
    }

    fn release(&mut self, pc: &mut Pc, number: usize) {
        let channel = &mut self.channels[number];
        if channel.owner.take().is_some() {
            pc.card.write(channel.frequency.release(number as u8));
        }
    }

    fn hit(&mut self, pc: &mut Pc, drum: Drum, level: Decibels) {
        let seat = seat(drum);
        // A drum sounds anew only if its key comes up first.
        write(pc, register::RHYTHM, RHYTHM_MODE | (self.drum_keys & !seat.key));
        set_level(pc, seat.operator, &drum.sound().patch.carrier, level);
        self.drum_keys |= seat.key;
        write(pc, register::RHYTHM, RHYTHM_MODE | self.drum_keys);
    }
}

impl Band for FmBand {
    fn play(&mut self, pc: &mut Pc, layer: Layer, action: Action) {
        let channel_of = |Line(line): Line| match layer {
            Layer::Music => line,
            Layer::Effect => NOTE_CHANNELS - 1 - line,
        };
        let is_ours = |line: Line| self.channels[channel_of(line)].owner == Some(layer);
        match action {
            Action::Strike(line, note) => self.strike(pc, channel_of(line), layer, note),
            Action::Bend(line, pitch) if is_ours(line) => self.bend(pc, channel_of(line), pitch),
            Action::Release(line) if is_ours(line) => self.release(pc, channel_of(line)),
            Action::Bend(..) | Action::Release(_) => {}
            Action::Hit(drum, level) => self.hit(pc, drum, level),
        }
    }
}

/// Where a drum is in the chip.
struct Seat {
    channel: usize,
    /// The offset of the operator that is heard.
    operator: u8,
    /// Its bit of register BDh.
    key: u8,
}

fn seat(drum: Drum) -> Seat {
    let modulator = |channel, key| Seat { channel, operator: MODULATOR_OFFSETS[channel], key };
    let carrier = |channel, key| Seat { channel, operator: carrier_of(channel), key };
    match drum {
        Drum::Kick => carrier(KICK_CHANNEL, 0x10),
        Drum::Snare => carrier(SNARE_CHANNEL, 0x08),
        Drum::Tom => modulator(TOM_CHANNEL, 0x04),
        Drum::Cymbal => carrier(TOM_CHANNEL, 0x02),
        Drum::Hat => modulator(SNARE_CHANNEL, 0x01),
    }
}

fn carrier_of(channel: usize) -> u8 {
    MODULATOR_OFFSETS[channel] + CARRIER_DISTANCE
}

fn write(pc: &mut Pc, register: u8, value: u8) {
    pc.card.write(CardWrite::Fm { register, value });
}

/// Loads all but the carrier's level, which each note sets.
fn load_patch(pc: &mut Pc, channel: usize, patch: &Patch) {
    load_operator(pc, MODULATOR_OFFSETS[channel], &patch.modulator);
    set_level(pc, MODULATOR_OFFSETS[channel], &patch.modulator, Decibels(0.0));
    load_operator(pc, carrier_of(channel), &patch.carrier);
    // The lowest bit, which would make the channel additive, stays clear.
    write(pc, register::CONNECTION + channel as u8, patch.feedback << 1);
}

fn load_operator(pc: &mut Pc, offset: u8, operator: &Operator) {
    let mut character = operator.ratio;
    for (is_on, bit) in
        [(operator.tremolo, TREMOLO), (operator.vibrato, VIBRATO), (operator.holds, HOLD)]
    {
        if is_on {
            character |= bit;
        }
    }
    write(pc, register::CHARACTER + offset, character);
    write(pc, register::ATTACK_DECAY + offset, operator.attack << NIBBLE_BITS | operator.decay);
    write(
        pc,
        register::SUSTAIN_RELEASE + offset,
        operator.sustain << NIBBLE_BITS | operator.release,
    );
    write(pc, register::WAVEFORM + offset, operator.wave);
}

fn set_level(pc: &mut Pc, offset: u8, operator: &Operator, change: Decibels) {
    // The register counts steps below the loudest, so a louder note has fewer.
    let steps = f32::from(operator.level) - change.0 / DECIBELS_PER_LEVEL_STEP;
    write(pc, register::LEVEL + offset, steps.round().clamp(0.0, QUIETEST_LEVEL) as u8);
}
