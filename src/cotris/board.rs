//! CoTris's Hall of Fame: its file, its one table and its look.

use retrace_hal::vga::Canvas;
use retrace_saves::Kind;

use super::art::{self, LogoPlace};
use crate::settings::Theme;
use crate::ui::scores::{Board, Ranking, Table};

/// The index of the only table.
pub const HALL_OF_FAME: usize = 0;
const LOGO_PLACE: LogoPlace = LogoPlace { top: 4, height: 20.0 };

/// The game, as the owner of its Hall of Fame.
pub struct CoTris;

impl Board for CoTris {
    const PROGRAM: &str = "cotris";
    const THEME: Theme = Theme::CoTris;
    const FILE: &str = "COTRIS.HS";
    const KIND: Kind = Kind(*b"COTRISHS");
    const NAME_LENGTH: usize = 19;
    const TABLES: &[Table] =
        &[Table { key: "hall-of-fame", title: "Hall of Fame", ranking: Ranking::Score }];
    /// After 7 s it gives way to the title again.
    const SHOWN_FRAMES: Option<u32> = Some(490);

    fn backdrop(canvas: &mut Canvas) {
        art::backdrop(canvas, LOGO_PLACE);
    }
}
