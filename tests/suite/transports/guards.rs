//! What keeps a host safe from callers who are silent, slow, wrong or too loud.

use std::io::{ErrorKind, Read, Write};
use std::net::{IpAddr, Ipv4Addr, TcpStream};
use std::time::{Duration, Instant};

use retrace::link::errands::Errands;
use retrace::link::network::MAX_MESSAGE;
use retrace::link::network::desktop::Host;
use retrace::link::network::desktop::door::{Door, PAUSE_AFTER_WRONG_CODE, Seat, Turn};
use retrace::link::network::message::{Knock, Message, Refusal, Ticket};
use retrace::ui::switchboard::{LineState, MAX_PACKET, MOST_WAITING_PACKETS, Outage, Transport};
use tungstenite::WebSocket;

use super::{CODE, Venue, assert_carries, loopback, until};

/// These only label knocks. Nothing connects to them.
const STRANGER: IpAddr = IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1));
const FRIEND: IpAddr = IpAddr::V4(Ipv4Addr::new(192, 0, 2, 2));

type Client = WebSocket<TcpStream>;

fn with_code(code: &str) -> Knock {
    Knock::WithCode(code.parse().unwrap())
}

fn client(venue: &mut Venue) -> Client {
    let stream = venue.connect();
    venue.during(|| tungstenite::client("ws://127.0.0.1/", stream).unwrap().0)
}

fn say(client: &mut Client, message: &Message) {
    client.send(message.encode().into()).unwrap();
}

/// The host's next message, or nothing if it closes the connection.
fn answer(venue: &mut Venue, client: &mut Client) -> Option<Message> {
    venue.during(|| Message::decode(&client.read().ok()?.into_data()))
}

fn seated_client(venue: &mut Venue) -> Client {
    let mut client = client(venue);
    say(&mut client, &Message::Knock(with_code(CODE)));
    assert!(matches!(answer(venue, &mut client), Some(Message::Welcome(_))));
    client
}

#[test]
fn a_wrong_code_pauses_all_codes_and_sends_the_guesser_to_the_back() {
    let now = Instant::now();
    let mut door = Door::new(CODE.parse().unwrap());
    assert_eq!(door.answer(&with_code("X"), STRANGER, Seat::Free, now), Err(Refusal::WrongCode));
    assert_eq!(door.turn(&with_code("Y"), STRANGER, now), None);
    assert_eq!(door.turn(&with_code(CODE), FRIEND, now), None);
    assert_eq!(door.turn(&Knock::WithTicket(Ticket(1)), FRIEND, now), Some(Turn::AtOnce));

    let later = now + PAUSE_AFTER_WRONG_CODE;
    let friend = door.turn(&with_code(CODE), FRIEND, later).unwrap();
    let stranger = door.turn(&with_code("Y"), STRANGER, later).unwrap();
    assert!(friend < stranger, "{friend:?} should go before {stranger:?}");
}

#[test]
fn wrong_codes_from_the_guests_own_address_are_slowed_but_do_not_lock_it_out() {
    const GUESSES: u32 = 8;
    let mut venue = Venue::new();
    let mut guessers: Vec<Client> = (0..GUESSES).map(|_| client(&mut venue)).collect();
    let start = Instant::now();
    for guesser in &mut guessers {
        say(guesser, &Message::Knock(with_code("WRONG")));
    }
    venue.seat(venue.port);
    for guesser in &mut guessers {
        assert_eq!(answer(&mut venue, guesser), Some(Message::Refused(Refusal::WrongCode)));
    }
    assert!(start.elapsed() >= PAUSE_AFTER_WRONG_CODE * (GUESSES - 1), "guessing was not slowed");
}

#[test]
fn another_version_and_a_made_up_ticket_are_refused() {
    let mut venue = Venue::new();
    let mut guest = venue.seat(venue.port);
    for (knock, refusal) in [
        (Knock::OtherVersion(2), Refusal::AnotherVersion),
        (Knock::WithTicket(Ticket(0)), Refusal::UnknownTicket),
    ] {
        let mut caller = client(&mut venue);
        say(&mut caller, &Message::Knock(knock));
        assert_eq!(answer(&mut venue, &mut caller), Some(Message::Refused(refusal)));
    }
    assert_carries(&mut guest, &mut venue.host, b"undisturbed");
}

