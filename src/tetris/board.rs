//! Tetris's high scores: their file, a table for each kind of game, and their look.

use retrace_hal::vga::Canvas;
use retrace_saves::Kind;

use super::art;
use crate::blocks::keeping::Keeper;
use crate::blocks::rules::RuleSet;
use crate::blocks::{Mode, Setup};
use crate::settings::Theme;
use crate::ui::scores::{Board, Ranking, Table};

/// The highest starting level that Tetris 1.1's original manual offers. Classic games that start
/// above it have tables of their own.
pub const HIGHEST_MANUAL_LEVEL: u8 = 9;

/// The game, as the owner of its score tables.
pub struct Tetris;

impl Board for Tetris {
    const PROGRAM: &str = "tetris";
    const THEME: Theme = Theme::Tetris;
    const FILE: &str = "TETRIS.HS";
    const KIND: Kind = Kind(*b"TETRISHS");
    const NAME_LENGTH: usize = 20;
    /// Their order is that of the file.
    const TABLES: &[Table] = &[
        Table::new("a", "Game A: most lines", Ranking::LinesThenScore),
        Table::new("b", "Game B: fastest 25 lines", Ranking::Time),
        Table::new("c", "Game C: best score in 25 lines", Ranking::Score),
        Table::new("modern-a", "Modern Game A: most lines", Ranking::LinesThenScore),
        Table::new("modern-b", "Modern Game B: fastest 25 lines", Ranking::Time),
        Table::new("modern-c", "Modern Game C: best score", Ranking::Score),
        Table::new("modern-dig", "Modern Dig: fastest", Ranking::Time),
        Table::new("dig", "Dig: fastest", Ranking::Time),
        Table::new("fast-a", "Game A from level 10 up", Ranking::LinesThenScore),
        Table::new("fast-b", "Game B from level 10 up", Ranking::Time),
        Table::new("fast-c", "Game C from level 10 up", Ranking::Score),
        Table { is_by_day: true, ..Table::new("daily", "The daily game", Ranking::Score) },
    ];
    /// The first three are the ones that the original manual describes.
    const MANUAL_TABLES: usize = 3;
    /// The tables stay until the player leaves them.
    const SHOWN_FRAMES: Option<u32> = None;

    fn scenery(canvas: &mut Canvas) {
        art::backdrop(canvas, art::TALL_SKYLINE);
    }

    fn backdrop(canvas: &mut Canvas) {
        art::backdrop_with_logo(canvas);
    }
}

impl Keeper for Tetris {
    fn table_for(setup: Setup) -> Option<usize> {
        let is_fast = setup.level > HIGHEST_MANUAL_LEVEL;
        let key = match (setup.rule_set, setup.mode) {
            // A match has only a winner, and CoTris keeps its scores in a file of its own.
            (_, Mode::Match | Mode::CoTris) => return None,
            (_, Mode::Daily) => "daily",
            (RuleSet::Classic, Mode::A) if is_fast => "fast-a",
            (RuleSet::Classic, Mode::B) if is_fast => "fast-b",
            (RuleSet::Classic, Mode::C) if is_fast => "fast-c",
            (RuleSet::Classic, Mode::A) => "a",
            (RuleSet::Classic, Mode::B) => "b",
            (RuleSet::Classic, Mode::C) => "c",
            (RuleSet::Classic, Mode::Dig) => "dig",
            (RuleSet::Modern, Mode::A) => "modern-a",
            (RuleSet::Modern, Mode::B) => "modern-b",
            (RuleSet::Modern, Mode::C) => "modern-c",
            (RuleSet::Modern, Mode::Dig) => "modern-dig",
        };
        Self::TABLES.iter().position(|table| table.key == key)
    }
}
