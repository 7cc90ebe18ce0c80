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
//!     // The first channel's carrier holds its note (23h), has the fastest attack (63h), and
//!     // dies away once it is let go (83h). `ym3812` has a table of the registers.
//!     let instrument = [(0x23, 0x21), (0x63, 0xF0), (0x83, 0x08)];
//!     let press_at_440_hz = [(0xA0, 0x44), (0xB0, 0x32)];
//!     for (register, value) in instrument.into_iter().chain(press_at_440_hz) {
//!         pc.card.write(CardWrite::Fm { register, value });
//!     }
//! }
//!
//! fn let_go(pc: &mut Pc) {
//!     // The same pitch, without the key's bit (20h).
//!     pc.card.write(CardWrite::Fm { register: 0xB0, value: 0x12 });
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
