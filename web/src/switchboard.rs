//! The page's way to another computer: it can join a desktop's match, over the browser's WebSocket.

use std::rc::Rc;

use retrace::link::network::{Guest, MAX_MESSAGE, Socket, SocketState};
use retrace::ui::switchboard::{Address, Call, CallKind, LineTrouble, Switchboard, Transport};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** One WebSocket, which the PC polls. */
export interface PolledSocket {
  readonly isConnecting: boolean;
  readonly isOpen: boolean;
  readonly isBackedUp: boolean;
  receive(): Uint8Array | undefined;
  send(message: Uint8Array): void;
  close(): void;
}

export interface Network {
  /** The address of the desktop that served this page, if one did. */
  readonly servingHost: string | undefined;
  /** Gives nothing if the browser forbids this page to call that address. */
  dial(hostAndPort: string, longestMessage: number): PolledSocket | undefined;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Network")]
    pub type Network;
    #[wasm_bindgen(method, getter = servingHost)]
    fn serving_host(this: &Network) -> Option<String>;
    #[wasm_bindgen(method)]
    fn dial(this: &Network, host_and_port: &str, longest_message: usize) -> Option<PolledSocket>;

    type PolledSocket;
    #[wasm_bindgen(method, getter = isConnecting)]
    fn is_connecting(this: &PolledSocket) -> bool;
    #[wasm_bindgen(method, getter = isOpen)]
    fn is_open(this: &PolledSocket) -> bool;
    #[wasm_bindgen(method, getter = isBackedUp)]
    fn is_backed_up(this: &PolledSocket) -> bool;
    #[wasm_bindgen(method)]
    fn receive(this: &PolledSocket) -> Option<Vec<u8>>;
    #[wasm_bindgen(method)]
    fn send(this: &PolledSocket, message: &[u8]);
    #[wasm_bindgen(method)]
    fn close(this: &PolledSocket);
}

pub struct PageSwitchboard(Rc<Network>);

impl PageSwitchboard {
    pub fn new(network: Network) -> Self {
        Self(Rc::new(network))
    }
}

impl Switchboard for PageSwitchboard {
    fn offers(&self, kind: CallKind) -> bool {
        kind == CallKind::Join
    }

    fn open(&mut self, call: Call) -> Result<Box<dyn Transport>, LineTrouble> {
        let Call::Join { address, code } = call else { return Err(LineTrouble::NotOffered) };
        let network = Rc::clone(&self.0);
        let dial = move |address: &Address| -> Box<dyn Socket> {
            let socket = network.dial(&address.with_port(), MAX_MESSAGE);
            Box::new(Connection { address: address.clone(), socket })
        };
        Ok(Box::new(Guest::new(address, code, Box::new(dial))))
    }

    fn usual_host(&self) -> Option<Address> {
        self.0.serving_host()?.parse().ok()
    }
}

struct Connection {
    address: Address,
    /// `None` if the browser forbade the call.
    socket: Option<PolledSocket>,
}

impl Socket for Connection {
    fn state(&mut self) -> SocketState {
        match &self.socket {
            None => SocketState::Closed(Some(LineTrouble::Forbidden(self.address.with_port()))),
            Some(socket) if socket.is_connecting() => SocketState::Connecting,
            Some(socket) if socket.is_open() => SocketState::Open,
            // A browser never tells a page why.
            Some(_) => SocketState::Closed(None),
        }
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        self.socket.as_ref()?.receive()
    }

    fn send(&mut self, message: &[u8]) {
        if let Some(socket) = &self.socket {
            socket.send(message);
        }
    }

    fn is_backed_up(&self) -> bool {
        self.socket.as_ref().is_some_and(PolledSocket::is_backed_up)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if let Some(socket) = &self.socket {
            socket.close();
        }
    }
}
