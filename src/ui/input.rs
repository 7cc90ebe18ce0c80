//! Keyboard, pads and mouse as one stream of events for menus, one event a frame.
//!
//! Events that arrive during a fade wait their turn, like type-ahead under DOS.

use std::collections::VecDeque;

use retrace_hal::Pc;
use retrace_hal::joystick::{Button, Socket};
use retrace_hal::keyboard::{Key, Keystroke, Layout};
use retrace_hal::mouse::MouseButton;
use retrace_hal::vga::Point;

use super::{Direction, PAD_BUTTONS, Pad, PadMake, pad};
use crate::settings::Calibrations;

/// Events that can wait. Further ones are dropped.
const QUEUE_LIMIT: usize = 1024;
/// A stick that is held repeats like a key: after a delay, and then with a period. At 70 frames a
/// second, these are a third of a second and ten times a second.
const PAD_REPEAT_DELAY_FRAMES: u32 = 24;
const PAD_REPEAT_PERIOD_FRAMES: u32 = 7;

/// What an event means to a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Go(Direction),
    /// Enter or button 0.
    Execute,
    /// Space or button 1.
    Pick,
    /// Esc, or a pad's East or Back.
    Back,
}

#[derive(Clone, Copy, Debug)]
enum Event {
    Stroke(Keystroke),
    /// A stick or a d-pad was pushed.
    Push(Direction),
    /// A button of a pad.
    Press(Socket, Button),
    Click,
}

/// What the player is doing, as a screen sees it in one frame.
pub struct Input {
    pub pads: [Pad; 2],
    /// Where the pointer is, in a frame in which it moved or clicked.
    pub pointer: Option<Point>,
    /// Focus was lost, the host stalled or a pad was pulled out, so play should pause.
    pub interrupted: bool,
    /// Frames since the player last did anything, or the screen changed.
    pub idle_frames: u32,
    /// The pad was used more recently than the keyboard, so hints should name its buttons.
    pub prefers_pad: bool,
    /// The make of the pad that was used last.
    pub pad_make: PadMake,
    /// What is printed on the keys, for screens that name them.
    pub layout: Layout,
    /// This frame's event.
    event: Option<Event>,
    queue: VecDeque<Event>,
    interruption_waiting: bool,
}

impl Default for Input {
    fn default() -> Self {
        Self {
            pads: Default::default(),
            pointer: None,
            interrupted: false,
            idle_frames: 0,
            prefers_pad: false,
            pad_make: PadMake::default(),
            layout: Layout::default(),
            event: None,
            queue: VecDeque::with_capacity(QUEUE_LIMIT),
            interruption_waiting: false,
        }
    }
}

impl Input {
    pub fn stroke(&self) -> Option<Keystroke> {
        match self.event {
            Some(Event::Stroke(stroke)) => Some(stroke),
            _ => None,
        }
    }

    /// A keystroke that is not a repeat.
    fn fresh_stroke(&self) -> Option<Keystroke> {
        self.stroke().filter(|stroke| !stroke.repeated)
    }

    /// The place of a key that has just gone down.
    pub fn key(&self) -> Option<Key> {
        self.fresh_stroke()?.key
    }

    /// A command's letter in lower case, or its digit. That is the one typed or, where a key types
    /// something else, as in another script, the one on its cap.
    pub fn letter(&self) -> Option<char> {
        let stroke = self.fresh_stroke()?;
        if stroke.alt || stroke.ctrl {
            return None;
        }
        match stroke.text {
            Some(typed) if typed.is_ascii_alphanumeric() => Some(typed.to_ascii_lowercase()),
            _ => stroke.by_cap.and_then(Key::character).or(stroke.text),
        }
    }

    /// A key pressed while Alt is held, named by its cap.
    pub fn alt_key(&self) -> Option<Key> {
        let stroke = self.fresh_stroke()?;
        if stroke.alt { stroke.by_cap } else { None }
    }

    /// Ctrl+V or Shift+Insert.
    pub fn asks_to_paste(&self) -> bool {
        let Some(stroke) = self.stroke() else { return false };
        match stroke.by_cap {
            // With Alt as well it is AltGr, which types.
            Some(Key::V) => stroke.ctrl && !stroke.alt,
            Some(Key::Insert) => stroke.shift,
            _ => false,
        }
    }

    pub fn button(&self) -> Option<Button> {
        self.press().map(|(_, button)| button)
    }

    pub fn press(&self) -> Option<(Socket, Button)> {
        match self.event {
            Some(Event::Press(socket, button)) => Some((socket, button)),
            _ => None,
        }
    }

    pub fn clicked(&self) -> bool {
        matches!(self.event, Some(Event::Click))
    }

    /// "Press any key": a key, a button or a click.
    pub fn any(&self) -> bool {
        let is_key = self.fresh_stroke().is_some_and(|stroke| !stroke.alt);
        is_key || self.button().is_some() || self.clicked()
    }

