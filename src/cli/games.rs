//! `retrace tetris` and `retrace cotris`: their arguments, and the screens that they start with.

use anyhow::Result;
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum, value_parser};

use super::args::Options;
use super::link::LinkArgs;
use crate::blocks::draw::{BlockSet, Clearing};
use crate::blocks::rules::RuleSet;
use crate::blocks::{Mode, Setup};
use crate::start::{self, Entrance};
use crate::tetris::{Origin, Side};
use crate::ui::{Context, Screen};
use crate::{cotris, tetris};

#[derive(Args)]
pub struct TetrisArgs {
    /// Start a game at once
    #[arg(long)]
    pub play: bool,
    /// Have the computer play one game, or this side of a linked match
    #[arg(long, conflicts_with = "play")]
    pub demo: bool,
    /// A: most lines. B: fastest 25 lines. C: best score in 25 lines. Dig: clear ten rows
    #[arg(long, ignore_case = true)]
    pub game: Option<GameName>,
    /// Today's game, with the same pieces for everyone: Game C from level 5
    #[arg(long, conflicts_with_all = ["game", "rules", "level", "height"])]
    pub daily: bool,
    /// The manual's rules, or modern ones with bags, hold (C), kicks and a lock delay
    #[arg(long, ignore_case = true)]
    pub rules: Option<RulesName>,
    /// The starting level
    #[arg(long, value_name = "0-19", value_parser = value_parser!(u8).range(0..=19))]
    pub level: Option<u8>,
    /// The obstacle height, or this side's handicap in a linked match
    #[arg(long, value_name = "0-9", value_parser = value_parser!(u8).range(0..=9))]
    pub height: Option<u8>,
    /// Whether Down hurries a piece or drops it
    #[arg(long, ignore_case = true)]
    pub drops: Option<DropsName>,
    /// The block set
    #[arg(long, ignore_case = true)]
    pub blocks: Option<BlocksName>,
    /// The clearing sequence
    #[arg(long, ignore_case = true)]
    pub clear: Option<Clearing>,
    #[command(flatten)]
    pub link: LinkArgs,
}

#[derive(Args)]
pub struct CotrisArgs {
    /// Start a game at once
    #[arg(long)]
    pub play: bool,
    /// Continue the saved game
    #[arg(long, conflicts_with_all = ["play", "level"])]
    pub load: bool,
    /// Have the computer play one game
    #[arg(long, conflicts_with_all = ["play", "load"])]
    pub demo: bool,
    /// The starting level
    #[arg(long, value_name = "1-19", value_parser = value_parser!(u8).range(1..=19))]
    pub level: Option<u8>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum GameName {
    A,
    B,
    C,
    Dig,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum RulesName {
    Classic,
    Modern,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum DropsName {
    Normal,
    Quick,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum BlocksName {
    Squares,
    Circles,
}

/// The flag offers the sequences that Tetris's menu does.
impl ValueEnum for Clearing {
    fn value_variants<'a>() -> &'a [Self] {
        &tetris::CLEARINGS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.keyword()))
    }
}

impl TetrisArgs {
    pub fn screens(
        &self,
        options: &Options,
        context: &mut Context,
    ) -> Result<Vec<Box<dyn Screen>>> {
        let mut config = tetris::load(context);
        self.override_menu(&mut config);
        Ok(if self.link.asks_for_match() {
            let origin =
                if options.script.is_some() { Origin::Script } else { Origin::CommandLine };
            let mut side = Side::from_command_line(config, origin, context);
            side.is_demo = self.demo;
            vec![self.link.screen(side, context)?]
        } else {
            start::tetris(config, entrance(self.play, self.demo), context)
        })
    }

    fn override_menu(&self, config: &mut tetris::Config) {
        let setup = &mut config.setup;
        if let Some(game) = self.game {
            setup.mode = match game {
                GameName::A => Mode::A,
                GameName::B => Mode::B,
                GameName::C => Mode::C,
                GameName::Dig => Mode::Dig,
            };
        }
        if self.daily {
            setup.mode = Mode::Daily;
        }
        if let Some(rules) = self.rules {
            setup.rule_set = match rules {
                RulesName::Classic => RuleSet::Classic,
                RulesName::Modern => RuleSet::Modern,
            };
        }
        if let Some(level) = self.level {
            setup.level = level;
        }
        if let Some(height) = self.height {
            // The second height is for the other player of a match.
            let [first_players_height, _] = &mut setup.heights;
            *first_players_height = height;
        }
        if let Some(drops) = self.drops {
            setup.down_drops = drops == DropsName::Quick;
        }
        if let Some(blocks) = self.blocks {
            setup.look.blocks = match blocks {
                BlocksName::Squares => BlockSet::Squares,
                BlocksName::Circles => BlockSet::Circles,
            };
        }
        if let Some(clear) = self.clear {
            setup.look.clearing = clear;
        }
    }
}

impl CotrisArgs {
    pub fn screens(&self, context: &mut Context) -> Vec<Box<dyn Screen>> {
        // CoTris counts its levels from 1, and a setup from 0.
        let setup = Setup { level: self.level.map_or(0, |level| level - 1), ..cotris::SETUP };
        if self.load {
            cotris::load_at_once(setup, context)
        } else {
            start::cotris(setup, entrance(self.play, self.demo), context)
        }
    }
}

fn entrance(play: bool, demo: bool) -> Entrance {
    if demo {
        Entrance::Demo
    } else if play {
        Entrance::Play
    } else {
        Entrance::Title
    }
}
