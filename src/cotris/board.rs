//! CoTris's Hall of Fame: its file, its tables and its look.

use retrace_hal::vga::{Canvas, Rect};
use retrace_saves::Kind;

use super::art::{self, LogoPlace};
use crate::blocks::Setup;
use crate::blocks::keeping::Keeper;
use crate::settings::Theme;
use crate::settings::ramps::BACKDROP;
use crate::ui::scenery;
use crate::ui::scores::{Board, Ranking, Table};

/// The indices of the tables.
pub const HALL_OF_FAME: usize = 0;
const FAST_STARTS: usize = 1;
const LOGO_PLACE: LogoPlace = LogoPlace { top: 4, height: 20.0 };

/// The game, as the owner of its Hall of Fame.
pub struct CoTris;

impl Board for CoTris {
    const PROGRAM: &str = "cotris";
    const THEME: Theme = Theme::CoTris;
    const FILE: &str = "COTRIS.HS";
    const KIND: Kind = Kind(*b"COTRISHS");
    const NAME_LENGTH: usize = 19;
    const TABLES: &[Table] = &[
        Table::new("hall-of-fame", "Hall of Fame", Ranking::Score),
        Table::new("fast", "From level 2 up", Ranking::Score),
    ];
    const MANUAL_TABLES: usize = 1;
    /// After 7 s it gives way to the title again.
    const SHOWN_FRAMES: Option<u32> = Some(490);

    fn scenery(canvas: &mut Canvas) {
        scenery::plates(canvas, Rect::SCREEN, BACKDROP);
    }

    fn backdrop(canvas: &mut Canvas) {
        art::backdrop(canvas, LOGO_PLACE);
    }
}

impl Keeper for CoTris {
    fn table_for(setup: Setup) -> Option<usize> {
        Some(if setup.level == 0 { HALL_OF_FAME } else { FAST_STARTS })
    }
}
