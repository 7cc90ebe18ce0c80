//! The instruments and drums that scores name. Each is defined twice in `music/instruments.txt`:
//! as a patch for the FM chip, and as a recipe from which a sample is computed.

mod model;
mod read;
pub mod samples;

use std::sync::LazyLock;

use model::Orchestra;
pub use model::{Drum, DrumSound, Instrument, Operator, Patch};

use super::notation::Cause;
use crate::files::excerpt;

static ORCHESTRA: LazyLock<Orchestra> = LazyLock::new(|| {
    read::orchestra(include_str!("../../../music/instruments.txt"))
        .unwrap_or_else(|error| panic!("music/instruments.txt, {error}"))
});

/// An instrument's place in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InstrumentId(usize);

impl InstrumentId {
    pub fn named(name: &str) -> Result<Self, Cause> {
        let names = || ORCHESTRA.instruments.iter().map(|instrument| instrument.name.as_str());
        names().position(|known| known == name).map(Self).ok_or_else(|| {
            format!(
                "{} is no instrument; there are {}",
                excerpt(name),
                names().collect::<Vec<_>>().join(", ")
            )
        })
    }

    pub fn get(self) -> &'static Instrument {
        &ORCHESTRA.instruments[self.0]
    }
}

impl Drum {
    pub fn sound(self) -> &'static DrumSound {
        &ORCHESTRA.drums[self as usize]
    }
}

/// The samples of every instrument and drum. Computing them takes a few milliseconds.
pub struct SampleBank {
    instruments: Vec<samples::Looped>,
    drums: Vec<Vec<i16>>,
}

impl SampleBank {
    /// The first call computes them.
    pub fn get() -> &'static Self {
        static BANK: LazyLock<SampleBank> = LazyLock::new(|| SampleBank {
            instruments: ORCHESTRA
                .instruments
                .iter()
                .map(|instrument| samples::tone(&instrument.timbre))
                .collect(),
            drums: ORCHESTRA.drums.iter().map(|drum| samples::stroke(&drum.stroke)).collect(),
        });
        &BANK
    }

    pub fn instrument(&self, id: InstrumentId) -> &samples::Looped {
        &self.instruments[id.0]
    }

    pub fn drum(&self, drum: Drum) -> &[i16] {
        &self.drums[drum as usize]
    }
}
