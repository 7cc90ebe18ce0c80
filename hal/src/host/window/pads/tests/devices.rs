//! Devices with no mapping, devices that nobody is using, and a window without the focus.
//!
//! A `Code` has the kind of input in its upper 16 bits and its number in the lower. On Linux kind 1
//! is a button and 3 an axis. The first argument of `Desk::frame` is the number of the device.

use gilrs::{Axis, Button as Named};

use super::super::event::{Code, Event};
use super::super::hub::DeviceId;
use super::super::identity::Identity;
use super::{CENTRE, Desk, LEFT, RIGHT, UP};
use crate::host::window::system::System;
use crate::joystick::{Button, Count, Socket};

const SOUTH_DOWN: Event = Event::Press(Named::South, Code(0x1_0130), true);
const SOUTH_UP: Event = Event::Press(Named::South, Code(0x1_0130), false);

fn unknown(name: &str) -> Identity {
    Identity { id: [1; 16], name: name.to_owned(), ..Identity::default() }
}

fn known(name: &str) -> Identity {
    Identity { is_mapped: true, ..unknown(name) }
}

/// The stick's horizontal axis moves, from -1 (left) to 1.
fn x_at(position: f32) -> Event {
    Event::Axis(Axis::LeftStickX, Code(0x3_0000), position)
}

#[test]
fn an_unknown_stick_has_its_buttons_in_order_on_every_system() {
    use Named::{East, LeftTrigger, North, South, Unknown, West};
    // The first button's code, and what gilrs calls the first five.
    let sticks = [
        (System::Linux, 0x1_0120, [Unknown; 5]),
        (System::Linux, 0x1_0100, [Unknown; 5]),
        (System::Windows, 0x0_0000, [West, South, East, North, LeftTrigger]),
        (System::MacOs, 0x9_0001, [South, East, Unknown, West, North]),
    ];
    let in_order = [Button::B0, Button::B1, Button::B2, Button::B3, Button::Back];
    for (system, first, names) in sticks {
        for (place, name) in names.into_iter().enumerate() {
            let mut desk = Desk::new(system, &[unknown("stick")]);
            desk.frame(0, &[Event::Press(name, Code(first + place as u32), true)]);
            assert_eq!(desk.held(), [in_order[place]], "{system:?}, button {place}");
        }
    }
}

#[test]
fn an_unknown_sticks_throttle_is_no_button_on_windows() {
    let mut desk = Desk::new(System::Windows, &[unknown("stick")]);
    desk.frame(0, &[Event::Press(Named::LeftTrigger2, Code(0x1_0003), true)]);
    assert_eq!(desk.held(), []);
}

#[test]
fn a_hat_is_a_d_pad_even_when_gilrs_takes_it_for_a_stick_or_a_trigger() {
    let mut desk = Desk::new(System::Linux, &[known("pad")]);
    let hat_x = Code(0x3_0010);
    let hat_y = Code(0x3_0011);
    // As a pressure, 0 is the axis's low end and 0.5 its centre. gilrs makes up positive.
    desk.frame(0, &[Event::Pressure(Named::LeftTrigger2, hat_x, 0.0)]);
    assert_eq!(desk.direction(), LEFT);
    desk.frame(0, &[Event::Pressure(Named::LeftTrigger2, hat_x, 0.5)]);
    desk.frame(0, &[Event::Axis(Axis::RightStickY, hat_y, 1.0)]);
    assert_eq!(desk.direction(), UP);
}

#[test]
fn an_xbox_class_pad_on_windows_keeps_the_names_of_its_buttons() {
    let mut desk = Desk::new(System::Windows, &[Identity::default()]);
    desk.frame(0, &[Event::Press(Named::South, Code(1), true)]);
    assert_eq!(desk.held(), [Button::B0]);
}

