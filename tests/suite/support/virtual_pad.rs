//! Joysticks and pads that umockdev makes up, for the real binary to find through udev and evdev.
//!
//! umockdev is a tool that fakes Linux devices. A *mapping* is a pad's line in SDL's database, and
//! a *hat* is a D-pad that reports as two axes.

use std::fmt::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::x11::{Desktop, Running};

// Linux's numbers, from input-event-codes.h: EV_KEY, EV_ABS, four ABS_ axes and BTN_TRIGGER.
pub const KEY: u16 = 1;
pub const AXIS: u16 = 3;
pub const X: u16 = 0;
pub const Y: u16 = 1;
const HAT_X: u16 = 0x10;
pub const HAT_Y: u16 = 0x11;
pub const TRIGGER: u16 = 0x120;
const BUTTON_COUNT: u16 = 10;
/// The middle of an axis that runs from 0 to 255.
const CENTRE: i32 = 127;
/// The time from one event to the next.
const STEP: Duration = Duration::from_millis(100);
/// Time for the window to open and get the focus, in steps.
const LEAD_IN: usize = 20;

/// The kind of input, its code and its value.
pub type Event = (u16, u16, i32);

/// Releases a button that is never pressed, which changes nothing and passes the time.
pub const NOTHING: Event = (KEY, TRIGGER + BUTTON_COUNT - 3, 0);
pub const TAP_LEFT: [Event; 2] = [(AXIS, X, 0), (AXIS, X, CENTRE)];
pub const TAP_RIGHT: [Event; 2] = [(AXIS, X, 255), (AXIS, X, CENTRE)];
pub const TAP_DOWN: [Event; 2] = [(AXIS, Y, 255), (AXIS, Y, CENTRE)];

/// The vendor, the product and the version.
pub type UsbId = [u16; 3];

/// Its mapping has `dpleft:-a0,dpright:+a0`.
pub const SNES_PAD: UsbId = [0x081F, 0xE401, 0x0110];
/// Its mapping has `dpright:h0.1`.
pub const TURNED_ADAPTER: UsbId = [0x0E8F, 0x3013, 0x0110];
pub const UNKNOWN: UsbId = [0x1234, 0x5678, 1];

/// A USB device with two 8-bit axes, a hat and ten buttons.
pub struct Device {
    id: UsbId,
    events: Vec<Event>,
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02X}")).collect()
}

/// The kernel's form of a set of codes.
fn bit_set(codes: impl IntoIterator<Item = u16>, length: usize) -> String {
    let mut bytes = vec![0; length];
    for code in codes {
        bytes[usize::from(code / 8)] |= 1 << (code % 8);
    }
    hex(&bytes)
}

impl Device {
    pub fn new(id: UsbId, moves: &[[Event; 2]]) -> Self {
        Self { id, events: moves.concat() }
    }

    /// Long enough for all of its events to have been sent, counted from the program's start.
    pub fn duration(&self) -> Duration {
        STEP * (2 * LEAD_IN + self.events.len()) as u32
    }

    /// What udev knows of it.
    fn description(number: usize) -> String {
        // Linux gives event devices the major number 13, and minor numbers from 64.
        let minor = 64 + number;
        format!(
            "P: /devices/virtual/input/input{number}/event{number}\nN: input/event{number}\n\
             E: DEVNAME=/dev/input/event{number}\nE: SUBSYSTEM=input\nE: ID_INPUT=1\n\
             E: ID_INPUT_JOYSTICK=1\nE: MAJOR=13\nE: MINOR={minor}\nA: dev=13:{minor}\n"
        )
    }

    /// Its answers to evdev's questions.
    fn answers(&self, node: &str) -> String {
        const USB_BUS: u16 = 3;
        let [vendor, product, version] = self.id;
        let id = hex([USB_BUS, vendor, product, version].map(u16::to_le_bytes).as_flattened());
        let name = hex(b"Pad");
        // Each set has the length in bytes that the kernel gives it. Kind 21 is force feedback.
        let buttons = bit_set(TRIGGER..TRIGGER + BUTTON_COUNT, 96);
        let axes = bit_set([X, Y, HAT_X, HAT_Y], 8);
        let effects = bit_set([], 16);
        let mut answers = format!(
            "@DEV {node}\nEVIOCGID 0 {id}\nEVIOCGNAME(0) 4 {name:0<256}\n\
             EVIOCGBIT(1) 96 {buttons}\nEVIOCGBIT(3) 8 {axes}\nEVIOCGBIT(21) 16 {effects}\n"
        );
        for (axis, least, most) in [(X, 0, 255), (Y, 0, 255), (HAT_X, -1, 1), (HAT_Y, -1, 1)] {
            // The axis's position, its two ends, and no fuzz, dead zone or resolution.
            let range = [(least + most) / 2, least, most, 0, 0, 0].map(i32::to_le_bytes);
            writeln!(answers, "EVIOCGABS({axis}) 0 {}", hex(range.as_flattened())).unwrap();
        }
        answers
    }

    /// Its events in evemu's form, one to a step.
    fn timeline(&self) -> String {
        let mut lines = String::new();
        for (step, (kind, code, value)) in (0..).zip([NOTHING; LEAD_IN].iter().chain(&self.events))
        {
            let time = (STEP * step).as_secs_f64();
            writeln!(lines, "E: {time:.6} {kind:04x} {code:04x} {value}").unwrap();
            // An event of zeros (SYN_REPORT) ends each report.
            writeln!(lines, "E: {time:.6} 0000 0000 0").unwrap();
        }
        lines
    }
}

/// Starts the real binary with these devices plugged in. Returns it with its window's id, once
/// that has the focus.
pub fn open(desktop: &Desktop, devices: &[Device], args: &str) -> (Running, String) {
    let mut command = desktop.prepare(Command::new("umockdev-run"));
    for (number, device) in devices.iter().enumerate() {
        let node = format!("/dev/input/event{number}");
        let file = |kind: &str, content: String| {
            let path = desktop.path(&format!("{number}.{kind}"));
            std::fs::write(&path, content).unwrap();
            path
        };
        command.args(["-d", &file("umockdev", Device::description(number))]);
        command.args(["-i", &format!("{node}={}", file("ioctl", device.answers(&node)))]);
        command.args(["-e", &format!("{node}={}", file("events", device.timeline()))]);
    }
    command.args(["--", env!("CARGO_BIN_EXE_retrace")]).args(args.split(' '));
    let game = Running(command.stderr(Stdio::null()).spawn().unwrap());
    (game, desktop.await_window())
}
