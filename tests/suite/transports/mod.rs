//! The transports that carry a match between two computers. Real sockets stay on 127.0.0.1.

mod formats;
mod guards;
mod modem;
mod network;
mod page;
#[cfg(target_os = "linux")]
mod ports;
mod typed;
mod whole_match;

use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use retrace::link::Exchange;
use retrace::ui::switchboard::{Call, LineState, LineTrouble, Switchboard, Transport};

const PATIENCE: Duration = Duration::from_secs(30);
const CODE: &str = "KX7RQM";

type Line = Box<dyn Transport>;

fn loopback(port: u16) -> SocketAddr {
    (Ipv4Addr::LOCALHOST, port).into()
}

fn until<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn trouble_of(state: LineState) -> Option<LineTrouble> {
    let LineState::Failed(trouble) = state else { return None };
    Some(trouble)
}

fn open_both(one: &mut Line, other: &mut Line) {
    until("both ends to open", || match [one.poll(), other.poll()] {
        [LineState::Open, LineState::Open] => Some(()),
        [LineState::Failed(why), _] | [_, LineState::Failed(why)] => panic!("{why}"),
        _ => None,
    });
}

fn assert_carries(from: &mut Line, to: &mut Line, packet: &[u8]) {
    from.send(packet);
    let arrived = until("a packet", || {
        from.poll();
        to.poll();
        to.receive()
    });
    assert_eq!(arrived, packet);
}

/// A host on a free port, and the exchange through which its guests call.
struct Venue {
    host: Line,
    port: u16,
    exchange: Exchange,
}

impl Venue {
    fn new() -> Self {
        Self::serving(None)
    }

    fn serving(page: Option<PathBuf>) -> Self {
        let mut exchange = Exchange::new(Ok(loopback(0)), move || page.clone());
        let host =
            exchange.open(Call::Host { address: None, code: CODE.parse().unwrap() }).unwrap();
        let port = host.hosting().unwrap().addresses[0].port();
        Self { host, port, exchange }
    }

    fn call(&mut self, port: u16, code: &str) -> Line {
        let call = Call::Join { address: loopback(port).into(), code: code.parse().unwrap() };
        self.exchange.open(call).unwrap()
    }

    /// A guest that has been seated, and has begun to play.
    fn seat(&mut self, port: u16) -> Line {
        let mut guest = self.call(port, CODE);
        open_both(&mut self.host, &mut guest);
        assert_carries(&mut guest, &mut self.host, b"hello");
        guest
    }

    fn failure_of(&mut self, mut guest: Line) -> LineTrouble {
        until("the guest to fail", || {
            self.host.poll();
            trouble_of(guest.poll())
        })
    }

    fn connect(&mut self) -> TcpStream {
        let stream = TcpStream::connect(loopback(self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        self.host.poll();
        stream
    }

    /// Keeps the host going while a blocking client does its work.
    fn during<T: Send>(&mut self, client: impl FnOnce() -> T + Send) -> T {
        std::thread::scope(|scope| {
            let client = scope.spawn(client);
            until("the client", || {
                self.host.poll();
                client.is_finished().then_some(())
            });
            client.join().unwrap()
        })
    }
}
