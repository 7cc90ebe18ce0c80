//! A guest's socket. Looking a name up and connecting can take seconds, so a thread does both.

use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::Duration;

use tungstenite::error::ProtocolError;
use tungstenite::{Error, HandshakeError, WebSocket};

use super::connection::{Connection, Rationed, limits};
use crate::link::errands::Errands;
use crate::link::network::{Guest, Socket, SocketState};
use crate::ui::switchboard::{Address, Code, LineTrouble};

/// For connecting to each of a name's addresses, and for the host's reply.
const PATIENCE: Duration = Duration::from_secs(5);

/// The error is what [`SocketState::Closed`] holds.
type Outcome = Result<WebSocket<Rationed>, Option<LineTrouble>>;

pub fn join(address: Address, code: Code, errands: Errands) -> Guest {
    let dial = move |address: &Address| -> Box<dyn Socket> {
        let (report, outcome) = channel();
        let address = address.clone();
        std::thread::spawn(move || {
            let _guest_has_given_up = report.send(connect(&address));
        });
        Box::new(Outgoing::Connecting(outcome, errands.clone()))
    };
    Guest::new(address, code, Box::new(dial))
}

fn connect(address: &Address) -> Outcome {
    let stream = reach(address)?;
    stream.set_nodelay(true).map_err(|_| None)?;
    stream.set_read_timeout(Some(PATIENCE)).map_err(|_| None)?;
    let url = format!("ws://{}/", address.with_port());
    match tungstenite::client::client_with_config(url, Rationed::new(stream), Some(limits())) {
        Ok((socket, _response)) => {
            socket.get_ref().stream.set_nonblocking(true).map_err(|_| None)?;
            Ok(socket)
        }
        Err(HandshakeError::Interrupted(_)) => Err(Some(LineTrouble::NobodyThere(address.clone()))),
        // A crowded host closes connections without a word.
        Err(HandshakeError::Failure(
            Error::Io(_) | Error::Protocol(ProtocolError::HandshakeIncomplete),
        )) => Err(None),
        Err(HandshakeError::Failure(_)) => Err(Some(LineTrouble::NotRetrace)),
    }
}

fn reach(address: &Address) -> Result<TcpStream, LineTrouble> {
    let found = (address.host(), address.port()).to_socket_addrs();
    let found = found.map_err(|_| LineTrouble::UnknownName(address.host().to_owned()))?;
    let mut candidates: Vec<SocketAddr> = found.collect();
    // A host listens on IPv4 unless it was told otherwise.
    candidates.sort_by_key(SocketAddr::is_ipv6);
    let stream = candidates.iter().find_map(|at| TcpStream::connect_timeout(at, PATIENCE).ok());
    stream.ok_or_else(|| LineTrouble::NobodyThere(address.clone()))
}

enum Outgoing {
    Connecting(Receiver<Outcome>, Errands),
    Connected(Box<Connection>),
    Failed(Option<LineTrouble>),
}

impl Socket for Outgoing {
    fn state(&mut self) -> SocketState {
        if let Self::Connecting(outcome, errands) = self {
            match outcome.try_recv() {
                Ok(Ok(socket)) => {
                    *self = Self::Connected(Box::new(Connection::new(socket, errands.clone())));
                }
                Ok(Err(cause)) => *self = Self::Failed(cause),
                Err(TryRecvError::Disconnected) => *self = Self::Failed(None),
                Err(TryRecvError::Empty) => {}
            }
        }
        match self {
            Self::Connecting(..) => SocketState::Connecting,
            Self::Connected(connection) => connection.state(),
            Self::Failed(cause) => SocketState::Closed(cause.clone()),
        }
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        let Self::Connected(connection) = self else { return None };
        connection.receive()
    }

    fn send(&mut self, message: &[u8]) {
        if let Self::Connected(connection) = self {
            connection.send(message);
        }
    }

    fn is_backed_up(&self) -> bool {
        matches!(self, Self::Connected(connection) if connection.is_backed_up())
    }

    fn close_gently(self: Box<Self>) {
        if let Self::Connected(connection) = *self {
            connection.close_gently();
        }
    }
}
