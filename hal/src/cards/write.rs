//! What a program can say to a sound card.

use super::blaster::DspCommand;
use super::ultrasound::VoiceWrite;

/// A model of sound card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Card {
    /// Takes [`CardWrite::Fm`].
    AdLib,
    /// Takes [`CardWrite::Fm`] and [`CardWrite::Dsp`].
    SoundBlaster,
    /// Takes [`CardWrite::Voice`].
    UltraSound,
}

/// A write to a card's ports. One for a chip that the card lacks is lost, as on a real bus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CardWrite {
    /// To the [YM3812](super::ym3812), through ports 388h and 389h.
    Fm {
        /// The register's number.
        register: u8,
        /// Its new contents.
        value: u8,
    },
    /// To the Sound Blaster's digital sound processor.
    Dsp(DspCommand),
    /// To one of the UltraSound's voices, numbered from 0.
    Voice(u8, VoiceWrite),
}

/// A change to the slot, which the host's synthesiser carries out.
#[derive(Clone, Copy, Debug)]
pub enum SlotEvent {
    /// The card that was there fades out, and this one is switched on.
    Install(Option<Card>),
    Write(CardWrite),
}
