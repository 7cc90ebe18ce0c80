//! The rules: a game is a small value, and a step is a function of it and the buttons.
//!
//! Replays and saved games hold only a seed and the buttons. Anything here that changes the course
//! of a game therefore needs a new [`VERSION`], with the old behaviour kept for the old one.

mod buttons;
mod contest;
mod dealer;
mod dice;
mod events;
mod game;
mod kicks;
mod lock;
mod referee;
mod rule_set;
mod shape;
mod shift;
mod stats;
mod tally;
mod terms;
mod well;

pub use buttons::{ButtonSet, Buttons, GameButton};
pub use contest::{Contest, Match};
pub use dealer::QUEUE_LENGTH;
pub use events::{Events, FOUR_LINES};
pub use game::{CLEARING_FRAMES, Game, Phase};
pub use referee::{AttackDelay, opponent_of};
pub use rule_set::RuleSet;
pub use shape::{Piece, Position, Shape, Turn};
pub use shift::ShiftTiming;
pub use stats::Stats;
pub use tally::Tally;
pub use terms::{Goal, Obstacles, Pace, Rules, Scoring};
pub use well::{Cell, MOST_COLUMNS, MOST_ROWS, RowSet, Well};

/// Version 2 added the modern rules, Dig and starting levels above 9, and version 3 the delayed
/// attacks of a match between two computers. Neither changed anything else.
pub const VERSION: u8 = 3;
