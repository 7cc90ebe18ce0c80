//! The two ways in which pieces can be dealt, turned and landed.

use crate::settings::choices;

choices! {
    /// The classic rules are those of the games' original manuals. The modern ones deal from
    /// shuffled bags of all seven shapes, show more of them ahead, let one be held back, nudge a
    /// piece that has no room to turn, and wait a moment before it lands.
    RuleSet {
        Classic = 0 "Classic",
        Modern = 1 "Modern",
    }
}
