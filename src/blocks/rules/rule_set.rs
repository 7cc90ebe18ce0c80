//! The two ways in which pieces can be dealt, turned and landed.

use crate::settings::choices;

choices! {
    /// The classic rules are the manuals'. The modern ones add bags, a longer queue, hold, kicks
    /// and a lock delay.
    RuleSet {
        Classic = 0 "Classic",
        Modern = 1 "Modern",
    }
}
