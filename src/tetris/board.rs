//! Tetris's high scores: their file, a table for each of the three games, and their look.

use retrace_hal::vga::Canvas;
use retrace_saves::Kind;

use super::art;
use crate::settings::Theme;
use crate::ui::scores::{Board, Ranking, Table};

/// The game, as the owner of its score tables.
pub struct Tetris;

impl Board for Tetris {
    const PROGRAM: &str = "tetris";
    const THEME: Theme = Theme::Tetris;
    const FILE: &str = "TETRIS.HS";
    const KIND: Kind = Kind(*b"TETRISHS");
    const NAME_LENGTH: usize = 20;
    const TABLES: &[Table] = &[
        Table { key: "a", title: "Game A: most lines", ranking: Ranking::LinesThenScore },
        Table { key: "b", title: "Game B: fastest 25 lines", ranking: Ranking::Time },
        Table { key: "c", title: "Game C: best score in 25 lines", ranking: Ranking::Score },
    ];
    /// The tables stay until the player leaves them.
    const SHOWN_FRAMES: Option<u32> = None;

    fn backdrop(canvas: &mut Canvas) {
        art::backdrop_with_logo(canvas);
    }
}
