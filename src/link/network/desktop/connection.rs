//! A WebSocket on a real, non-blocking TCP stream, with limits on what the other side can cost.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, Message, WebSocket};

use crate::link::errands::Errands;
use crate::link::network::{MAX_MESSAGE, Socket, SocketState};

const MOST_BYTES_A_FRAME: usize = 4096;
/// Messages are lost once this much waits behind the system's own buffer.
const MOST_UNSENT_BYTES: usize = 16 * 1024;
const LONGEST_FAREWELL: Duration = Duration::from_secs(1);

pub fn limits() -> WebSocketConfig {
    WebSocketConfig::default()
        .read_buffer_size(MOST_BYTES_A_FRAME)
        .write_buffer_size(0)
        .max_write_buffer_size(MOST_UNSENT_BYTES)
        .max_message_size(Some(MAX_MESSAGE))
        .max_frame_size(Some(MAX_MESSAGE))
}

/// A stream that gives only so many bytes a frame. Counting messages is not enough, since one
/// message can come in endless empty fragments.
pub struct Rationed {
    pub stream: TcpStream,
    ration: usize,
}

impl Rationed {
    pub fn new(stream: TcpStream) -> Self {
        Self { stream, ration: MOST_BYTES_A_FRAME }
    }
}

impl Read for Rationed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.ration == 0 {
            return Err(ErrorKind::WouldBlock.into());
        }
        let allowed = buffer.len().min(self.ration);
        let count = self.stream.read(&mut buffer[..allowed])?;
        self.ration -= count;
        Ok(count)
    }
}

impl Write for Rationed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

pub struct Connection {
    socket: WebSocket<Rationed>,
    is_closed: bool,
    is_backed_up: bool,
    errands: Errands,
}

impl Connection {
    pub fn new(socket: WebSocket<Rationed>, errands: Errands) -> Self {
        Self { socket, is_closed: false, is_backed_up: false, errands }
    }
}

impl Socket for Connection {
    fn state(&mut self) -> SocketState {
        if self.is_closed {
            return SocketState::Closed(None);
        }
        self.socket.get_mut().ration = MOST_BYTES_A_FRAME;
        // Only reading declares the socket closed, so that the other side's last words are heard.
        self.is_backed_up = self.socket.flush().is_err();
        SocketState::Open
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        if self.is_closed {
            return None;
        }
        match self.socket.read() {
            Ok(Message::Binary(bytes)) => return Some(bytes.into()),
            Ok(Message::Ping(_) | Message::Pong(_)) => {}
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {}
            Ok(_) | Err(_) => self.is_closed = true,
        }
        None
    }

    fn send(&mut self, message: &[u8]) {
        self.is_backed_up = self.socket.send(Message::binary(message.to_vec())).is_err();
    }

    fn is_backed_up(&self) -> bool {
        self.is_backed_up
    }

    fn close_gently(self: Box<Self>) {
        let socket = self.socket;
        self.errands.run(move || {
            let _other_side_is_gone = linger(socket);
        });
    }
}

/// Waits for the other side to close too. Data that reaches a closed socket resets the connection,
/// and a reset can destroy what was sent just before it.
fn linger(mut socket: WebSocket<Rationed>) -> tungstenite::Result<()> {
    let deadline = Instant::now() + LONGEST_FAREWELL;
    let stream = &socket.get_ref().stream;
    stream.set_nonblocking(false)?;
    stream.set_read_timeout(Some(LONGEST_FAREWELL))?;
    stream.set_write_timeout(Some(LONGEST_FAREWELL))?;
    socket.close(None)?;

    let mut stream = socket.into_inner().stream;
    stream.shutdown(Shutdown::Write)?;
    let mut unwanted = [0; MOST_BYTES_A_FRAME];
    while Instant::now() < deadline && stream.read(&mut unwanted)? > 0 {}
    Ok(())
}
