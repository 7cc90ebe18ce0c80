//! Where each model of joystick has its centre and its ends.

use retrace_hal::joystick::{Count, Model};
use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

use super::{DataStore, require};

/// A calibrated axis runs this far to each side.
pub const FULL_TRAVEL: i32 = 127;
const FILE: &str = "JOYSTICK.CFG";
/// Less than a sixth of an ideal stick's throw is taken for an axis that did not move.
const LEAST_THROW: i32 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AxisRange {
    /// The count at the left or the top.
    pub low: Count,
    pub centre: Count,
    pub high: Count,
}

impl AxisRange {
    fn throw(self, to: Count) -> i32 {
        i32::from(to.0) - i32::from(self.centre.0)
    }

    pub fn low_moved(self) -> bool {
        self.throw(self.low).abs() >= LEAST_THROW
    }

    /// Both ends are well clear of the centre, on opposite sides. An axis may be wired backwards.
    pub fn is_sound(self) -> bool {
        let (low, high) = (self.throw(self.low), self.throw(self.high));
        self.low_moved() && high.abs() >= LEAST_THROW && low.signum() != high.signum()
    }

    /// Each side is scaled by itself, so a lopsided stick acts alike in both directions.
    fn position(self, count: Count) -> i32 {
        let offset = self.throw(count);
        let (end, sign) = if offset.signum() == self.throw(self.high).signum() {
            (self.high, 1)
        } else {
            (self.low, -1)
        };
        let throw = self.throw(end).abs();
        sign * ((offset.abs() * FULL_TRAVEL + throw / 2) / throw).min(FULL_TRAVEL)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calibration(pub [AxisRange; 2]);

impl Calibration {
    /// Right for any modern gamepad.
    pub const IDEAL: Self =
        Self([AxisRange { low: Count::MIN, centre: Count::CENTRE, high: Count::MAX }; 2]);

    pub fn position(self, counts: [Count; 2]) -> [i32; 2] {
        [0, 1].map(|axis| self.0[axis].position(counts[axis]))
    }
}

#[derive(Default)]
pub struct Calibrations(StoredCalibrations);

impl Calibrations {
    pub fn load(store: &DataStore) -> Self {
        Self(store.load(FILE).unwrap_or_default())
    }

    pub fn of(&self, model: &Model) -> Option<Calibration> {
        self.0
            .0
            .iter()
            .find(|(id, _)| *id == model.id)
            .map(|(_, axes)| Calibration(axes.map(to_range)))
    }

    pub fn keep(&mut self, store: &DataStore, model: &Model, calibration: Calibration) {
        store.update(FILE, |stored: Option<StoredCalibrations>| {
            self.0 = stored.unwrap_or_default();
            self.0.0.retain(|(id, _)| *id != model.id);
            self.0.0.push((
                model.id,
                calibration.0.map(|range| [range.low.0, range.centre.0, range.high.0]),
            ));
            self.0.clone()
        });
    }
}

/// For each model, both axes' low, centre and high counts.
#[derive(Clone, Default, Serialize, Deserialize)]
struct StoredCalibrations(Vec<([u8; 16], [[u16; 3]; 2])>);

fn to_range([low, centre, high]: [u16; 3]) -> AxisRange {
    AxisRange { low: Count(low), centre: Count(centre), high: Count(high) }
}

impl Stored for StoredCalibrations {
    const KIND: Kind = Kind(*b"JOYSTICK");
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 64 << 10;

    fn validate(&self) -> Result<(), String> {
        require(
            self.0.iter().flat_map(|(_, axes)| axes).all(|&axis| to_range(axis).is_sound()),
            "an axis's range",
        )
    }
}
