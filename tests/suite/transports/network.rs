//! Hosting, joining, each failure, and coming back after a drop.

use std::collections::VecDeque;
use std::io::{Read, Write};
use std::net::TcpListener;
use std::time::{Duration, Instant};

use retrace::link::network::message::{Message, Refusal, Ticket};
use retrace::link::network::{Guest, Socket, SocketState};
use retrace::ui::switchboard::{
    Address, Call, End, LONGEST_SILENCE, LineState, LineTrouble, MAX_PACKET, Outage, Stage,
    Switchboard, Unplugged,
};

use super::{CODE, Venue, assert_carries, loopback, open_both, trouble_of, until};
use crate::support::relay::Relay;

#[test]
fn a_guest_joins_with_the_code_in_any_case_and_packets_go_both_ways() {
    let mut venue = Venue::new();
    assert_eq!(venue.host.poll(), LineState::Calling(Stage::Listening));
    assert_eq!(venue.host.hosting().unwrap().addresses, [Address::from(loopback(venue.port))]);
    let mut guest = venue.call(venue.port, "kx7 rqm");
    open_both(&mut venue.host, &mut guest);
    assert_eq!([venue.host.end(), guest.end()], [Some(End::Host), Some(End::Guest)]);

    guest.send(&[1; MAX_PACKET + 1]);
    assert_carries(&mut guest, &mut venue.host, &[2; MAX_PACKET]);
    assert_carries(&mut venue.host, &mut guest, b"back");
}

#[test]
fn a_wrong_code_is_refused_and_the_host_goes_on_waiting() {
    let mut venue = Venue::new();
    let guest = venue.call(venue.port, "WRONG");
    assert_eq!(venue.failure_of(guest), LineTrouble::WrongCode);
    assert_eq!(venue.host.poll(), LineState::Calling(Stage::Listening));
}

#[test]
fn a_second_guest_finds_the_match_full_even_while_the_first_is_cut_off() {
    let mut venue = Venue::new();
    let relay = Relay::to(venue.port);
    let mut first = venue.seat(relay.address.port());
    let second = venue.call(venue.port, CODE);
    assert_eq!(venue.failure_of(second), LineTrouble::MatchFull);
    assert_carries(&mut first, &mut venue.host, b"undisturbed");

    relay.cut();
    until("the drop", || (venue.host.poll() == LineState::Dropped(Outage::Cut)).then_some(()));
    let third = venue.call(venue.port, CODE);
    assert_eq!(venue.failure_of(third), LineTrouble::MatchFull);
}

#[test]
fn a_guest_that_drops_before_it_has_spoken_frees_the_seat() {
    let mut venue = Venue::new();
    let relay = Relay::to(venue.port);
    let mut first = venue.call(relay.address.port(), CODE);
    open_both(&mut venue.host, &mut first);
    relay.cut();
    until("a free seat", || (venue.host.poll() != LineState::Open).then_some(()));
    assert_eq!(venue.host.poll(), LineState::Calling(Stage::Listening));
    venue.seat(venue.port);
}

#[test]
fn a_port_is_in_use_only_until_its_host_hangs_up() {
    let mut venue = Venue::new();
    let again = Call::Host { address: Some(loopback(venue.port)), code: CODE.parse().unwrap() };
    assert_eq!(venue.exchange.open(again.clone()).err(), Some(LineTrouble::PortInUse(venue.port)));
    venue.host.hang_up();
    // A child that another test is starting holds a copy of the socket for an instant.
    until("the port", || venue.exchange.open(again.clone()).ok());
}

#[test]
fn nobody_is_there_once_the_host_has_hung_up() {
    let mut venue = Venue::new();
    venue.host.hang_up();
    let guest = venue.call(venue.port, CODE);
    assert_eq!(venue.failure_of(guest), LineTrouble::NobodyThere(loopback(venue.port).into()));
}

#[test]
fn a_web_server_is_not_taken_for_a_host() {
    let server = TcpListener::bind(loopback(0)).unwrap();
    let mut venue = Venue::new();
    let mut guest = venue.call(server.local_addr().unwrap().port(), CODE);
    guest.poll();
    let (mut stream, _) = server.accept().unwrap();
    assert_ne!(stream.read(&mut [0; 1024]).unwrap(), 0);
    // The server has said nothing yet, so this would never return if the guest waited for it.
    assert_eq!(guest.poll(), LineState::Calling(Stage::Connecting));
    stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n").unwrap();
    assert_eq!(venue.failure_of(guest), LineTrouble::NotRetrace);
}

