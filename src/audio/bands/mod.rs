//! Bands: each turns a score's actions into writes to one kind of device.

mod band;
mod fm;
mod melody;
mod sampled;

pub use band::{Band, Layer};
pub use fm::FmBand;
pub use melody::MelodyBand;
pub use sampled::SampledBand;
