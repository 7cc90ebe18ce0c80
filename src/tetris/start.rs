//! How a game of Tetris begins: the stored choices that join those of its page, and its seed.

use super::extras::ExtraOptions;
use super::more_options::MoreOptions;
use crate::blocks::rules::RuleSet;
use crate::blocks::{Mode, Recording, Setup};
use crate::settings::{DataStore, Seed};
use crate::ui::Context;

pub const DAILY_LEVEL: u8 = 5;

/// The empty recording of a new game, or of another try at the same kind of game.
pub fn recording(mut setup: Setup, context: &mut Context) -> Recording {
    // Another try after a replay was taken over is played on this computer alone.
    setup.linked = None;
    let seed = if setup.mode == Mode::Daily {
        // Everybody plays the same game, whatever their menus say.
        setup.rule_set = RuleSet::Classic;
        setup.level = DAILY_LEVEL;
        Seed(context.calendar.now_in_utc().day.number().into())
    } else {
        context.next_seed()
    };
    if matches!(setup.mode, Mode::Daily | Mode::Dig) {
        setup.heights = [0; 2];
    }
    Recording::new(with_stored_choices(setup, &context.store), seed)
}

/// Adds the colours, the landing shadow and the repeat that the player has chosen for such a game.
pub fn with_stored_choices(mut setup: Setup, store: &DataStore) -> Setup {
    let extras = ExtraOptions::load(store);
    setup.look.level_colours = extras.level_colours;
    setup.look.shadow = extras.shadow;
    if setup.rule_set == RuleSet::Modern {
        let more = MoreOptions::load(store);
        setup.repeat = more.repeat;
        setup.look.shadow = more.shadow;
    }
    setup
}

/// Remembers whether games under these rules have a landing shadow.
pub fn set_shadow(rule_set: RuleSet, is_on: bool, store: &DataStore) {
    match rule_set {
        RuleSet::Classic => {
            let before = ExtraOptions::load(store);
            ExtraOptions { shadow: is_on, ..before }.save_changes(before, store);
        }
        RuleSet::Modern => MoreOptions::change(store, |options| options.shadow = is_on),
    }
}