#[test]
fn xbox_class_pads_on_windows_are_models_of_their_own_that_remember_the_nil_id() {
    // Two of Microsoft's (045Eh) products.
    let [first, second] = [0x028E, 0x0B12].map(|product| {
        Identity { vendor: 0x045E, product, ..Identity::default() }.model(System::Windows)
    });
    assert_ne!(first.id, second.id);
    assert_eq!(first.former_id, Some([0; 16]));
    assert_eq!(known("pad").model(System::Windows).id, known("pad").id);
}

#[test]
fn a_pad_that_is_used_takes_the_first_socket_from_devices_that_never_were() {
    let mut behind_two = Desk::new(System::Linux, &[unknown("a"), unknown("b"), known("pad")]);
    behind_two.frame(2, &[SOUTH_DOWN]);
    assert_eq!(behind_two.seated(), ["pad", "b"]);
    assert_eq!(behind_two.held(), [Button::B0], "its first press counts");

    let mut behind_one = Desk::new(System::Linux, &[unknown("a"), known("pad")]);
    behind_one.frame(1, &[x_at(-1.0)]);
    assert_eq!(behind_one.seated(), ["pad", "a"]);
    assert_eq!(behind_one.direction(), LEFT, "its first push counts");
}

#[test]
fn pads_that_are_used_keep_their_sockets_and_a_third_waits_for_one() {
    let devices = [unknown("lamp"), known("first"), known("second"), known("third")];
    let mut desk = Desk::new(System::Linux, &devices);
    for pad in 1..=3 {
        desk.frame(pad, &[SOUTH_DOWN, SOUTH_UP]);
    }
    assert_eq!(desk.seated(), ["first", "second"]);
    desk.hub.disconnect(DeviceId(1), &mut desk.port);
    assert_eq!(desk.seated(), ["", "second"], "a game must see the empty socket");
    desk.hub.fill_sockets(&mut desk.port);
    assert_eq!(desk.seated(), ["third", "second"]);
}

#[test]
fn resting_pedals_are_seen_but_do_not_steer_until_they_move() {
    let mut desk = Desk::new(System::Linux, &[unknown("pedals")]);
    for noise in [-1.0, -0.98, -1.0] {
        assert!(!desk.frame(0, &[x_at(noise)]), "noise counted as play");
        assert_eq!(desk.direction(), CENTRE);
    }
    assert_eq!(desk.port.stick(Socket::A).unwrap().counts()[0], Count::MIN);
    desk.frame(0, &[SOUTH_DOWN, x_at(-0.99)]);
    assert_eq!(desk.direction(), CENTRE, "a button does not wake an axis that rests at its end");
    desk.frame(0, &[x_at(0.9)]);
    assert_eq!(desk.direction(), RIGHT);
}

#[test]
fn an_unknown_pads_first_push_is_not_lost() {
    let mut untouched = Desk::new(System::Linux, &[unknown("pad")]);
    untouched.frame(0, &[x_at(-1.0)]);
    untouched.frame(0, &[x_at(0.0)]);
    assert_eq!(untouched.direction(), LEFT, "it counts when it ends");
    untouched.frame(0, &[]);
    assert_eq!(untouched.direction(), CENTRE);

    let mut pressed = Desk::new(System::Linux, &[unknown("pad")]);
    pressed.frame(0, &[SOUTH_DOWN, x_at(-1.0)]);
    assert_eq!(pressed.direction(), LEFT, "after a button it counts at once");
}

#[test]
fn a_pad_does_nothing_while_another_window_has_the_focus() {
    let mut desk = Desk::new(System::Linux, &[known("pad")]);
    desk.frame(0, &[SOUTH_DOWN, x_at(-1.0)]);
    desk.hub.set_in_background(true, &mut desk.port);
    assert!(!desk.frame(0, &[SOUTH_UP, SOUTH_DOWN, x_at(1.0)]), "it counted as play");
    assert_eq!(desk.direction(), CENTRE);
    assert_eq!(desk.held(), []);
    desk.hub.set_in_background(false, &mut desk.port);
    desk.frame(0, &[]);
    assert_eq!(desk.direction(), RIGHT, "the stick is where it really is");
    assert_eq!(desk.held(), []);
}
