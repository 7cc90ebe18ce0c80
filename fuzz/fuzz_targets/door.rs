#![no_main]

use std::net::Ipv4Addr;
use std::time::Instant;

use retrace::link::network::desktop::door::{Door, Seat};
use retrace::link::network::desktop::http::Request;
use retrace::link::network::message::{Knock, Message};
use retrace::ui::switchboard::{Address, Code};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(request) = Request::parse(bytes) {
        std::io::copy(&mut request.reply(None), &mut std::io::sink()).unwrap();
    }
    if let Ok(address) = String::from_utf8_lossy(bytes).parse::<Address>() {
        assert_eq!(address.to_string().parse(), Ok(address));
    }
    let Some(message) = Message::decode(bytes) else { return };
    assert_eq!(Message::decode(&message.encode()).as_ref(), Some(&message));
    if let Message::Knock(knock) = message {
        let code: Code = "X".parse().unwrap();
        let from = Ipv4Addr::LOCALHOST.into();
        let answer = Door::new(code.clone()).answer(&knock, from, Seat::Free, Instant::now());
        assert_eq!(answer.is_ok(), knock == Knock::WithCode(code));
    }
});
