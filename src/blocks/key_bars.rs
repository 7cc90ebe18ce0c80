//! What the key bar of either block game says about a pad.

use retrace_hal::vga::Canvas;

use super::controls::{PadAction, PadMap};
use crate::ui::{PadMake, panel};

/// Names each button that works in play, with what it does.
pub fn draw_pad_bar_in_play(canvas: &mut Canvas, map: PadMap, make: PadMake) {
    let name = |action| make.name(map.number(action));
    // A plain stick may have only two buttons.
    let pause = if make == PadMake::Plain { "or B0+B1 held: Pause" } else { "Pause" };
    let keys = [
        (name(PadAction::RotateLeft), "Turn left"),
        (name(PadAction::RotateRight), "Turn right"),
        (name(PadAction::Drop), "Drop"),
        (name(PadAction::Pause), pause),
    ];
    panel::key_bar(canvas, &keys);
}

pub const PAD_KEYS_IN_PAUSE: panel::Keys<'_> =
    &[("↑ ↓", "Move"), ("← →", "Change"), ("B0", "Choose")];
