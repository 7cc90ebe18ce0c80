//! What each side brings to a match, and the terms that follow from the two offers.
//!
//! The host's rules, level, length of match, look, seed and delay count. Each side has its own name,
//! handicap and handling of the keys.

use super::packet::{Greeting, Identity};
use super::state::Stop;
use crate::blocks::draw::{BlockSet, Clearing, Look};
use crate::blocks::rules::{AttackDelay, RuleSet, ShiftTiming};
use crate::blocks::{Handling, Linked, Mode, PlayerName, Recording, Setup};
use crate::settings::{Choice, Seed};

/// Of two sides, the one with the later role is the host. The numbers are part of the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Guest = 0,
    /// The two ends of a cable are alike, so their offers decide, or their tokens if those are equal.
    Either = 1,
    Host = 2,
}

#[derive(Clone, Debug)]
pub struct Offer {
    pub role: Role,
    /// Any number that differs from one link to the next. It has no part in the match.
    pub token: u32,
    pub name: PlayerName,
    /// The first of its heights is this side's handicap.
    pub setup: Setup,
    pub seed: Seed,
    pub delay: AttackDelay,
    /// The computer plays this side.
    pub is_computer: bool,
    /// Without a countdown, this side starts and resumes at once.
    pub counts_down: bool,
    /// The other well is shown exactly the delay behind this one, however early its buttons come,
    /// so that a script sees the same on every run.
    pub is_scripted: bool,
}

/// The same on both sides, apart from `player`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub setup: Setup,
    /// That of the present match. Each rematch has the next.
    pub seed: Seed,
    /// The host's, and the guest's.
    pub names: [PlayerName; 2],
    /// This side's well. The host's is 0.
    pub player: usize,
    /// The computer plays at least one side.
    pub assisted: bool,
}

impl Offer {
    pub(super) fn greeting(&self) -> Greeting {
        let setup = self.setup;
        Greeting {
            identity: Identity { role: self.role as u8, token: self.token.to_le_bytes() },
            seed: self.seed.0,
            attack_delay: self.delay.0,
            rule_set: setup.rule_set.number(),
            level: setup.level,
            wins_needed: setup.wins_needed,
            blocks: setup.look.blocks.number(),
            clearing: setup.look.clearing.number(),
            shadow: setup.look.shadow,
            level_colours: setup.look.level_colours,
            handicap: setup.heights[0],
            down_drops: setup.down_drops,
            sensitivity: setup.sensitivity,
            repeat_delay: setup.repeat.delay,
            repeat_period: setup.repeat.period,
            is_computer: self.is_computer,
            name: self.name.to_string(),
        }
    }
}

impl Terms {
    /// It refuses whatever a stored replay could not hold.
    pub(super) fn between(own: &Greeting, others: &Greeting) -> Result<Self, Stop> {
        let is_host = rank(own) > rank(others);
        let sides = if is_host { [own, others] } else { [others, own] };
        let [host, guest] = sides;
        let setup = setup_of(host, guest).ok_or(Stop::Nonsense)?;
        let is_role_known = others.identity.role <= Role::Host as u8;
        if setup.validate().is_err() || !PlayerName::is_valid(&others.name) || !is_role_known {
            return Err(Stop::Nonsense);
        }
        Ok(Self {
            setup,
            seed: Seed(host.seed),
            names: sides.map(|side| PlayerName::tidied(&side.name)),
            player: if is_host { 0 } else { 1 },
            assisted: host.is_computer || guest.is_computer,
        })
    }

    pub(super) fn empty_recording(&self) -> Recording {
        let mut recording = Recording::new(self.setup, self.seed);
        recording.names = self.names.clone();
        recording.assisted = self.assisted;
        recording
    }
}

/// The side with the greater rank is the host. The token counts last, so that the same two offers
/// give the same match on every run.
fn rank(side: &Greeting) -> (Greeting, [u8; 4]) {
    let mut without_token = side.clone();
    let token = std::mem::take(&mut without_token.identity.token);
    (without_token, token)
}

/// `None` if a number stands for no choice.
fn setup_of(host: &Greeting, guest: &Greeting) -> Option<Setup> {
    let look = Look {
        blocks: BlockSet::from_number(host.blocks)?,
        clearing: Clearing::from_number(host.clearing)?,
        shadow: host.shadow,
        level_colours: host.level_colours,
    };
    let Handling { down_drops, sensitivity, repeat } = handling_of(host);
    Some(Setup {
        mode: Mode::Match,
        rule_set: RuleSet::from_number(host.rule_set)?,
        level: host.level,
        heights: [host.handicap, guest.handicap],
        down_drops,
        sensitivity,
        repeat,
        wins_needed: host.wins_needed,
        opponent: None,
        look,
        linked: Some(Linked { delay: AttackDelay(host.attack_delay), guest: handling_of(guest) }),
    })
}

fn handling_of(side: &Greeting) -> Handling {
    Handling {
        down_drops: side.down_drops,
        sensitivity: side.sensitivity,
        repeat: ShiftTiming { delay: side.repeat_delay, period: side.repeat_period },
    }
}
