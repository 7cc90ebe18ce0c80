//! The machine as a whole, and the software that runs on it.

#[cfg(feature = "cards")]
use crate::cards::Slot;
use crate::clipboard::Clipboard;
use crate::clock::Frames;
use crate::joystick::GamePort;
use crate::keyboard::Keyboard;
use crate::mouse::Mouse;
use crate::speaker::Speaker;
use crate::vga::Vga;

/// Software for the emulated PC.
pub trait Program {
    /// Runs the 1/70.086 s from one vertical retrace to the next.
    fn frame(&mut self, pc: &mut Pc) -> Flow;

    /// The window is closing, or the run was interrupted: keep what must not be lost.
    ///
    /// It is not called after `frame` returns [`Flow::Exit`], so save before returning that. The
    /// headless host never calls it: a test calls it itself. Ctrl+C leads here only if a signal
    /// handler of your own sets `Window::interrupted`.
    fn close(&mut self) {}
}

/// Whether a program wants another frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// Run the next frame.
    Continue,
    /// The program has ended.
    Exit,
}

/// The shape of one mode 13h pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PixelShape {
    /// 5:6, which makes the picture 4:3, as on a tube.
    #[default]
    Tall,
    /// 1:1, which makes the picture 16:10.
    Square,
}

/// How the picture is to be shown. A program may change this at any time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Monitor {
    /// Fills the screen. The window host toggles this on F11 and Alt+Enter.
    pub fullscreen: bool,
    /// The shape of a pixel.
    pub pixels: PixelShape,
    /// Shows the gaps between the tube's 400 scan lines.
    pub scan_lines: bool,
}

/// Every device of the machine.
#[derive(Default)]
pub struct Pc {
    /// The video card.
    pub vga: Vga,
    /// The speaker and its timer.
    pub speaker: Speaker,
    /// The slot for a sound card.
    #[cfg(feature = "cards")]
    pub card: Slot,
    /// The keyboard.
    pub keyboard: Keyboard,
    /// The mouse.
    pub mouse: Mouse,
    /// The host system's clipboard.
    pub clipboard: Clipboard,
    /// The joysticks.
    pub game_port: GamePort,
    /// The screen.
    pub monitor: Monitor,
    frames: Frames,
    unfocused: bool,
    lost_focus: bool,
    stalled: bool,
    unheard: bool,
    saves_power: bool,
    hidden: bool,
    /// The program has said that this frame leaves the picture as it was.
    keeps_picture: bool,
    picture_changed_at: Frames,
}

impl Pc {
    /// The number of frames that have been completed.
    pub fn frames(&self) -> Frames {
        self.frames
    }

    /// Whether the window has the user's attention.
    pub fn has_focus(&self) -> bool {
        !self.unfocused
    }

    /// Whether the window lost focus just before this frame. A game should pause.
    pub fn lost_focus(&self) -> bool {
        self.lost_focus
    }

    /// Whether the host stood still for too long before this frame. A game should pause.
    pub fn stalled(&self) -> bool {
        self.stalled
    }

    /// Whether the speaker can be heard. It cannot in a window that is muted or has no sound device.
    pub fn is_heard(&self) -> bool {
        !self.unheard
    }

    /// Whether a program should spare the battery where it can: by not drawing a picture again, and
    /// by stopping decoration that nobody is watching. It is so in a window, and not when headless.
    pub fn saves_power(&self) -> bool {
        self.saves_power
    }

    /// Whether the window is minimised. Nothing is seen or heard, so nothing need be drawn.
    pub fn is_hidden(&self) -> bool {
        self.hidden
    }

    /// Promises that this frame changes neither video memory nor the DAC, which saves the host
    /// from looking for changes. A program need never call it.
    pub fn keep_picture(&mut self) {
        self.keeps_picture = true;
    }

    /// For hosts: what [`frames`](Self::frames) was after the last frame that did not
    /// [`keep_picture`](Self::keep_picture). While this stays the same, so does the picture.
    pub fn picture_changed_at(&self) -> Frames {
        self.picture_changed_at
    }

    /// For hosts: asks programs to [save power](Self::saves_power).
    pub fn set_saves_power(&mut self, saves_power: bool) {
        self.saves_power = saves_power;
    }

    /// For hosts: reports whether the speaker [is heard](Self::is_heard).
    pub fn set_heard(&mut self, heard: bool) {
        self.unheard = !heard;
    }

    /// For hosts: reports whether the window [is hidden](Self::is_hidden).
    pub fn set_hidden(&mut self, hidden: bool) {
        self.hidden = hidden;
    }

    /// For hosts: reports the window's focus. Losing it releases every key and mouse button.
    pub fn set_focus(&mut self, focused: bool) {
        if !focused && self.has_focus() {
            self.lost_focus = true;
            self.keyboard.release_all();
            self.mouse.release_all();
        }
        self.unfocused = !focused;
    }

    /// For hosts: reports that frames were skipped.
    pub fn report_stall(&mut self) {
        self.stalled = true;
    }

    /// For hosts: latches the input devices, runs one frame and advances the timer.
    pub(crate) fn run_frame(&mut self, program: &mut dyn Program) -> Flow {
        self.keyboard.latch();
        self.mouse.latch();
        self.game_port.latch();
        self.speaker.begin_frame(self.frames);
        #[cfg(feature = "cards")]
        self.card.begin_frame();
        let flow = program.frame(self);
        self.frames.0 += 1;
        self.speaker.end_frame(self.frames);
        #[cfg(feature = "cards")]
        self.card.end_frame(self.frames);
        if !self.keeps_picture {
            self.picture_changed_at = self.frames;
        }
        self.keeps_picture = false;
        self.lost_focus = false;
        self.stalled = false;
        flow
    }
}
