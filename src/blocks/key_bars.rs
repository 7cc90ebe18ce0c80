//! What the key bar of either block game says about a pad.

use super::controls::PadMap;

const BUTTON_NAMES: [&str; 4] = ["B0", "B1", "B2", "B3"];

/// Each button that works in play, with what it does.
pub fn pad_keys_in_play(map: PadMap) -> [(&'static str, &'static str); 4] {
    let [right, left, drop, pause] = map.0.map(|number| BUTTON_NAMES[usize::from(number)]);
    [(left, "Turn left"), (right, "Turn right"), (drop, "Drop"), (pause, "Pause")]
}
