//! From the events that gilrs gives to what the player did.
//!
//! Every way round a fault of gilrs 0.11's mappings is here, or in the table in `misread.rs`.
//!
//! gilrs is the crate that reads pads. A *mapping* is a line of SDL's database that names a pad's
//! inputs. A *hat* is a D-pad that reports as two axes, and an *arm* is one of a D-pad's four ways.

use gilrs::{Axis, Button as Named};

use super::change::{Arm, Change, Line};
use super::misread::Misreading;
use crate::host::window::system::System;
use crate::joystick::Button;

/// An axis that stands for a D-pad counts as pushed beyond this.
const PUSHED: f32 = 0.5;
/// A device with no known layout has its first four buttons in order, and a fifth to go back.
const BUTTONS_IN_ORDER: [Button; 5] =
    [Button::B0, Button::B1, Button::B2, Button::B3, Button::Back];

/// The system's own name for an input: its kind in the upper 16 bits, its number in the lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(pub u32);

impl Code {
    fn kind(self) -> u32 {
        self.0 >> 16
    }

    fn number(self) -> usize {
        (self.0 & 0xFFFF) as usize
    }

    fn is_axis(self, system: System) -> bool {
        const LINUX_EV_ABS: u32 = 3;
        const WINDOWS_AXIS: u32 = 1;
        const HID_DESKTOP_PAGE: u32 = 1;
        const HID_SIMULATION_PAGE: u32 = 2;
        match system {
            System::Linux => self.kind() == LINUX_EV_ABS,
            System::Windows => self.kind() == WINDOWS_AXIS,
            System::MacOs => matches!(self.kind(), HID_DESKTOP_PAGE | HID_SIMULATION_PAGE),
        }
    }

    /// The two axes that gilrs makes of a device's first hat.
    pub fn hat(system: System, line: Line) -> Self {
        let horizontal = match system {
            System::Linux => 0x3_0010,   // EV_ABS, ABS_HAT0X
            System::Windows => 0x2_0000, // the first switch
            System::MacOs => 0x1_0039,   // the desktop page, Hat Switch
        };
        // The vertical axis has the next code.
        Self(horizontal + line as u32)
    }

    /// A button's place on its device, with the trigger at 0.
    fn button_place(self, system: System) -> Option<usize> {
        const LINUX_BTN_0: usize = 0x100;
        const LINUX_BTN_TRIGGER: usize = 0x120;
        const HID_BUTTON_1: usize = 1;
        let first = match system {
            System::Linux if self.number() >= LINUX_BTN_TRIGGER => LINUX_BTN_TRIGGER,
            System::Linux => LINUX_BTN_0,
            System::Windows => 0,
            System::MacOs => HID_BUTTON_1,
        };
        self.number().checked_sub(first)
    }
}

/// One of gilrs's events, in a form that a test can make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// An axis moved, from -1 to 1. gilrs makes up positive on those that it names as vertical.
    Axis(Axis, Code, f32),
    /// A button went down (true) or up.
    Press(Named, Code, bool),
    /// How far a button is pressed, from 0 to 1. An axis that is mapped to a button comes so.
    Pressure(Named, Code, f32),
}

/// What is known of a device's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// gilrs has a mapping for it, or the system says that it is a standard gamepad.
    Known,
    /// gilrs has a mapping for it, but does not follow all of it.
    Misread(Misreading),
    /// It may be a stick, a pad, a set of pedals or no controller at all.
    Unknown,
}

/// What `event` means on a device with `layout`, if it means anything to the game port.
pub fn translate(system: System, layout: Layout, event: Event) -> Option<Change> {
    let (Event::Axis(_, code, _) | Event::Press(_, code, _) | Event::Pressure(_, code, _)) = event;
    // gilrs drops a hat unless all four of its ways are mapped to the D-pad, and loses track of
    // which way is which. It also counts a hat among the axes, which SDL's mappings do not, and so
    // can take it for a stick or a trigger. So a hat is read by its code, whatever it is called.
    let [left, right, up, down] = hat_arms(layout);
    if code == Code::hat(system, Line::Horizontal) {
        return Some(rocker([left, right], hat_value(event)?));
    }
    if code == Code::hat(system, Line::Vertical) {
        return Some(rocker([up, down], hat_value(event)?));
    }
    match event {
        Event::Axis(axis, _, value) => stick_moved(layout, axis, value),
        Event::Press(button, code, down) => button_changed(system, layout, button, code, down),
        Event::Pressure(button, code, pressure) if code.is_axis(system) => {
            Some(d_pad_axis_moved(layout, arm_named(button)?, pressure))
        }
        Event::Pressure(..) => None,
    }
}

