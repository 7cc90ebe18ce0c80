//! Decides when a picture need not be drawn again, which saves power on a screen at rest.

use retrace_hal::Pc;

use super::input::Input;

/// A picture is drawn in the frame in which it comes to rest, and kept from the one after.
const FRAMES_TO_SETTLE: u8 = 2;

/// What a screen may show that can change with no key pressed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Hardware {
    pads_plugged: [bool; 2],
    has_mouse: bool,
    has_sound: bool,
}

#[derive(Default)]
pub struct Stillness {
    /// How long nothing has happened, up to [`FRAMES_TO_SETTLE`].
    quiet_frames: u8,
    hardware: Hardware,
}

impl Stillness {
    /// Takes note of a frame. `is_still` says that nothing on the screen moves by itself.
    pub fn follow(&mut self, is_still: bool, pc: &Pc, input: &Input) {
        let hardware = Hardware {
            pads_plugged: input.pads.map(|pad| pad.plugged),
            has_mouse: pc.mouse.is_present(),
            has_sound: pc.is_heard(),
        };
        // A hidden window is not drawn, so its picture is out of date when it is shown again.
        let is_quiet = is_still && !has_news(input) && hardware == self.hardware && !pc.is_hidden();
        self.hardware = hardware;
        self.quiet_frames = if is_quiet { FRAMES_TO_SETTLE.min(self.quiet_frames + 1) } else { 0 };
    }

    /// Whether this frame has to be drawn.
    pub fn needs_drawing(&self, pc: &Pc) -> bool {
        if !pc.saves_power() {
            return true;
        }
        !pc.is_hidden() && self.quiet_frames < FRAMES_TO_SETTLE
    }
}

/// Whether the player has just done something, or an event that was waiting has been handed out.
fn has_news(input: &Input) -> bool {
    let has_event = input.stroke().is_some() || input.nav().is_some() || input.any();
    has_event || input.idle_frames == 0 || input.interrupted
}