#[test]
fn leaving_delivers_the_last_packet_and_tells_the_other_side() {
    for leaver in [End::Host, End::Guest] {
        let mut venue = Venue::new();
        let mut guest = venue.seat(venue.port);
        let (leaving, staying) = match leaver {
            End::Host => (&mut venue.host, &mut guest),
            End::Guest => (&mut guest, &mut venue.host),
        };
        staying.send(b"never read");
        leaving.send(b"last");
        leaving.hang_up();
        assert_eq!(until("the end", || trouble_of(staying.poll())), LineTrouble::OtherSideLeft);
        assert_eq!(staying.receive().unwrap(), b"last");
    }
}

#[test]
fn a_guest_gets_its_seat_back_whether_or_not_the_host_noticed_the_drop() {
    for cut in [Relay::cut, Relay::cut_guest_side] {
        let mut venue = Venue::new();
        let relay = Relay::to(venue.port);
        let mut guest = venue.seat(relay.address.port());
        cut(&relay);
        until("the drop", || (guest.poll() == LineState::Dropped(Outage::Cut)).then_some(()));
        open_both(&mut venue.host, &mut guest);
        assert_carries(&mut guest, &mut venue.host, b"again");
        assert_carries(&mut venue.host, &mut guest, b"welcome back");
    }
}

#[test]
fn the_unplugged_switchboard_opens_nothing() {
    let call = Call::Host { address: Some(loopback(0)), code: CODE.parse().unwrap() };
    assert_eq!(Unplugged.open(call).err(), Some(LineTrouble::NotOffered));
}

/// A socket that gives one answer, if it has one, and then stays open and silent.
struct OneAnswer(Option<Message>);

impl Socket for OneAnswer {
    fn state(&mut self) -> SocketState {
        SocketState::Open
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        self.0.take().map(|answer| answer.encode())
    }

    fn send(&mut self, _message: &[u8]) {}

    fn is_backed_up(&self) -> bool {
        false
    }
}

/// The states that a guest passes through in a minute, and when, if its calls get these answers.
fn states_given(answers: &[Option<Message>]) -> Vec<(Duration, LineState)> {
    let mut answers = VecDeque::from(answers.to_vec());
    let dial =
        move |_: &Address| -> Box<dyn Socket> { Box::new(OneAnswer(answers.pop_front().unwrap())) };
    let mut guest = Guest::new(loopback(1).into(), CODE.parse().unwrap(), Box::new(dial));
    let start = Instant::now();
    let times = (0..600).map(|tenths| Duration::from_millis(100 * tenths));
    let mut states: Vec<_> = times.map(|time| (time, guest.poll_at(start + time))).collect();
    states.dedup_by(|later, earlier| later.1 == earlier.1);
    states
}

#[test]
fn a_host_that_never_answers_is_given_up_after_ten_seconds() {
    let failed = LineState::Failed(LineTrouble::NobodyThere(loopback(1).into()));
    assert_eq!(states_given(&[None])[1], (Duration::from_secs(10), failed));
}

#[test]
fn a_host_of_another_version_is_reported() {
    let states = states_given(&[Some(Message::Refused(Refusal::AnotherVersion))]);
    assert_eq!(states[1].1, LineState::Failed(LineTrouble::AnotherVersion));
}

#[test]
fn silence_is_a_drop_and_the_guest_redials_until_it_hears_that_the_match_is_gone() {
    let welcome = Some(Message::Welcome(Ticket(1)));
    let gone = Some(Message::Refused(Refusal::UnknownTicket));
    let states = states_given(&[welcome, None, None, None, None, None, gone]);
    assert_eq!(states[1].1, LineState::Open);
    assert_eq!(states[2], (states[1].0 + LONGEST_SILENCE, LineState::Dropped(Outage::Silence)));
    assert_eq!(states[3].1, LineState::Failed(LineTrouble::OtherSideLeft));
}
