//! The serial transport on real devices, which are pseudo-terminals with mock modems behind them.

use retrace::link::Exchange;
use retrace::ui::switchboard::{Baud, Call, LineState, LineTrouble, Manner, Switchboard};

use super::{Line, assert_carries, loopback, open_both, trouble_of, until};
use crate::support::modems::MockModems;
use crate::support::telephone::{Conditions, Equipment};

fn exchange() -> Exchange {
    Exchange::new(Ok(loopback(0)), || None)
}

fn open(exchange: &mut Exchange, device: &str, manner: Manner) -> Line {
    exchange.open(Call::Serial { device: device.to_owned(), speed: Baud::USUAL, manner }).unwrap()
}

fn dial() -> Manner {
    Manner::Dial("5550194".parse().unwrap())
}

#[test]
fn modems_connect_redial_and_are_hung_up_by_the_time_that_the_program_ends() {
    let modems = MockModems::start(Conditions::clean(Equipment::Modems));
    let [near, far] = modems.devices();
    let mut exchange = exchange();
    let mut answerer = open(&mut exchange, &far, Manner::Answer);
    let mut dialler = open(&mut exchange, &near, dial());
    open_both(&mut dialler, &mut answerer);
    assert_carries(&mut dialler, &mut answerer, b"hello");

    modems.cut();
    until("the drop", || (dialler.poll() != LineState::Open).then_some(()));
    open_both(&mut dialler, &mut answerer);
    assert_carries(&mut answerer, &mut dialler, b"again");

    drop(exchange);
    drop(dialler);
    drop(answerer);
    assert!(modems.telephone().is_on_hook());
}

#[test]
fn a_cable_can_be_opened_again_while_the_last_call_is_still_ending() {
    let cable = MockModems::start(Conditions::clean(Equipment::Cable));
    let mut exchange = exchange();
    for _ in 0..2 {
        let [mut one, mut other] =
            cable.devices().map(|device| open(&mut exchange, &device, Manner::Cable));
        open_both(&mut one, &mut other);
        assert_carries(&mut one, &mut other, b"hello");
    }
}

#[test]
fn a_device_that_is_missing_or_is_no_port_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("notes.txt");
    std::fs::write(&file, "kept").unwrap();
    for path in [&folder.path().join("missing"), &file] {
        let device = path.to_str().unwrap();
        let mut line = open(&mut exchange(), device, dial());
        let message = until("the failure", || trouble_of(line.poll())).to_string();
        assert!(message.starts_with(&format!("Cannot open {device}: ")), "{message}");
    }
    assert_eq!(std::fs::read(file).unwrap(), b"kept");
}

#[test]
fn a_port_that_is_unplugged_is_reported() {
    let modems = MockModems::start(Conditions::clean(Equipment::Modems));
    let [device, _] = modems.devices();
    let mut line = open(&mut exchange(), &device, Manner::Answer);
    until("the first command", || modems.telephone().commands(0).pop());
    drop(modems);
    assert_eq!(until("the failure", || trouble_of(line.poll())), LineTrouble::DeviceLost(device));
}