    pub fn nav(&self) -> Option<Nav> {
        match self.event? {
            Event::Push(direction) => Some(Nav::Go(direction)),
            Event::Press(_, Button::B0) => Some(Nav::Execute),
            Event::Press(_, Button::B1) => Some(Nav::Pick),
            Event::Press(_, Button::Back) => Some(Nav::Back),
            Event::Press(..) | Event::Click => None,
            Event::Stroke(stroke) => nav_of(stroke),
        }
    }

    /// Reads the devices. The shell does this every frame.
    pub(super) fn gather(&mut self, pc: &Pc, calibrations: &Calibrations) {
        self.idle_frames = self.idle_frames.saturating_add(1);
        if pc.lost_focus() || pc.stalled() {
            self.interruption_waiting = true;
        }
        self.gather_keys(pc);
        for socket in Socket::ALL {
            self.gather_stick(pc, socket, calibrations);
            self.gather_buttons(pc, socket);
        }
        self.gather_mouse(pc);
    }

    fn gather_keys(&mut self, pc: &Pc) {
        self.layout.clone_from(&pc.keyboard.layout);
        for &stroke in pc.keyboard.strokes() {
            if stroke.key.is_some_and(is_kept_from_screens) {
                continue;
            }
            self.prefers_pad = false;
            // Repeats that piled up in a fade would run on after the key is let go.
            if !stroke.repeated || self.queue.is_empty() {
                self.enqueue(Event::Stroke(stroke));
            }
        }
    }

    fn gather_stick(&mut self, pc: &Pc, socket: Socket, calibrations: &Calibrations) {
        let pad = &mut self.pads[socket as usize];
        let was_plugged = pad.plugged;
        pad.follow(pad::position(pc, socket, calibrations));
        if was_plugged && !pad.plugged {
            self.interruption_waiting = true;
        }
        if let Some(stick) = pc.game_port.stick(socket)
            && !was_plugged
        {
            pad.make = PadMake::of(&stick.model().name);
        }
        let Some(direction) = pad.direction else { return };
        let is_new = pad.held_frames == 0;
        let repeats = pad.held_frames >= PAD_REPEAT_DELAY_FRAMES
            && pad.held_frames.is_multiple_of(PAD_REPEAT_PERIOD_FRAMES);
        // As with keys, repeats must not pile up.
        if is_new || (repeats && self.queue.is_empty()) {
            self.take_pad_in_hand(socket);
            self.enqueue(Event::Push(direction));
        }
    }

    fn gather_buttons(&mut self, pc: &Pc, socket: Socket) {
        let Some(stick) = pc.game_port.stick(socket) else {
            self.pads[socket as usize].squeezed_frames = 0;
            return;
        };
        let pad = &mut self.pads[socket as usize];
        let is_squeezed = stick.is_down(Button::B0) && stick.is_down(Button::B1);
        pad.squeezed_frames = if is_squeezed { pad.squeezed_frames.saturating_add(1) } else { 0 };
        for button in PAD_BUTTONS {
            if stick.was_pressed(button) {
                self.take_pad_in_hand(socket);
                self.enqueue(Event::Press(socket, button));
            }
        }
    }

    fn take_pad_in_hand(&mut self, socket: Socket) {
        self.prefers_pad = true;
        self.pad_make = self.pads[socket as usize].make;
    }

    fn gather_mouse(&mut self, pc: &Pc) {
        let clicked = pc.mouse.was_pressed(MouseButton::Left);
        if clicked {
            self.enqueue(Event::Click);
        }
        self.pointer = if clicked || pc.mouse.moved() { pc.mouse.position() } else { None };
        if self.pointer.is_some() {
            self.idle_frames = 0;
        }
    }

    fn enqueue(&mut self, event: Event) {
        self.idle_frames = 0;
        if self.queue.len() < QUEUE_LIMIT {
            self.queue.push_back(event);
        }
    }

    /// The next screen to be updated is told that play was interrupted.
    pub(super) fn interrupt(&mut self) {
        self.interruption_waiting = true;
    }

    /// Hands out the next event. The shell does this just before a screen's update.
    pub(super) fn deliver(&mut self) {
        self.event = self.queue.pop_front();
        self.interrupted = std::mem::take(&mut self.interruption_waiting);
    }
}

/// Modifiers are no events of their own, and the shell has F11 and F12.
fn is_kept_from_screens(key: Key) -> bool {
    key.is_modifier() || matches!(key, Key::F11 | Key::F12)
}

fn nav_of(stroke: Keystroke) -> Option<Nav> {
    let key = stroke.key?;
    match key.keypad_arrow().unwrap_or(key) {
        Key::Left => Some(Nav::Go(Direction::Left)),
        Key::Right => Some(Nav::Go(Direction::Right)),
        Key::Up => Some(Nav::Go(Direction::Up)),
        Key::Down => Some(Nav::Go(Direction::Down)),
        // Only the arrows repeat, or work with Alt.
        _ if stroke.repeated || stroke.alt => None,
        Key::Enter => Some(Nav::Execute),
        Key::Space => Some(Nav::Pick),
        Key::Esc => Some(Nav::Back),
        _ => None,
    }
}
