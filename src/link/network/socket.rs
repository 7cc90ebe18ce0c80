//! One WebSocket, as the desktop and the browser each provide it.

use crate::ui::switchboard::LineTrouble;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketState {
    Connecting,
    Open,
    /// With the cause, if it is known and trying again at once would not help.
    Closed(Option<LineTrouble>),
}

/// Carries binary messages. No method blocks, and dropping it closes it.
pub trait Socket {
    /// Does the socket's work. It is called once a frame, before `receive`.
    fn state(&mut self) -> SocketState;

    /// Messages that came before the socket closed can still be received.
    fn receive(&mut self) -> Option<Vec<u8>>;

    fn send(&mut self, message: &[u8]);

    /// Whether earlier messages are still waiting to leave.
    fn is_backed_up(&self) -> bool;

    /// Closes, and takes care that what was sent arrives. A browser's socket always does.
    fn close_gently(self: Box<Self>) {}
}
