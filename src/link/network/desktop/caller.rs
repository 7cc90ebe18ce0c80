//! A connection to the host, from its first byte until it has knocked or has been sent a reply.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{IpAddr, TcpStream};
use std::path::Path;
use std::time::{Duration, Instant};

use tungstenite::WebSocket;
use tungstenite::protocol::Role;

use super::connection::{Connection, Rationed, limits};
use super::http::{LONGEST_REQUEST, Request};
use crate::link::errands::Errands;
use crate::link::network::message::{Knock, Message};
use crate::link::network::{Socket, SocketState};

const TIME_TO_GET_IN: Duration = Duration::from_secs(10);
const TIME_TO_FETCH_PAGE: Duration = Duration::from_secs(120);
/// For a page that is on its way when the host stops listening.
const TIME_TO_FINISH_PAGE: Duration = Duration::from_secs(3);
/// The page then takes about a third of a second, and a crowd that fetches it cannot hog a frame.
const REPLY_BYTES_A_FRAME: usize = 64 * 1024;

type Reply = BufReader<Box<dyn Read + Send>>;

pub struct Caller {
    pub ip: IpAddr,
    arrived: Instant,
    step: Step,
}

enum Step {
    Asking { stream: TcpStream, heard: Vec<u8> },
    Replying { stream: TcpStream, request: Request, reply: Reply },
    Upgraded { connection: Box<Connection>, knock: Option<Knock> },
}

impl Caller {
    pub fn new(stream: TcpStream, ip: IpAddr, now: Instant) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        stream.set_nodelay(true)?;
        Ok(Self { ip, arrived: now, step: Step::Asking { stream, heard: Vec::new() } })
    }

    /// Does one frame's work. Gives nothing when the connection is done with.
    pub fn advance(mut self, page: Option<&Path>, errands: &Errands, now: Instant) -> Option<Self> {
        let allowed = match self.step {
            Step::Replying { request: Request::Page, .. } => TIME_TO_FETCH_PAGE,
            _ => TIME_TO_GET_IN,
        };
        if now - self.arrived > allowed {
            return None;
        }
        self.step = match self.step {
            Step::Asking { stream, heard } => read_request(stream, heard, page),
            Step::Replying { stream, request, reply } => {
                write_reply(stream, request, reply, errands)
            }
            Step::Upgraded { connection, knock } => listen_for_knock(connection, knock),
        }?;
        Some(self)
    }

    /// Ends the connection. A page that has been begun is finished first: a guest who reloads it
    /// ends the match by doing so, and must not be left with half.
    pub fn dismiss(self, errands: &Errands) {
        if let Step::Replying { stream, request: Request::Page, reply } = self.step {
            errands.run(move || {
                let _gone_or_too_slow = finish_reply(stream, reply);
            });
        }
    }

    pub fn knock(&self) -> Option<&Knock> {
        let Step::Upgraded { knock, .. } = &self.step else { return None };
        knock.as_ref()
    }

    pub fn into_knock(self) -> Option<(Knock, Box<Connection>)> {
        let Step::Upgraded { connection, knock } = self.step else { return None };
        Some((knock?, connection))
    }
}

fn read_request(mut stream: TcpStream, mut heard: Vec<u8>, page: Option<&Path>) -> Option<Step> {
    let mut buffer = [0; LONGEST_REQUEST];
    let room = LONGEST_REQUEST - heard.len();
    let count = transferred(stream.read(&mut buffer[..room]))?;
    heard.extend(&buffer[..count]);
    if count > 0
        && let Some(request) = Request::parse(&heard)
    {
        let reply = BufReader::with_capacity(REPLY_BYTES_A_FRAME, request.reply(page));
        return Some(Step::Replying { stream, request, reply });
    }
    Some(Step::Asking { stream, heard })
}

fn write_reply(
    mut stream: TcpStream,
    request: Request,
    mut reply: Reply,
    errands: &Errands,
) -> Option<Step> {
    let unsent = reply.fill_buf().ok()?;
    if !unsent.is_empty() {
        let count = transferred(stream.write(unsent))?;
        reply.consume(count);
        return Some(Step::Replying { stream, request, reply });
    }
    let Request::WebSocket { .. } = request else { return None };
    let socket = WebSocket::from_raw_socket(Rationed::new(stream), Role::Server, Some(limits()));
    let connection = Box::new(Connection::new(socket, errands.clone()));
    Some(Step::Upgraded { connection, knock: None })
}

fn finish_reply(mut stream: TcpStream, mut reply: Reply) -> io::Result<()> {
    let deadline = Instant::now() + TIME_TO_FINISH_PAGE;
    stream.set_nonblocking(false)?;
    loop {
        let unsent = reply.fill_buf()?;
        let time_left = deadline.saturating_duration_since(Instant::now());
        if unsent.is_empty() || time_left.is_zero() {
            return Ok(());
        }
        stream.set_write_timeout(Some(time_left))?;
        let count = stream.write(unsent)?;
        reply.consume(count);
    }
}

/// A caller may say one thing, which is its knock.
fn listen_for_knock(mut connection: Box<Connection>, knock: Option<Knock>) -> Option<Step> {
    if connection.state() != SocketState::Open {
        return None;
    }
    let Some(bytes) = connection.receive() else {
        return Some(Step::Upgraded { connection, knock });
    };
    match (knock, Message::decode(&bytes)) {
        (None, Some(Message::Knock(first))) => {
            Some(Step::Upgraded { connection, knock: Some(first) })
        }
        _ => None,
    }
}

/// The count of bytes that a non-blocking call moved, or nothing if the connection has ended.
fn transferred(result: io::Result<usize>) -> Option<usize> {
    match result {
        Err(error) if error.kind() == ErrorKind::WouldBlock => Some(0),
        Ok(0) | Err(_) => None,
        Ok(count) => Some(count),
    }
}