/// Undoes gilrs's turning of vertical axes, so that down is positive, as on the device.
fn down_positive(axis: Axis, value: f32) -> f32 {
    match axis {
        Axis::LeftStickY | Axis::RightStickY | Axis::DPadY => -value,
        _ => value,
    }
}

/// An axis from -1 to 1, which gilrs has reported as a pressure from 0 to 1.
fn axis_from_pressure(pressure: f32) -> f32 {
    2.0 * pressure - 1.0
}

fn stick_moved(layout: Layout, axis: Axis, value: f32) -> Option<Change> {
    use Misreading::{InvertedX, InvertedY, YCalledRightX};
    let value = down_positive(axis, value);
    let change = match (axis, layout) {
        (Axis::LeftStickX, Layout::Misread(InvertedX)) => Change::Stick(Line::Horizontal, -value),
        (Axis::LeftStickY, Layout::Misread(InvertedY)) => Change::Stick(Line::Vertical, -value),
        (Axis::RightStickX, Layout::Misread(YCalledRightX)) => Change::Stick(Line::Vertical, value),
        (Axis::LeftStickX, _) => Change::Stick(Line::Horizontal, value),
        (Axis::LeftStickY, _) => Change::Stick(Line::Vertical, value),
        _ => return None,
    };
    Some(change)
}

/// Where one axis of a hat is. One that a mapping leaves out may be a touch pad, and is ignored.
fn hat_value(event: Event) -> Option<f32> {
    match event {
        Event::Axis(Axis::Unknown, ..) | Event::Press(..) => None,
        Event::Axis(axis, _, value) => Some(down_positive(axis, value)),
        Event::Pressure(_, _, pressure) => Some(axis_from_pressure(pressure)),
    }
}

/// The arms that a hat reports as left, right, up and down.
fn hat_arms(layout: Layout) -> [Arm; 4] {
    match layout {
        Layout::Misread(Misreading::TurnedHat(arms)) => arms,
        _ => [Arm::Left, Arm::Right, Arm::Up, Arm::Down],
    }
}

/// gilrs ignores the signs in `dpleft:-a0,dpright:+a0`. It reports the whole axis as the pressure
/// on whichever arm was named last, so 0 is left, a half is the centre and 1 is right.
fn d_pad_axis_moved(layout: Layout, arm: Arm, pressure: f32) -> Change {
    let value = axis_from_pressure(pressure);
    if layout == Layout::Misread(Misreading::AxisForEachArm) {
        Change::Arm(arm, value > PUSHED)
    } else {
        rocker(arm.pair(), value)
    }
}

/// The change for an axis at `value`, whose negative and positive ends are the two `arms`.
fn rocker(arms: [Arm; 2], value: f32) -> Change {
    let [negative, positive] = arms;
    let held = if value < -PUSHED {
        Some(negative)
    } else if value > PUSHED {
        Some(positive)
    } else {
        None
    };
    Change::Rocker { arms, held }
}

fn button_changed(
    system: System,
    layout: Layout,
    button: Named,
    code: Code,
    down: bool,
) -> Option<Change> {
    // On Windows and macOS gilrs names an unknown device's buttons as if it were one particular
    // gamepad, which makes a stick's second or third button Esc. Linux names only real gamepads'.
    let is_misnamed = system != System::Linux || button == Named::Unknown;
    if layout == Layout::Unknown && is_misnamed {
        // Such a device's throttle can come as a trigger button.
        if code.is_axis(system) {
            return None;
        }
        let button = BUTTONS_IN_ORDER.get(code.button_place(system)?)?;
        return Some(Change::Button(*button, down));
    }
    if (button, layout) == (Named::RightTrigger2, Layout::Misread(Misreading::UpCalledTrigger)) {
        return Some(Change::Arm(Arm::Up, down));
    }
    if let Some(arm) = arm_named(button) {
        // For an axis, gilrs reports a press at one end only. Its pressure is read instead.
        return if code.is_axis(system) { None } else { Some(Change::Arm(arm, down)) };
    }
    let button = match button {
        Named::South => Button::B0,
        Named::West => Button::B1,
        Named::North => Button::B2,
        Named::Start => Button::B3,
        Named::East | Named::Select => Button::Back,
        _ => return None,
    };
    Some(Change::Button(button, down))
}

fn arm_named(button: Named) -> Option<Arm> {
    match button {
        Named::DPadLeft => Some(Arm::Left),
        Named::DPadRight => Some(Arm::Right),
        Named::DPadUp => Some(Arm::Up),
        Named::DPadDown => Some(Arm::Down),
        _ => None,
    }
}
