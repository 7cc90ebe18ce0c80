//! The effects that are composed for each sound card. They are the sections of three scores in
//! `music/effects/`, each named for its effect.

use std::sync::{Arc, LazyLock};

use retrace_hal::cards::Card;

use super::names::Effect;
use super::recording::{Recording, record};
use super::score::{Score, read_sheet};
use super::speaker_tunes;

pub struct CardEffect {
    effect: Effect,
    pub score: Arc<Score>,
    /// The Sound Blaster plays this in place of the score.
    pub recording: Option<Recording>,
}

/// One card's effects.
pub struct EffectBook(Vec<CardEffect>);

impl EffectBook {
    /// The first call for each card reads its score.
    pub fn of(card: Card) -> &'static Self {
        static ADLIB: LazyLock<EffectBook> =
            LazyLock::new(|| EffectBook::read(include_str!("../../music/effects/adlib.txt")));
        static BLASTER: LazyLock<EffectBook> = LazyLock::new(|| {
            EffectBook::read(include_str!("../../music/effects/blaster.txt")).recorded()
        });
        static ULTRASOUND: LazyLock<EffectBook> =
            LazyLock::new(|| EffectBook::read(include_str!("../../music/effects/ultrasound.txt")));
        match card {
            Card::SoundBlaster => &BLASTER,
            Card::UltraSound => &ULTRASOUND,
            _ => &ADLIB,
        }
    }

    pub fn find(&self, effect: Effect) -> Option<&CardEffect> {
        self.0.iter().find(|entry| entry.effect == effect)
    }

    /// A card must have every effect that the speaker has.
    fn read(source: &str) -> Self {
        let sheet = read_sheet(source).unwrap_or_else(|error| panic!("a card's effects, {error}"));
        let entry = |effect: Effect| {
            let score = sheet.excerpt(&effect.name()).expect("a test plays every card's effects");
            CardEffect { effect, score: Arc::new(score), recording: None }
        };
        Self(speaker_tunes::effects().map(|(effect, _)| entry(effect)).collect())
    }

    /// Mixes each effect's score into samples, for the Sound Blaster.
    fn recorded(mut self) -> Self {
        for entry in &mut self.0 {
            entry.recording = Some(record(&entry.score));
        }
        self
    }
}
