//! Carries out requests for sound on whichever device has been chosen.
//!
//! The *conductor* plays scores. The *repertoire* says whether all sounds may be played, or only
//! those of the first release, which keeps a script's recording as it was.

use std::sync::Arc;

use retrace_hal::Pc;
use retrace_hal::cards::Card;
use retrace_hal::speaker::Volume;

use super::bands::{Band, Layer, MelodyBand};
use super::card::CardDriver;
use super::conductor::{Conductor, Sequel};
use super::library::Music;
use super::names::{BlockEffect, Effect, Repertoire};
use super::request::Request;
use super::speaker::{SpeakerTunes, TEST_TONE};
use super::units::Decibels;
use crate::settings::{SoundDevice, SoundSettings};

/// Music lies this far under the effects.
const MUSIC_LEVEL: Decibels = Decibels(-3.0);
/// A square wave is loud all the time, so the speaker needs this to match the cards.
const MELODY_LEVEL: Decibels = Decibels(-2.5);

pub struct Player {
    pub repertoire: Repertoire,
    pub conductor: Conductor,
    settings: SoundSettings,
    tunes: SpeakerTunes,
    melody: MelodyBand,
    /// `None` while the speaker is the device.
    card: Option<CardDriver>,
}

impl Player {
    pub fn new() -> Self {
        Self {
            repertoire: Repertoire::Full,
            conductor: Conductor::new(),
            settings: SoundSettings::default(),
            tunes: SpeakerTunes::new(),
            melody: MelodyBand::default(),
            card: None,
        }
    }

    /// Takes this frame's settings. The music goes on through a change of device, from its next notes.
    pub fn follow(&mut self, settings: SoundSettings, pc: &mut Pc) {
        if settings.device != self.settings.device {
            pc.speaker.stop();
            self.melody = MelodyBand::default();
            self.card = card_of(settings.device).map(|card| CardDriver::install(card, pc));
            if self.card.is_none() {
                pc.card.install(None);
            }
        }
        self.settings = settings;
        self.conductor.is_muted = settings.music == Volume::MUTE;
    }

    pub fn carry_out(&mut self, request: Request, pc: &mut Pc) {
        match request {
            // On the speaker a silent effect would leave a gap in the melody. And beside a card the
            // speaker has the main volume, so an author's tune would not be silent at all.
            Request::Play(_) | Request::PlayAuthored(..)
                if self.settings.effects == Volume::MUTE => {}
            Request::Play(effect) => self.play(effect, pc),
            Request::PlayAuthored(tune, occasion) => pc.speaker.play(&tune, occasion.priority()),
            Request::StopEffect => self.stop_effect(pc),
            Request::StartMusic(music) => self.start(music, Sequel::Itself, pc),
            Request::StartInTurn(pieces, place) => {
                let sequel = match self.repertoire {
                    Repertoire::Full => Sequel::InTurn(pieces, place + 1),
                    Repertoire::Released => Sequel::Itself,
                };
                self.start(pieces[place], sequel, pc);
            }
            Request::Resume(score) if self.repertoire == Repertoire::Full => {
                self.conductor.resume(score)
            }
            Request::Resume(_) => {}
            Request::Audition(music) => {
                self.conductor.start(Arc::clone(music.score()), Sequel::Itself)
            }
            Request::PlayOnce(score) => self.conductor.start(score, Sequel::Silence),
            Request::SetTempo(tempo) => {
                self.conductor.tempo = tempo;
                pc.speaker.set_music_tempo(tempo.0);
            }
            Request::HoldTestTone => pc.speaker.tone(TEST_TONE),
            Request::StopMusic => {
                self.conductor.stop();
                pc.speaker.stop_music();
            }
            Request::Stop => {
                self.stop_effect(pc);
                self.conductor.stop();
                pc.speaker.stop();
            }
        }
    }

    /// Runs one frame at the main `volume`.
    pub fn advance(&mut self, volume: Volume, pc: &mut Pc) {
        let effects = Decibels::of(self.settings.effects);
        let music = Decibels::of(self.settings.music) + MUSIC_LEVEL + self.conductor.fade();
        if let Some(card) = &mut self.card {
            pc.speaker.volume = volume;
            card.advance(&mut self.conductor, music, effects, pc);
            return;
        }
        self.conductor.advance(|_, action| self.melody.play(pc, Layer::Music, action));
        self.melody.finish_frame(pc);
        // The speaker has one voice, so the volume is that of whatever has it.
        let level = if pc.speaker.is_playing() || !self.conductor.is_playing() {
            effects
        } else {
            music + MELODY_LEVEL
        };
        pc.speaker.volume = level.applied_to(volume);
    }

    fn play(&mut self, effect: Effect, pc: &mut Pc) {
        // The first release had no sound for a record. The other newer effects need no such check,
        // since they belong to features that a script must ask for.
        let is_record = matches!(effect, Effect::Blocks(_, BlockEffect::Record));
        if is_record && self.repertoire == Repertoire::Released {
            return;
        }
        if let Some(card) = &mut self.card {
            card.play(effect, Decibels::of(self.settings.effects), pc);
        } else if let Some(tune) = self.tunes.effect(effect) {
            pc.speaker.play(tune, effect.priority());
        }
    }

    fn stop_effect(&mut self, pc: &mut Pc) {
        pc.speaker.stop_effect();
        if let Some(card) = &mut self.card {
            card.stop_effect(pc);
        }
    }

    /// With the first release's repertoire, a newer piece is not played, and the speaker plays that
    /// release's own tune.
    fn start(&mut self, music: Music, sequel: Sequel, pc: &mut Pc) {
        if self.repertoire == Repertoire::Released {
            let Some(tune) = self.tunes.released_music(music) else { return };
            if self.card.is_none() {
                return pc.speaker.start_music(tune);
            }
        }
        self.conductor.start(Arc::clone(music.score()), sequel);
    }
}

fn card_of(device: SoundDevice) -> Option<Card> {
    match device {
        SoundDevice::Speaker => None,
        SoundDevice::AdLib => Some(Card::AdLib),
        SoundDevice::Blaster => Some(Card::SoundBlaster),
        SoundDevice::UltraSound => Some(Card::UltraSound),
    }
}
