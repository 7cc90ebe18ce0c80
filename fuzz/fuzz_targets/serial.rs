#![no_main]

use std::time::{Duration, Instant};

use retrace::link::serial::framing::frame;
use retrace::link::serial::{SerialLine, Token};
use retrace::ui::switchboard::{Baud, MAX_PACKET, Manner};

// The input is in pieces. Each is heard as it is, for the modem, and then framed, for the talk.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for manner in [Manner::Cable, Manner::Answer, Manner::Dial("1".parse().unwrap())] {
        let mut now = Instant::now();
        let mut line = SerialLine::new(manner, Baud::USUAL, Token(0), now);
        for piece in bytes.split(|&byte| byte == b'|') {
            now += Duration::from_millis(400);
            line.advance(piece, now);
            line.advance(&frame(piece), now);
            while let Some(packet) = line.receive() {
                assert!(packet.len() <= MAX_PACKET);
                line.send(&packet, now);
            }
        }
        line.hang_up(now);
        for _ in 0..100 {
            now += Duration::from_secs(5);
            line.advance(&[], now);
        }
        assert!(line.is_finished(now));
    }
});
