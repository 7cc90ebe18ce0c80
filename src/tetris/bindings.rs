//! Every key and button that can be chosen, as a table of actions and devices.

use super::config::{Config, KeyOwner};
use crate::blocks::PadAction;
use crate::blocks::rules::GameButton;

/// A row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(GameButton),
    Pause,
}

impl Action {
    pub const ALL: [Self; 8] = [
        Self::Play(GameButton::Left),
        Self::Play(GameButton::Right),
        Self::Play(GameButton::Down),
        Self::Play(GameButton::RotateLeft),
        Self::Play(GameButton::RotateRight),
        Self::Play(GameButton::Drop),
        Self::Play(GameButton::Hold),
        Self::Pause,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::Play(GameButton::Left) => "Left",
            Self::Play(GameButton::Right) => "Right",
            Self::Play(GameButton::Down) => "Down",
            Self::Play(GameButton::RotateLeft) => "Rotate left",
            Self::Play(GameButton::RotateRight) => "Rotate right",
            Self::Play(GameButton::Drop) => "Quick drop",
            Self::Play(GameButton::Hold) => "Hold",
            Self::Pause => "Pause",
        }
    }

    /// `None` where the stick does it.
    fn on_pad(self) -> Option<PadAction> {
        match self {
            Self::Play(GameButton::RotateLeft) => Some(PadAction::RotateLeft),
            Self::Play(GameButton::RotateRight) => Some(PadAction::RotateRight),
            Self::Play(GameButton::Drop) => Some(PadAction::Drop),
            Self::Play(GameButton::Hold) => Some(PadAction::Hold),
            Self::Pause => Some(PadAction::Pause),
            Self::Play(GameButton::Left | GameButton::Right | GameButton::Down) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Keys(KeyOwner),
    Pad,
}

/// The keys of two people who play a match at one keyboard.
const FRIENDS: [Column; 2] =
    [Column::Keys(KeyOwner::LeftFriend), Column::Keys(KeyOwner::RightFriend)];

impl Column {
    pub const ALL: [Self; 4] = [Self::Keys(KeyOwner::Alone), Self::Pad, FRIENDS[0], FRIENDS[1]];

    pub fn label(self) -> &'static str {
        match self {
            Self::Keys(KeyOwner::Alone) => "Keyboard",
            Self::Pad => "Pad",
            Self::Keys(KeyOwner::LeftFriend) => "Player 1",
            Self::Keys(KeyOwner::RightFriend) => "Player 2",
        }
    }

    pub fn note(self) -> &'static str {
        match self {
            Self::Keys(KeyOwner::Alone) => {
                "Alone, or against the computer. Up also turns, and Shift holds."
            }
            Self::Pad => "For any stick or pad. Under the modern rules, Up also drops.",
            Self::Keys(KeyOwner::LeftFriend) => {
                "For the player on the left of a match between friends."
            }
            Self::Keys(KeyOwner::RightFriend) => {
                "For the player on the right of a match between friends."
            }
        }
    }
}

/// A cell of the table that holds something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Key(KeyOwner, GameButton),
    Button(PadAction),
}

impl Slot {
    pub fn of(action: Action, column: Column) -> Option<Self> {
        match (column, action) {
            (Column::Keys(owner), Action::Play(button)) => Some(Self::Key(owner, button)),
            (Column::Keys(_), Action::Pause) => None,
            (Column::Pad, _) => action.on_pad().map(Self::Button),
        }
    }

    /// Another action that the same key or button would set off in the same game.
    pub fn sharer(self, config: &Config) -> Option<Action> {
        let columns: &[Column] = match self {
            Self::Key(KeyOwner::Alone, _) => &[Column::Keys(KeyOwner::Alone)],
            Self::Key(..) => &FRIENDS,
            Self::Button(_) => &[Column::Pad],
        };
        for &column in columns {
            for action in Action::ALL {
                if Self::of(action, column).is_some_and(|other| self.clashes(other, config)) {
                    return Some(action);
                }
            }
        }
        None
    }

    fn clashes(self, other: Self, config: &Config) -> bool {
        match (self, other) {
            _ if self == other => false,
            (Self::Key(owner, job), Self::Key(other_owner, other_job)) => {
                config.keys_of(owner).key(job) == config.keys_of(other_owner).key(other_job)
            }
            (Self::Button(action), Self::Button(other_action)) => {
                config.buttons.number(action) == config.buttons.number(other_action)
            }
            _ => false,
        }
    }
}
