//! Where each model of joystick has its centre and its ends.
//!
//! A *count* is an axis's raw reading, from 24 to 1,124 on an ideal stick. A *throw* is a count's
//! distance from the centre.

use retrace_hal::joystick::{Count, Model};
use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

use super::store::DataStore;
use super::validation::require;

/// A calibrated axis runs this far to each side.
pub const FULL_TRAVEL: i32 = 127;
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
    /// How far `count` is from the centre, with its sign.
    fn throw(self, count: Count) -> i32 {
        i32::from(count.0) - i32::from(self.centre.0)
    }

    /// The low end is well clear of the centre.
    pub fn low_moved(self) -> bool {
        self.throw(self.low).abs() >= LEAST_THROW
    }

    /// Whether the range can be used: both ends are well clear of the centre, on opposite sides. An
    /// axis may be wired backwards.
    pub fn is_sound(self) -> bool {
        let low = self.throw(self.low);
        let high = self.throw(self.high);
        self.low_moved() && high.abs() >= LEAST_THROW && low.signum() != high.signum()
    }

    /// Each side is scaled by itself, so a lopsided stick acts alike in both directions.
    fn position(self, count: Count) -> i32 {
        let offset = self.throw(count);
        let travel_towards = |end: Count| {
            let throw = self.throw(end).abs();
            // The offset as a share of this side's throw, scaled to `FULL_TRAVEL` and rounded.
            let rounded = (offset.abs() * FULL_TRAVEL + throw / 2) / throw;
            rounded.min(FULL_TRAVEL)
        };
        if offset.signum() == self.throw(self.high).signum() {
            travel_towards(self.high)
        } else {
            -travel_towards(self.low)
        }
    }
}

/// The horizontal axis and the vertical one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calibration(pub [AxisRange; 2]);

impl Calibration {
    /// Right for any modern gamepad.
    pub const IDEAL: Self =
        Self([AxisRange { low: Count::MIN, centre: Count::CENTRE, high: Count::MAX }; 2]);

    /// Where the stick is, up to [`FULL_TRAVEL`] each way, right and down positive.
    pub fn position(self, counts: [Count; 2]) -> [i32; 2] {
        [0, 1].map(|axis| self.0[axis].position(counts[axis]))
    }
}

/// The calibrations of all models.
#[derive(Default)]
pub struct Calibrations(StoredCalibrations);

impl Calibrations {
    pub const FILE: &str = "JOYSTICK.CFG";

    pub fn load(store: &DataStore) -> Self {
        Self(store.load(Self::FILE).unwrap_or_default())
    }

    /// The model's own calibration, or else one that an earlier release kept under another id.
    pub fn of(&self, model: &Model) -> Option<Calibration> {
        self.0.find(model.id).or_else(|| self.0.find(model.former_id?))
    }

    /// Stores one model's calibration, beside any that another copy of Retrace has just stored.
    pub fn keep(&mut self, store: &DataStore, model: &Model, calibration: Calibration) {
        store.update(Self::FILE, |stored: Option<StoredCalibrations>| {
            self.0 = stored.unwrap_or_default();
            self.0.replace(model.id, calibration);
            self.0.clone()
        });
    }

    /// The file `ours`, with the models that only `theirs` has. `None` if either cannot be read, or
    /// they disagree about a model.
    pub fn merge(ours: &[u8], theirs: &[u8]) -> Option<Vec<u8>> {
        let mut merged: StoredCalibrations = retrace_saves::decode(ours).ok()?;
        let theirs: StoredCalibrations = retrace_saves::decode(theirs).ok()?;
        for (id, axes) in theirs.0 {
            match merged.find(id) {
                None => merged.0.push((id, axes)),
                Some(known) if known == Calibration(axes.map(to_range)) => {}
                Some(_) => return None,
            }
        }
        retrace_saves::encode(&merged).ok()
    }
}

/// An axis's low, centre and high counts.
type StoredRange = [u16; 3];

/// For each model, its id and both of its axes.
#[derive(Clone, Default, Serialize, Deserialize)]
struct StoredCalibrations(Vec<([u8; 16], [StoredRange; 2])>);

impl StoredCalibrations {
    fn find(&self, id: [u8; 16]) -> Option<Calibration> {
        let (_, axes) = self.0.iter().find(|(its_id, _)| *its_id == id)?;
        Some(Calibration(axes.map(to_range)))
    }

    fn replace(&mut self, id: [u8; 16], calibration: Calibration) {
        self.0.retain(|(its_id, _)| *its_id != id);
        let axes = calibration.0.map(|range| [range.low.0, range.centre.0, range.high.0]);
        self.0.push((id, axes));
    }
}

fn to_range([low, centre, high]: StoredRange) -> AxisRange {
    AxisRange { low: Count(low), centre: Count(centre), high: Count(high) }
}

impl Stored for StoredCalibrations {
    const KIND: Kind = Kind(*b"JOYSTICK");
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 64 << 10;

    fn validate(&self) -> Result<(), String> {
        let mut axes = self.0.iter().flat_map(|(_, axes)| axes);
        require(axes.all(|&axis| to_range(axis).is_sound()), "an axis's range")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_calibration_under_a_former_id_serves_until_the_model_has_its_own() {
        let short = AxisRange { low: Count(300), centre: Count(500), high: Count(700) };
        let old = Calibration([short; 2]);
        let store = DataStore::in_memory();
        let mut calibrations = Calibrations::default();
        calibrations.keep(&store, &Model::new([0; 16], "Pad"), old);

        let mut renamed = Model::new([1; 16], "Pad");
        renamed.former_id = Some([0; 16]);
        assert_eq!(calibrations.of(&renamed), Some(old));
        calibrations.keep(&store, &renamed, Calibration::IDEAL);
        assert_eq!(Calibrations::load(&store).of(&renamed), Some(Calibration::IDEAL));
    }
}
