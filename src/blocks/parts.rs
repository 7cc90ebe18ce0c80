//! What a block game lends to the screens that show it: its own play, a demonstration or a replay.

use super::draw::Stage;
use super::rules::Contest;
use crate::audio::SoundSet;
use crate::settings::Theme;

pub struct GameParts {
    /// The game's name in a script's `state` line.
    pub program: &'static str,
    pub theme: Theme,
    /// As it stands before its first frame.
    pub contest: Contest,
    pub stage: Box<dyn Stage>,
    pub sounds: SoundSet,
}
