//! Who plays at this computer, and what they offer to the other.

use super::memory::Memory;
use crate::blocks::rules::AttackDelay;
use crate::blocks::{Mode, PlayerName, Setup};
use crate::link::protocol::{Offer, Role};
use crate::tetris::config::Config;
use crate::tetris::extras::ExtraOptions;
use crate::tetris::more_options::MoreOptions;
use crate::tetris::start;
use crate::ui::Context;
use crate::ui::switchboard::{End, unguessable};

/// What asked for the match.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Menu,
    /// The command line, for a window.
    CommandLine,
    /// The command line, with `--script`. Frames then take no time, and waits are by the clock.
    Script,
}

pub struct Side {
    /// The keys, and the match to offer. The first of its heights is this side's handicap.
    pub config: Config,
    pub origin: Origin,
    /// The computer plays.
    pub is_demo: bool,
    name: PlayerName,
}

impl Side {
    pub fn new(config: Config, origin: Origin, context: &Context) -> Self {
        let name = PlayerName::tidied(Memory::load(&context.store).name.trim());
        Self { config, origin, is_demo: false, name }
    }

    /// A command line has no flag for the length of a match, so that is as the extras have it.
    pub fn from_command_line(mut config: Config, origin: Origin, context: &Context) -> Self {
        config.setup.wins_needed = ExtraOptions::load(&context.store).wins_needed;
        Self::new(config, origin, context)
    }

    /// Nobody is there to press a key, so the match starts and a failure ends without one.
    pub fn is_unattended(&self) -> bool {
        self.is_demo || self.origin == Origin::Script
    }

    pub(super) fn offer(&self, end: Option<End>, context: &mut Context) -> Offer {
        let wanted = Setup { mode: Mode::Match, opponent: None, ..self.config.setup };
        let mut setup = start::with_stored_choices(wanted, &context.store);
        // The host may choose the modern rules, whatever this side would.
        setup.repeat = MoreOptions::load(&context.store).repeat;
        let role = match end {
            Some(End::Host) => Role::Host,
            Some(End::Guest) => Role::Guest,
            None => Role::Either,
        };
        Offer {
            role,
            token: unguessable() as u32,
            name: self.name.clone(),
            setup,
            seed: context.next_seed(),
            delay: AttackDelay::USUAL,
            is_computer: self.is_demo,
            counts_down: context.counts_in,
            is_scripted: self.origin == Origin::Script,
        }
    }
}

/// A player who has given no name is called by their side.
pub fn name_or_side(name: &str, player: usize) -> &str {
    const SIDES: [&str; 2] = ["Host", "Guest"];
    if name.is_empty() { SIDES[player] } else { name }
}
