//! Three sound cards of the day, behind the `cards` feature.
//!
//! | Card | Has | Module |
//! |---|---|---|
//! | AdLib | Nine FM voices | [`ym3812`] |
//! | Sound Blaster | The same, and one channel of 8-bit samples | [`blaster`] |
//! | Gravis UltraSound | 14 sampled voices, in stereo | [`ultrasound`] |
//!
//! As with the speaker, a program makes timed writes, and the host turns them into samples. The
//! speaker's [volume](crate::speaker::Speaker::volume) is the whole machine's.
//!
//! ```
//! use retrace_hal::Pc;
//! use retrace_hal::cards::{Card, CardWrite};
//!
//! fn play_an_a(pc: &mut Pc) {
//!     pc.card.install(Some(Card::AdLib));
//!     // The first channel's carrier holds its note (23h) and has the fastest attack (63h).
//!     // A0h and B0h then press the key at 440 Hz. `ym3812` has a table of the registers.
//!     for (register, value) in [(0x23, 0x21), (0x63, 0xF0), (0xA0, 0x44), (0xB0, 0x32)] {
//!         pc.card.write(CardWrite::Fm { register, value });
//!     }
//! }
//! ```

pub mod blaster;
mod board;
mod resample;
mod slot;
mod synth;
pub mod ultrasound;
mod write;
pub mod ym3812;

pub use slot::Slot;
pub(crate) use synth::CardSynth;
pub(crate) use write::SlotEvent;
pub use write::{Card, CardWrite};
