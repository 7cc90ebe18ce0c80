//! The bytes of admission messages and serial frames: frozen samples, and the framing's properties.

use proptest::collection::vec;
use proptest::prelude::*;
use retrace::link::network::message::{Knock, Message, Refusal, Ticket};
use retrace::link::serial::framing::{Deframer, MAX_CONTENT, frame, stirs_a_modem};
use retrace::link::serial::note::{Hello, Note, Token};

use crate::support::seeded;

fn deframed(stream: &[u8]) -> Vec<Vec<u8>> {
    let mut deframer = Deframer::default();
    stream.iter().filter_map(|&byte| deframer.hear(byte)).collect()
}

#[test]
fn version_1_of_the_admission_messages_is_frozen() {
    let ticket = Ticket(0x0807_0605_0403_0201);
    let sample: [(Message, &[u8]); 11] = [
        (Message::Knock(Knock::WithCode("KX7RQM".parse().unwrap())), b"K\x01KX7RQM"),
        (Message::Knock(Knock::WithTicket(ticket)), b"T\x01\x01\x02\x03\x04\x05\x06\x07\x08"),
        (Message::Knock(Knock::OtherVersion(2)), b"K\x02"),
        (Message::Welcome(ticket), b"W\x01\x02\x03\x04\x05\x06\x07\x08"),
        (Message::Refused(Refusal::AnotherVersion), b"RV"),
        (Message::Refused(Refusal::WrongCode), b"RC"),
        (Message::Refused(Refusal::MatchFull), b"RF"),
        (Message::Refused(Refusal::UnknownTicket), b"RT"),
        (Message::Packet(vec![0, 255]), b"P\x00\xFF"),
        (Message::StillHere, b"S"),
        (Message::Goodbye, b"G"),
    ];
    for (message, bytes) in sample {
        assert_eq!(message.encode(), bytes, "{message:?}");
        assert_eq!(Message::decode(bytes), Some(message));
    }
}

#[test]
fn version_1_of_the_serial_frames_is_frozen() {
    const SAMPLE: &[u8] = include_bytes!("../../samples/serial-frames-v1.bin");
    let notes = [
        Note::Hello(Hello { from: Token(1994), to: None, wants_reply: true }),
        Note::Hello(Hello { from: Token(7), to: Some(Token(1994)), wants_reply: false }),
        Note::OtherVersion(2),
        Note::Packet((0..=u8::MAX).collect()),
        Note::Goodbye,
    ];
    let written: Vec<u8> = notes.iter().flat_map(|note| frame(&note.encode())).collect();
    assert_eq!(written, SAMPLE);
    let read: Vec<Note> = deframed(SAMPLE).iter().filter_map(|it| Note::decode(it)).collect();
    assert_eq!(read, notes);
}

#[test]
fn a_frame_over_the_limit_is_dropped_and_the_next_is_read() {
    let longest = vec![b'+'; MAX_CONTENT];
    let stream = [frame(&[b'+'; MAX_CONTENT + 1]), frame(&longest)].concat();
    assert_eq!(deframed(&stream), [longest]);
}

fn content() -> impl Strategy<Value = Vec<u8>> {
    vec(any::<u8>(), 1..150)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_frame_is_read_after_any_noise(noise in vec(any::<u8>(), 0..1500), content in content()) {
        prop_assert_eq!(deframed(&[noise, frame(&content)].concat()), [content]);
    }

    #[test]
    fn no_byte_of_a_frame_stirs_a_modem(content in content()) {
        prop_assert_eq!(frame(&content).into_iter().find(|&byte| stirs_a_modem(byte)), None);
    }

    #[test]
    fn a_damaged_byte_loses_at_most_its_own_frame(
        contents in [content(), content(), content()],
        place in any::<prop::sample::Index>(),
        damage in 1..=u8::MAX,
    ) {
        let mut frames = contents.each_ref().map(|content| frame(content));
        *place.get_mut(&mut frames[1]) ^= damage;
        let mut read = deframed(&frames.concat());
        if read.len() == 2 {
            read.insert(1, contents[1].clone());
        }
        prop_assert_eq!(read, contents);
    }
}
