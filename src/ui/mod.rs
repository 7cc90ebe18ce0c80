//! What several programs share: the shell, input, drawing, menus, score tables and calibration.

pub mod calibrate;
mod card_art;
mod context;
mod decoration;
pub mod field;
mod input;
mod key_label;
pub mod logo;
pub mod menu;
mod named_keys;
mod narration;
mod pad;
mod pad_make;
pub mod panel;
pub mod plot;
pub mod scenery;
pub mod scores;
mod screen;
pub mod screenshot;
mod shell;
mod sound_setup;
mod stillness;
pub mod switchboard;
pub mod text;
mod toast;
mod wants;

pub use crate::audio::Blip;
pub use context::{Context, HostKind};
pub use input::{Input, Nav};
pub use key_label::KeyLabel;
pub use named_keys::{KeyBar, NamedKey};
pub use pad::{Direction, Pad};
pub use pad_make::{PAD_BUTTONS, PadMake};
pub use screen::{Audibility, Need, Next, Report, Request, Screen};
pub use shell::{Opener, Shell};
pub use sound_setup::SoundSetup;
pub use wants::{SteeringKeys, Wants};

/// [`noise`] is always below this.
pub const NOISE_RANGE: i32 = 256;

/// A number from 0 to 255 that looks random and depends only on its arguments, for textures and effects.
pub fn noise(x: i32, y: i32) -> i32 {
    // An integer hash. Multiplying by large odd numbers carries each bit upwards, and the shifts
    // bring the high bits down again. The top byte is the best mixed.
    let mut mixed = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA77);
    mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0xC2B2_AE3D);
    mixed = (mixed ^ (mixed >> 13)).wrapping_mul(0x27D4_EB2F);
    (mixed >> 24) as i32
}
