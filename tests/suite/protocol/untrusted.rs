//! What a link does with packets that no honest side sends. They are written here by hand, as
//! `docs/protocol.md` describes them.

use proptest::prelude::*;
use retrace::blocks::rules::{Buttons, GameButton};
use retrace::link::protocol::{Link, PATIENCE, State, Stop};
use retrace_hal::clock::Frames;

use super::link_driver::{Act, drive, seal};
use super::simulation::offers;
use crate::support::seeded;

const HOST: usize = 0;
const GUEST: usize = 1;
const NONSENSE: State = State::Stopped(Stop::Nonsense);

const BUTTONS: u8 = 0;
const CHECK: u8 = 1;
const READY: u8 = 2;
const PAUSES: u8 = 3;

/// The magic and the version; the role and the token; then the options, at the places below.
const GREETING: &[u8] = b"RTRC\x01\x02\x01\0\0\0\x07\x46\0\0\x02\0\0\0\0\0\0\x05\x0c\x02\0";
const VERSION_AT: usize = 4;

fn greeting(name: &[u8]) -> Vec<u8> {
    [GREETING, &[name.len() as u8], name].concat()
}

/// A guest with no countdown, which has been sent `greeting`.
fn greeted_with(greeting: &[u8]) -> Link {
    let mut offer = offers(0)[GUEST].clone();
    offer.counts_down = false;
    let mut link = Link::new(offer, retrace::tetris::contest);
    link.receive(&seal(HOST, greeting));
    link
}

/// A host made by hand, which never acknowledges anything.
struct Stranger {
    guest: Link,
    messages_sent: u16,
}

impl Stranger {
    fn in_the_lobby() -> Self {
        let mut stranger = Self { guest: greeted_with(&greeting(b"Ada")), messages_sent: 0 };
        assert_eq!(stranger.send(&[]), State::Lobby);
        stranger
    }

    fn in_play() -> Self {
        let mut stranger = Self::in_the_lobby();
        stranger.guest.ready();
        assert_eq!(stranger.send(&[&[READY]]), State::Playing);
        stranger
    }

    fn send(&mut self, messages: &[&[u8]]) -> State {
        let [low, high] = self.messages_sent.to_le_bytes();
        self.messages_sent += messages.len() as u16;
        self.send_bytes(
            &[&[0, 0, 0, low, high, messages.len() as u8], &messages.concat()[..]].concat(),
        )
    }

    fn send_bytes(&mut self, content: &[u8]) -> State {
        self.guest.receive(&seal(HOST, content));
        self.guest.state()
    }
}

#[test]
fn another_version_is_named_as_such_whatever_follows_its_number() {
    let mut link = greeted_with(b"RTRC\x02 anything");
    assert_eq!(link.state(), State::Stopped(Stop::OtherVersion(2)));
    assert_eq!(link.next_packet().unwrap()[VERSION_AT], 1, "the other side must hear why");
}

#[test]
fn a_greeting_with_an_impossible_option_is_refused() {
    let faults = [
        ("role", 5, 3),
        ("no delay", 11, 0),
        ("delay", 11, 176),
        ("rules", 12, 2),
        ("level", 13, 20),
        ("wins", 14, 0),
        ("blocks", 15, 2),
        ("clearing", 16, 5),
        ("shadow", 17, 2),
        ("handicap", 19, 10),
        ("sensitivity", 21, 200),
        ("repeat's delay", 22, 2),
        ("repeat's period", 23, 9),
        ("name's length", 25, 250),
    ];
    assert_eq!(greeted_with(&greeting(b"Ada")).state(), State::Greeting);
    for (what, place, value) in faults {
        let mut greeting = greeting(b"Ada");
        greeting[place] = value;
        assert_eq!(greeted_with(&greeting).state(), NONSENSE, "{what}");
    }
}

#[test]
fn a_name_must_be_short_plain_text() {
    let names: [&[u8]; 5] =
        [b"\x1b[2J", b"a\r\nATH", b"\xff\xfe", "\u{202e}adA".as_bytes(), &[b'a'; 21]];
    for name in names {
        assert_eq!(greeted_with(&greeting(name)).state(), NONSENSE, "{name:?}");
    }
}

#[test]
fn buttons_more_than_the_delay_ahead_are_refused() {
    let mut stranger = Stranger::in_play();
    assert_eq!(stranger.send(&[&[BUTTONS, 70, 0], &[CHECK, 0, 0, 0, 0]]), State::Playing);
    assert_eq!(stranger.send(&[&[BUTTONS, 1, 0]]), NONSENSE);
}

