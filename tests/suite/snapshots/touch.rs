//! Every screen can be worked with no keyboard: a menu takes taps, and a host can make
//! buttons of the keys in a key bar.

use retrace::ui::KeyBar;
use retrace::ui::panel::KEY_BAR;
use retrace_hal::keyboard::Layout;
use retrace_hal::vga::WIDTH;

use super::route::{Route, take_step};
use super::screens::SCREENS;
use crate::support::{Player, Scratch};

/// Routes with these steps take long, or use a pad, whose buttons a bar would then name.
const STEPS_LEFT_OUT: [&str; 6] = ["make-lines", "lose", "walk", "until", "stick", "stranger"];
/// Steps that only say how a screen is to be pictured.
const PICTURE_STEPS: [&str; 2] = ["look", "ignore"];
/// What bars name that is no single key.
const NOT_KEYS: [&str; 4] = ["", "Type", "Ctrl+V", "F11, F12"];
/// No row of a menu is lower than this, in pixels.
const ROW_HEIGHT: usize = 8;

/// Checks the last screen of each quick route, and lists what is wrong.
fn faults(check: impl Fn(&mut Player) -> Option<String>) -> Vec<String> {
    let is_quick = |route: &&Route| !STEPS_LEFT_OUT.iter().any(|step| route.steps.contains(step));
    let mut faults = Vec::new();
    for route in SCREENS.iter().filter(is_quick) {
        let folder = Scratch::new();
        let mut player = route.start(&folder);
        for step in route.steps() {
            if !PICTURE_STEPS.iter().any(|name| step.starts_with(name)) {
                take_step(&mut player, step);
            }
        }
        faults.extend(check(&mut player).map(|fault| format!("{}: {fault}", route.name)));
    }
    faults
}

fn fault_in_bar(player: &mut Player) -> Option<String> {
    let drawn = KeyBar::drawn_by(|| {
        player.run("wait 1");
    });
    for (label, meaning) in drawn?.0 {
        let alone = KeyBar(vec![(label.clone(), meaning)]);
        if alone.keys(&Layout::default()).is_empty() && !NOT_KEYS.contains(&label.as_str()) {
            return Some(format!("no key is called {label}"));
        }
    }
    None
}

fn fault_in_menu(player: &mut Player) -> Option<String> {
    let option = player.get("option");
    // A screen that waits for a key to bind has a menu, but takes nothing else.
    if option.is_null() || player.keys("Down").get("option") == option {
        return None;
    }
    let option = player.get("option");
    for x in [WIDTH / 2, WIDTH / 4] {
        // A click on the key bar would only stand for a key.
        for y in (0..KEY_BAR.y).step_by(ROW_HEIGHT) {
            if player.run(&format!("mouse {x} {y}; click left")).get("option") != option {
                return None;
            }
        }
    }
    Some("its menu takes no tap".to_owned())
}

#[test]
fn every_screen_can_be_worked_by_touch() {
    let check = |player: &mut Player| fault_in_bar(player).or_else(|| fault_in_menu(player));
    assert_eq!(faults(check), Vec::<String>::new());
}
