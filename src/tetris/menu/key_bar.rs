//! The menu's shortcuts: the keys and buttons that work wherever the arrow is, and their bar.

use retrace_hal::joystick::Button;
use retrace_hal::vga::Canvas;

use crate::ui::{Input, Nav, panel};

#[derive(Clone, Copy)]
pub enum Shortcut {
    Play,
    Help,
    Extras,
    More,
    Exit,
}

/// A key on the bar.
struct BarKey {
    name: &'static str,
    action: &'static str,
    on_click: Option<Shortcut>,
}

const BAR: [BarKey; 7] = [
    BarKey { name: "Space", action: "Pick", on_click: None },
    BarKey { name: "Enter", action: "Do", on_click: None },
    BarKey { name: "S", action: "Play", on_click: Some(Shortcut::Play) },
    BarKey { name: "M", action: "More", on_click: Some(Shortcut::More) },
    BarKey { name: "H", action: "Help", on_click: Some(Shortcut::Help) },
    BarKey { name: "E", action: "Extras", on_click: Some(Shortcut::Extras) },
    BarKey { name: "Esc", action: "Exit", on_click: Some(Shortcut::Exit) },
];
const PAD_BAR: panel::Keys<'_> =
    &[("B1", "Pick"), ("B0", "Do"), ("B2", "Extras"), ("B3", "Play"), ("Back", "Exit")];

fn labels() -> [(&'static str, &'static str); BAR.len()] {
    BAR.map(|key| (key.name, key.action))
}

/// The shortcut that was pressed or clicked in this frame, if one was.
pub fn shortcut(input: &Input) -> Option<Shortcut> {
    if let Some(index) = panel::clicked_key(input, &labels()) {
        return BAR[index].on_click;
    }
    if input.nav() == Some(Nav::Back) {
        return Some(Shortcut::Exit);
    }
    match (input.letter(), input.button()) {
        // The manual lets both S and B start a game.
        (Some('s' | 'b'), _) | (_, Some(Button::B3)) => Some(Shortcut::Play),
        (Some('e'), _) | (_, Some(Button::B2)) => Some(Shortcut::Extras),
        (Some('m'), _) => Some(Shortcut::More),
        (Some('h'), _) => Some(Shortcut::Help),
        _ => None,
    }
}

pub fn draw(canvas: &mut Canvas, input: &Input) {
    panel::key_bar_for(canvas, input, &labels(), PAD_BAR);
}