#[test]
fn a_packet_before_a_knock_closes_the_connection_and_is_not_delivered() {
    let mut venue = Venue::new();
    let mut caller = client(&mut venue);
    say(&mut caller, &Message::Packet(b"early".to_vec()));
    assert_eq!(answer(&mut venue, &mut caller), None);
    assert_eq!(venue.host.receive(), None);
}

#[test]
fn silent_and_slow_connections_are_pushed_out_by_the_real_guest() {
    let mut venue = Venue::new();
    let mut oldest = venue.connect();
    let mut crowd: Vec<TcpStream> = (0..70).map(|_| venue.connect()).collect();
    for slow in crowd.iter_mut().rev().step_by(2).take(20) {
        slow.write_all(b"GET / HTTP/1.1\r\nHo").unwrap();
    }
    let _never_knocks = client(&mut venue);
    venue.seat(venue.port);
    assert_eq!(oldest.read(&mut [0]).unwrap(), 0);
}

#[test]
fn a_silent_connection_is_closed_after_ten_seconds() {
    let mut host =
        Host::listen(loopback(0), CODE.parse().unwrap(), None, Errands::default()).unwrap();
    let mut silent =
        TcpStream::connect(loopback(host.hosting().unwrap().addresses[0].port())).unwrap();
    silent.set_nonblocking(true).unwrap();
    let start = Instant::now();
    host.poll_at(start);
    host.poll_at(start + Duration::from_secs(10));
    assert_eq!(silent.read(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock);
    host.poll_at(start + Duration::from_secs(21));
    assert_eq!(until("the close", || silent.read(&mut [0]).ok()), 0);
}

#[test]
fn a_message_that_is_too_long_or_makes_no_sense_drops_the_connection() {
    let too_long = vec![b'P'; MAX_MESSAGE + 1];
    for bad in [too_long.into(), b"?".to_vec().into(), tungstenite::Message::text("P")] {
        let mut venue = Venue::new();
        let mut guest = seated_client(&mut venue);
        say(&mut guest, &Message::Packet(b"good".to_vec()));
        guest.send(bad).unwrap();
        until("the drop", || (venue.host.poll() == LineState::Dropped(Outage::Cut)).then_some(()));
        assert_eq!(venue.host.receive().unwrap(), b"good");
        assert_eq!(venue.host.receive(), None);
    }
}

#[test]
fn a_flood_is_read_a_little_each_frame_and_waits_in_the_socket() {
    let mut venue = Venue::new();
    let mut guest = seated_client(&mut venue);
    for _ in 0..1000 {
        guest.write(Message::Packet(vec![0]).encode().into()).unwrap();
    }
    guest.flush().unwrap();

    let first_frame = until("the flood", || {
        venue.host.poll();
        std::num::NonZero::new(std::iter::from_fn(|| venue.host.receive()).count())
    });
    assert_eq!(first_frame.get(), 32);
    for _ in 0..100 {
        assert_eq!(venue.host.poll(), LineState::Open);
    }
    assert_eq!(std::iter::from_fn(|| venue.host.receive()).count(), MOST_WAITING_PACKETS);
}

#[test]
fn a_message_in_endless_fragments_is_read_a_little_each_frame() {
    // A client's frames: the kind, a length of nothing, and a mask of zeros.
    const START_BINARY: [u8; 6] = [0x02, 0x80, 0, 0, 0, 0];
    const CONTINUE: [u8; 6] = [0x00, 0x80, 0, 0, 0, 0];
    const FINISH_AS_PACKET: [u8; 7] = [0x80, 0x81, 0, 0, 0, 0, b'P'];
    let mut venue = Venue::new();
    let mut guest = seated_client(&mut venue);
    let fragments = [&START_BINARY[..], &CONTINUE.repeat(4096), &FINISH_AS_PACKET].concat();
    guest.get_mut().write_all(&fragments).unwrap();

    let mut frames = 0;
    until("the packet", || {
        frames += 1;
        venue.host.poll();
        venue.host.receive()
    });
    assert!(frames > 6, "24 KB were read in {frames} frames");
}

#[test]
fn a_guest_that_never_reads_backs_the_line_up_and_blocks_nothing() {
    let mut venue = Venue::new();
    let _deaf = seated_client(&mut venue);
    let sent = (0..400_000).position(|_| {
        venue.host.send(&[0; MAX_PACKET]);
        !venue.host.is_ready_to_send()
    });
    assert!(sent.is_some(), "the host took 100 MB for a guest that read none");
}
