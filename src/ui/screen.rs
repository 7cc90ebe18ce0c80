//! Screens, which programs are built from: what each must do, where it can go, and what it reports.

use retrace_hal::Pc;
use retrace_hal::clock::Frames;
use retrace_hal::vga::{Canvas, Palette};
use serde_json::{Map, Value, json};

use super::{Context, Wants};
use crate::settings::Theme;

/// A screen's say in whether sound is on.
#[derive(Clone, Copy)]
pub enum Audibility {
    Heard,
    Muted,
    /// The screen beneath decides.
    AsBeneath,
}

impl Audibility {
    /// For a screen that follows its game's sound switch.
    pub fn from_switch(is_on: bool) -> Self {
        if is_on { Self::Heard } else { Self::Muted }
    }
}

/// One page of a program. The shell keeps a stack of them and runs the top one.
pub trait Screen {
    /// Takes one frame's input.
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next;

    /// Draws the whole picture.
    fn draw(&self, canvas: &mut Canvas, context: &Context);

    /// Whose palette it is drawn in.
    fn theme(&self) -> Theme;

    /// What a script's `state` line says.
    fn report(&self) -> Report;

    /// Which controls suit it.
    fn wants(&self) -> Wants {
        Wants::Choice
    }

    /// Puts `text` in place of the line that it [wants](Wants::Line), ready for Enter.
    fn set_line(&mut self, _text: &str) {}

    /// The run may end with no warning, or may go on: keep what must not be lost.
    fn safeguard(&mut self, _context: &mut Context) {}

    /// Changes the theme's colours for this frame.
    fn tint(&self, _palette: &mut Palette, _context: &Context) {}

    /// Sets the colours that cycle, after the shell's own. `time` stands still when decoration does.
    fn cycle_colours(&self, _palette: &mut Palette, _time: Frames) {}

    /// Whether sound is on while this screen is open.
    fn audibility(&self) -> Audibility {
        Audibility::AsBeneath
    }

    /// Whether `draw` will give the same pixels until there is input. A window then stops drawing
    /// them. Colours may still move, through `tint`.
    fn is_still(&self) -> bool {
        false
    }

    /// Whether time matters here, so that the screen must not start until it has faded in.
    fn is_timed(&self) -> bool {
        false
    }

    /// The player has handed over a hint book. Returns whether the screen has a use for it.
    fn take_hint_book(&mut self, _book: &[u8], _context: &Context) -> bool {
        false
    }

    /// The screen has come to the top, for the first time or again.
    fn enter(&mut self, _pc: &mut Pc, _context: &mut Context) {}

    /// Does what cannot wait, such as keeping a link alive. Every screen in the stack is given this
    /// at the start of every frame, even in a fade, or while another screen covers it.
    fn keep_in_touch(&mut self, _is_covered: bool, _context: &mut Context) {}

    /// Works towards `need`, between frames. Returns whether it is met.
    fn attend(&mut self, _need: Need, _context: &mut Context) -> bool {
        true
    }

    /// The screen is leaving the stack, or the program is ending: keep what must not be lost.
    fn close(&mut self, _context: &mut Context) {}
}

/// What a run may have to wait for, when it plays against another computer.
#[derive(Clone, Copy)]
pub enum Need {
    /// A script wants to run a frame. A window never waits for that.
    NextFrame,
    /// The script has ended, and the other side has yet to run as many frames.
    CatchingUp,
    /// The script has ended or the window is closing, and the other side has yet to be told.
    Parting,
}

/// Where a screen wants to go.
pub enum Next {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Pop,
    /// Pushes a program that this one may not import.
    Open(Request),
}

impl Next {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }
}

/// A program that the shell is asked to open.
pub enum Request {
    /// The replay with this name in the data folder.
    Replay(String),
}

/// What a screen contributes to a script's `state` line.
pub struct Report {
    pub program: &'static str,
    pub screen: &'static str,
    pub details: Map<String, Value>,
}

impl Report {
    pub fn new(program: &'static str, screen: &'static str) -> Self {
        Self { program, screen, details: Map::new() }
    }

    /// Adds a field of the screen's own.
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.details.insert(name.to_owned(), value.into());
        self
    }

    /// The line of JSON that a script's `state` command prints. `stick` is the first joystick's
    /// position, or null. The line always has `game`, unless `games` stands in its place.
    pub fn to_state(&self, frame: Frames, stick: Value) -> Value {
        let mut state = json!({
            "frame": frame.0,
            "program": self.program,
            "screen": self.screen,
            "stick": stick,
        });
        if !self.details.contains_key("games") {
            state["game"] = Value::Null;
        }
        for (name, value) in &self.details {
            state[name] = value.clone();
        }
        state
    }
}
