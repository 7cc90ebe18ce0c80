//! Keyboard, pads and mouse as one stream of events for menus, one event a frame.
//!
//! Events that arrive during a fade wait their turn, like type-ahead under DOS.

use std::collections::VecDeque;

use retrace_hal::Pc;
use retrace_hal::joystick::{Button, Socket};
use retrace_hal::keyboard::{Key, Keystroke};
use retrace_hal::mouse::MouseButton;
use retrace_hal::vga::Point;

use super::{Direction, Pad, pad};
use crate::settings::Calibrations;

const QUEUE_LIMIT: usize = 1024;
const PAD_REPEAT_DELAY: u32 = 24;
const PAD_REPEAT_PERIOD: u32 = 7;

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
    Push(Direction),
    Press(Socket, Button),
    Click,
}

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

    /// A key that has just gone down, and is not repeating.
    pub fn key(&self) -> Option<Key> {
        self.stroke().filter(|stroke| !stroke.repeated)?.key
    }

    /// A command's letter in lower case: the one typed, or on another script's layout the key's.
    pub fn letter(&self) -> Option<char> {
        let stroke =
            self.stroke().filter(|stroke| !stroke.repeated && !stroke.alt && !stroke.ctrl)?;
        let typed = stroke.text.filter(char::is_ascii).or_else(|| stroke.key?.character());
        typed.map(|letter| letter.to_ascii_lowercase())
    }

    /// A key pressed while Alt is held.
    pub fn alt_key(&self) -> Option<Key> {
        self.key().filter(|_| self.stroke().is_some_and(|stroke| stroke.alt))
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
        self.stroke().is_some_and(|stroke| !stroke.repeated && !stroke.alt)
            || self.button().is_some()
            || self.clicked()
    }

    pub fn nav(&self) -> Option<Nav> {
        match self.event? {
            Event::Push(direction) => Some(Nav::Go(direction)),
            Event::Press(_, Button::B0) => Some(Nav::Execute),
            Event::Press(_, Button::B1) => Some(Nav::Pick),
            Event::Press(_, Button::Back) => Some(Nav::Back),
            Event::Press(..) | Event::Click => None,
            Event::Stroke(stroke) => {
                match stroke.key.map(|key| key.keypad_arrow().unwrap_or(key))? {
                    Key::Left => Some(Nav::Go(Direction::Left)),
                    Key::Right => Some(Nav::Go(Direction::Right)),
                    Key::Up => Some(Nav::Go(Direction::Up)),
                    Key::Down => Some(Nav::Go(Direction::Down)),
                    _ if stroke.repeated || stroke.alt => None,
                    Key::Enter => Some(Nav::Execute),
                    Key::Space => Some(Nav::Pick),
                    Key::Esc => Some(Nav::Back),
                    _ => None,
                }
            }
        }
    }

    /// Reads the devices. The shell does this every frame.
    pub(super) fn gather(&mut self, pc: &Pc, calibrations: &Calibrations) {
        self.idle_frames = self.idle_frames.saturating_add(1);
        self.interruption_waiting |= pc.lost_focus() || pc.stalled();
        let is_the_shells = |key: Key| key.is_modifier() || matches!(key, Key::F11 | Key::F12);
        for &stroke in
            pc.keyboard.strokes().iter().filter(|stroke| !stroke.key.is_some_and(is_the_shells))
        {
            self.prefers_pad = false;
            // Repeats that piled up in a fade would run on after the key is let go.
            if !stroke.repeated || self.queue.is_empty() {
                self.enqueue(Event::Stroke(stroke));
            }
        }
        for socket in Socket::ALL {
            self.gather_pad(pc, socket, calibrations);
        }
        if pc.mouse.was_pressed(MouseButton::Left) {
            self.enqueue(Event::Click);
        }
        self.pointer = pc
            .mouse
            .position()
            .filter(|_| pc.mouse.moved() || pc.mouse.was_pressed(MouseButton::Left));
        if self.pointer.is_some() {
            self.idle_frames = 0;
        }
    }

    fn gather_pad(&mut self, pc: &Pc, socket: Socket, calibrations: &Calibrations) {
        let pad = &mut self.pads[socket as usize];
        let was_plugged = pad.plugged;
        pad.follow(pad::position(pc, socket, calibrations));
        self.interruption_waiting |= was_plugged && !pad.plugged;
        let repeats = pad.held_frames >= PAD_REPEAT_DELAY
            && pad.held_frames.is_multiple_of(PAD_REPEAT_PERIOD)
            && self.queue.is_empty();
        let push = pad.direction.filter(|_| pad.held_frames == 0 || repeats).map(Event::Push);
        let buttons = Button::NUMBERED.into_iter().chain([Button::Back]);
        let pressed = buttons.filter(|&button| {
            pc.game_port.stick(socket).is_some_and(|stick| stick.was_pressed(button))
        });
        for event in push.into_iter().chain(pressed.map(|button| Event::Press(socket, button))) {
            self.prefers_pad = true;
            self.enqueue(event);
        }
    }

    fn enqueue(&mut self, event: Event) {
        self.idle_frames = 0;
        if self.queue.len() < QUEUE_LIMIT {
            self.queue.push_back(event);
        }
    }

    /// Hands out the next event. The shell does this just before a screen's update.
    pub(super) fn deliver(&mut self) {
        self.event = self.queue.pop_front();
        self.interrupted = std::mem::take(&mut self.interruption_waiting);
    }
}