#[test]
fn a_second_of_buttons_must_be_followed_by_one_checksum() {
    let mut stranger = Stranger::in_play();
    stranger.guest.step(Buttons::NONE);
    assert_eq!(stranger.send(&[&[BUTTONS, 71, 0]]), NONSENSE);

    let check: &[u8] = &[CHECK, 0, 0, 0, 0];
    assert_eq!(Stranger::in_play().send(&[&[BUTTONS, 9, 0], check, check]), NONSENSE);
}

#[test]
fn messages_out_of_place_are_refused() {
    assert_eq!(Stranger::in_the_lobby().send(&[&[BUTTONS, 1, 0]]), NONSENSE);
    assert_eq!(Stranger::in_play().send(&[&[PAUSES, 2]]), NONSENSE);
    assert_eq!(Stranger::in_play().send(&[&[BUTTONS, 0, 0]]), NONSENSE);
    assert_eq!(Stranger::in_play().send(&[&[99]]), NONSENSE);
    assert_eq!(
        Stranger::in_play().send_bytes(&[9, 0, 0, 1, 0, 0]),
        NONSENSE,
        "acknowledging too much"
    );
}

#[test]
fn messages_after_a_gap_are_not_obeyed_and_the_gap_is_reported() {
    let mut stranger = Stranger::in_play();
    assert_eq!(stranger.send_bytes(&[0, 0, 0, 9, 0, 1, PAUSES, 1]), State::Playing);
    assert_eq!(stranger.guest.next_packet().unwrap()[..3], [1, 0, 1]);
}

#[test]
fn a_length_that_lies_allocates_next_to_nothing() {
    let mut stranger = Stranger::in_play();
    let vast_count = [0, 0, 0, 1, 0, 253, 255, 255, 255, 255, 255, 255, 255, 127];
    let measured = allocation_counter::measure(|| {
        assert_eq!(stranger.send_bytes(&vast_count), NONSENSE);
    });
    assert!(measured.bytes_max < 2 << 20, "{measured:?}");
}

#[test]
fn a_side_that_talks_but_never_plays_is_given_up_on() {
    let mut stranger = Stranger::in_play();
    for _ in 0..PATIENCE.0 + 71 {
        stranger.send(&[]);
        stranger.guest.pass_time(Frames(1));
        stranger.guest.step(Buttons::NONE);
    }
    assert_eq!(stranger.guest.state(), State::Stopped(Stop::Silence));
}

#[test]
fn messages_that_are_never_acknowledged_do_not_pile_up() {
    let mut stranger = Stranger::in_play();
    for _ in 0..600 {
        stranger.guest.pause();
        stranger.guest.resume();
    }
    assert_eq!(stranger.guest.state(), NONSENSE);
}

#[test]
fn a_flood_of_packets_is_dropped_unread_until_time_passes() {
    let mut stranger = Stranger::in_play();
    for _ in 0..1000 {
        stranger.send(&[]);
    }
    let pause = [0, 0, 0, 1, 0, 1, PAUSES, 1];
    assert_eq!(stranger.send_bytes(&pause), State::Playing);
    stranger.guest.pass_time(Frames(1));
    assert_eq!(stranger.send_bytes(&pause), State::Paused { by_other: true });
}

/// The fuzzer's bytes for so many whole matches, in which the guest drops every piece.
fn acts_of_matches(count: usize) -> Vec<u8> {
    let act = |act: Act, side: usize, number: u8| [2 * act as u8 + side as u8, number];
    let dropping = 35 * GameButton::ALL.len() as u8 + GameButton::Drop as u8;
    let mut acts = vec![[0, 35], act(Act::Play, HOST, 70)];
    for _ in 0..count {
        acts.extend([act(Act::Ready, HOST, 0), act(Act::Ready, GUEST, 0)]);
        acts.extend([act(Act::Play, GUEST, dropping); 2]);
    }
    acts.concat()
}

#[test]
fn the_fuzzers_acts_reach_a_rematch() {
    assert_eq!(drive(&acts_of_matches(2)), 2);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_bytes_make_a_link_panic_at_any_depth(
        depth in 0..=10usize,
        options: [u8; 2],
        acts in prop::collection::vec(prop_oneof![any::<u8>(), 0..20u8], 0..40),
    ) {
        let honest = acts_of_matches(2);
        // It checks its own promises.
        drive(&[&options, &honest[2..2 * depth.max(1)], &acts].concat());
    }
}
