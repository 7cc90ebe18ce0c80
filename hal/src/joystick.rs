//! The game port.
//!
//! Each axis is a 100 kΩ potentiometer that sets a pulse's length: 24.2 µs plus 0.011 µs an ohm. A
//! program sees only that time, so it has to calibrate to learn where a stick's centre and ends
//! are. Unlike the original port, this one gives each of its two sticks four buttons, and says what
//! model of device is plugged in.
//!
//! A *host* is what runs the emulated PC and feeds it input: a window, or a script.

use crate::switch::Switch;

const SHORTEST_MICROS: f32 = 24.2;
const MICROS_PER_OHM: f32 = 0.011;
const FULL_SCALE_OHMS: f32 = 100_000.0;

/// An axis's reading: how long its pulse lasted, in microseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(pub u16);

impl Count {
    /// An ideal stick at the left or the top.
    pub const MIN: Self = Self(24);
    /// An ideal stick at rest.
    pub const CENTRE: Self = Self(574);
    /// An ideal stick at the right or the bottom.
    pub const MAX: Self = Self(1124);

    /// The count for a deflection from -1 to 1. Anything that is no number is the centre.
    pub fn from_deflection(deflection: f32) -> Self {
        let deflection = if deflection.is_nan() { 0.0 } else { deflection.clamp(-1.0, 1.0) };
        let ohms = (deflection + 1.0) / 2.0 * FULL_SCALE_OHMS;
        Self((SHORTEST_MICROS + MICROS_PER_OHM * ohms).round() as u16)
    }

    /// How far an ideal stick with this count is pushed, from -1 to 1. That is enough to read a
    /// gamepad, given a dead zone. A worn stick needs calibrating.
    pub fn deflection(self) -> f32 {
        let from_centre = f32::from(self.0) - f32::from(Self::CENTRE.0);
        let reach = f32::from(Self::MAX.0 - Self::CENTRE.0);
        (from_centre / reach).clamp(-1.0, 1.0)
    }
}

/// One of the port's two sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Socket {
    /// The first stick.
    A,
    /// The second stick.
    B,
}

impl Socket {
    /// Both, in order.
    pub const ALL: [Self; 2] = [Self::A, Self::B];
}

/// A joystick button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// The trigger, or a gamepad's South.
    B0,
    /// A gamepad's West.
    B1,
    /// A gamepad's North.
    B2,
    /// A gamepad's Start.
    B3,
    /// A gamepad's East or Back, which the original port had no wire for.
    Back,
}

impl Button {
    /// Buttons 0 to 3.
    pub const NUMBERED: [Self; 4] = [Self::B0, Self::B1, Self::B2, Self::B3];
}

/// A model of device. Two pads of one make are the same model.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Model {
    /// Identifies the model for good: the key to store a calibration under.
    pub id: [u8; 16],
    /// The name that the device gives.
    pub name: String,
    /// The id that earlier versions of this crate gave the model, if it was another.
    pub former_id: Option<[u8; 16]>,
}

impl Model {
    /// A model with this identity.
    pub fn new(id: [u8; 16], name: &str) -> Self {
        Self { id, name: name.to_owned(), former_id: None }
    }
}

/// A stick or pad that is plugged in.
#[derive(Clone, Debug)]
pub struct Joystick {
    model: Model,
    position: [Count; 2],
    /// A full deflection that has to be shown for a frame even if it is already over.
    flick: Option<[Count; 2]>,
    /// What a program reads in this frame.
    latched: [Count; 2],
    steering: [bool; 2],
    /// `latched` is a flick, which steers whatever the host has said since.
    shows_flick: bool,
    /// By [`Button`].
    buttons: [Switch; 5],
}

impl Joystick {
    /// What kind of device this is.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// The horizontal and the vertical axis. Counts rise to the right and downwards.
    pub fn counts(&self) -> [Count; 2] {
        self.latched
    }

    /// Whether each axis is in a player's hands. One that is not should be taken as centred,
    /// except by calibration: it may be a pedal at rest, or be meant for another window.
    pub fn steering(&self) -> [bool; 2] {
        if self.shows_flick { [true; 2] } else { self.steering }
    }

    /// Whether `button` is held.
    pub fn is_down(&self, button: Button) -> bool {
        self.buttons[button as usize].is_down()
    }

    /// Whether `button` went down since the frame before, even if it is up again.
    pub fn was_pressed(&self, button: Button) -> bool {
        self.buttons[button as usize].was_pressed()
    }

    /// For hosts: moves the stick. Each axis runs from -1 to 1, right and down positive.
    pub fn set_axes(&mut self, x: f32, y: f32) {
        self.position = [x, y].map(Count::from_deflection);
        self.latched = self.position;
    }

    /// For hosts: like [`set_axes`](Self::set_axes), for a D-pad, whose tap may be shorter than
    /// a frame. The next frame sees this position whatever follows it.
    pub fn flick(&mut self, x: f32, y: f32) {
        self.set_axes(x, y);
        self.flick = Some(self.position);
    }

    /// For hosts: says which axes are [`steering`](Self::steering). Both are, until this is called.
    pub fn set_steering(&mut self, steering: [bool; 2]) {
        self.steering = steering;
    }

    /// For hosts: presses or releases a button.
    pub fn set_button(&mut self, button: Button, down: bool) {
        self.buttons[button as usize].set(down);
    }

    /// Fixes what a program will read in the coming frame.
    fn latch(&mut self) {
        self.shows_flick = self.flick.is_some();
        self.latched = self.flick.take().unwrap_or(self.position);
        self.buttons.iter_mut().for_each(Switch::latch);
    }
}

/// The port and whatever is plugged into it.
#[derive(Clone, Debug, Default)]
pub struct GamePort {
    sockets: [Option<Joystick>; 2],
}

impl GamePort {
    /// The stick in `socket`, if there is one.
    pub fn stick(&self, socket: Socket) -> Option<&Joystick> {
        self.sockets[socket as usize].as_ref()
    }

    /// For hosts: the stick in `socket`, to move it.
    pub fn stick_mut(&mut self, socket: Socket) -> Option<&mut Joystick> {
        self.sockets[socket as usize].as_mut()
    }

    /// For hosts: plugs in a centred stick, unless the socket is taken.
    pub fn plug(&mut self, socket: Socket, model: Model) -> &mut Joystick {
        self.sockets[socket as usize].get_or_insert(Joystick {
            model,
            position: [Count::CENTRE; 2],
            flick: None,
            latched: [Count::CENTRE; 2],
            steering: [true; 2],
            shows_flick: false,
            buttons: Default::default(),
        })
    }

    /// For hosts: pulls a stick out.
    pub fn unplug(&mut self, socket: Socket) {
        self.sockets[socket as usize] = None;
    }

    /// Fixes what a program will read in the coming frame.
    pub(crate) fn latch(&mut self) {
        self.sockets.iter_mut().flatten().for_each(Joystick::latch);
    }
}
