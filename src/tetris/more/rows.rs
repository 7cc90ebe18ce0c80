//! The rows of the page of more games: what each is called, what it is, and what it changes.

use super::mosaic::{self, Mosaic};
use crate::blocks::rules::{RuleSet, ShiftTiming};
use crate::blocks::{Mode, Setup};
use crate::settings::Choice;
use crate::tetris::more_options::{MoreOptions, in_milliseconds};
use crate::ui::menu::step_within;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Play(Mode),
    Daily,
    Ladder,
    Change(Setting),
    Scores,
    Figures,
    Back,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Rules,
    Level,
    Height,
    RepeatDelay,
    RepeatRate,
}

pub struct Row {
    pub item: Item,
    pub label: &'static str,
    pub picture: Mosaic,
    note: &'static str,
}

const fn row(item: Item, label: &'static str, picture: Mosaic, note: &'static str) -> Row {
    Row { item, label, picture, note }
}

#[rustfmt::skip]
pub const ROWS: [Row; 15] = [
    row(Item::Play(Mode::A), "Game A", mosaic::GAME_A,
        "Make as many lines as you can, while the pieces fall faster and faster."),
    row(Item::Play(Mode::B), "Game B", mosaic::GAME_B,
        "A sprint: make 25 lines in the shortest time."),
    row(Item::Play(Mode::C), "Game C", mosaic::GAME_C,
        "Score all you can in 25 lines. Start high, and clear four at a time."),
    row(Item::Play(Mode::Dig), "Dig", mosaic::DIG,
        "Ten rows, each with one gap. Dig down to the floor against the clock."),
    row(Item::Daily, "Daily game", mosaic::SUNRISE,
        "The same pieces for everyone, new each day. Always classic rules, from level 5."),
    row(Item::Ladder, "Ladder", mosaic::LADDER,
        "Five computer opponents, from Novice to Master. Can you beat them all?"),
    row(Item::Play(Mode::Match), "Head-to-head", mosaic::DUEL,
        "A match, with the opponent and the handicaps that you chose in the Extras."),
    row(Item::Change(Setting::Rules), "Rules", mosaic::T_SLOT,
        "Modern: bags of seven, three shown ahead, hold, wall kicks and time to slide before a piece locks."),
    row(Item::Change(Setting::Level), "Starting level", mosaic::SPEED,
        "From 0 to 19, which is the fastest that pieces ever fall."),
    row(Item::Change(Setting::Height), "Obstacle height", mosaic::OBSTACLES,
        "Half-full rows that lie in the well at the start of Games A, B and C."),
    row(Item::Change(Setting::RepeatDelay), "Repeat delay", mosaic::REPEAT,
        "Under the modern rules, how long Left or Right is held before it repeats (DAS)."),
    row(Item::Change(Setting::RepeatRate), "Repeat rate", mosaic::REPEAT,
        "Under the modern rules, the time from one repeat to the next (ARR)."),
    row(Item::Scores, "High scores", mosaic::CUP,
        "The top ten of every kind of game, each with its replay."),
    row(Item::Figures, "Figures", mosaic::CHART,
        "All that you have played, and a plot of your recent games."),
    row(Item::Back, "Back", mosaic::ARROW,
        "To the manual's menu. Nothing that you choose here changes its games."),
];

const CLASSIC_NOTE: &str =
    "Classic: the manual's rules. Any piece may come next, and it locks where it lands.";

impl Row {
    /// Stands to the right of the label: a setting's value, or what kind of game this is.
    pub fn value(&self, options: MoreOptions) -> String {
        match self.item {
            Item::Change(setting) => setting.value(options),
            Item::Play(Mode::A) => "Marathon".to_owned(),
            Item::Play(Mode::B) => "Sprint".to_owned(),
            Item::Play(Mode::C) => "Score attack".to_owned(),
            Item::Daily => "Always classic".to_owned(),
            _ => String::new(),
        }
    }

    /// Says what the row is.
    pub fn note(&self, options: MoreOptions) -> &'static str {
        match (self.item, options.rule_set) {
            (Item::Change(Setting::Rules), RuleSet::Classic) => CLASSIC_NOTE,
            _ => self.note,
        }
    }
}

impl Setting {
    fn value(self, options: MoreOptions) -> String {
        match self {
            Self::Rules => options.rule_set.label().to_owned(),
            Self::Level => options.level.to_string(),
            Self::Height => options.height.to_string(),
            Self::RepeatDelay => in_milliseconds(options.repeat.delay),
            Self::RepeatRate if options.repeat.period == 0 => "At once".to_owned(),
            Self::RepeatRate => in_milliseconds(options.repeat.period),
        }
    }

    /// Moves the value on by `steps`, round its ends.
    pub fn step(self, options: &mut MoreOptions, steps: isize) {
        let (value, range) = match self {
            Self::Rules => {
                options.rule_set = options.rule_set.step(steps);
                return;
            }
            Self::Level => (&mut options.level, Setup::LEVELS),
            Self::Height => (&mut options.height, Setup::HEIGHTS),
            Self::RepeatDelay => (&mut options.repeat.delay, ShiftTiming::DELAYS),
            Self::RepeatRate => (&mut options.repeat.period, ShiftTiming::PERIODS),
        };
        *value = step_within(*value, steps, range);
    }
}
