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
//! use retrace_hal::cards::ym3812::Frequency;
//! use retrace_hal::cards::{Card, CardWrite};
//!
//! const CHANNEL: u8 = 0;
//!
//! fn play(pc: &mut Pc, hertz: f64) -> Frequency {
//!     pc.card.install(Some(Card::AdLib));
//!     // The first channel's carrier holds its note (23h), has the fastest attack (63h), and
//!     // dies away once it is let go (83h). `ym3812` has a table of the registers.
//!     for (register, value) in [(0x23, 0x21), (0x63, 0xF0), (0x83, 0x08)] {
//!         pc.card.write(CardWrite::Fm { register, value });
//!     }
//!     let note = Frequency::nearest(hertz);
//!     for write in note.press(CHANNEL) {
//!         pc.card.write(write);
//!     }
//!     note
//! }
//!
//! fn let_go(pc: &mut Pc, note: Frequency) {
//!     pc.card.write(note.release(CHANNEL));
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
