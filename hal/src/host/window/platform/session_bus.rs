//! Holds off the screen savers of GNOME and KDE, which are asked over D-Bus.
//!
//! A thread does the asking, so that a slow or absent service never holds up a frame.

use std::error::Error;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

use rustbus::connection::Timeout;
use rustbus::{MessageBuilder, MessageType, RpcConn};

use super::x11::program_name;

const SERVICE: &str = "org.freedesktop.ScreenSaver";
const OBJECT: &str = "/org/freedesktop/ScreenSaver";
/// The longest wait for the bus to connect or to answer.
const PATIENCE: Timeout = Timeout::Duration(Duration::from_secs(2));
/// The screen saver is let go once the pad has lain still for this long.
const HOLD: Duration = Duration::from_secs(30);

/// A handle on the thread that holds the screen saver off.
pub struct Inhibitor(SyncSender<()>);

impl Inhibitor {
    pub fn start() -> Self {
        let (sender, renewals) = sync_channel(1);
        std::thread::spawn(move || serve(&renewals));
        Self(sender)
    }

    /// Holds the screen saver off for a while longer.
    pub fn renew(&self) {
        // A full channel means that a renewal is already waiting.
        let _ = self.0.try_send(());
    }
}

/// Runs until the [`Inhibitor`] is dropped.
fn serve(renewals: &Receiver<()>) {
    while renewals.recv().is_ok() {
        let connection = inhibit();
        match &connection {
            Ok(_) => log::info!("{SERVICE} is holding off the screen saver"),
            Err(cause) => log::info!("cannot ask {SERVICE} to hold off the screen saver: {cause}"),
        }
        // Waits until the renewals stop coming.
        while renewals.recv_timeout(HOLD).is_ok() {}
        // The service ends an inhibition when the connection that asked for it closes.
        drop(connection);
    }
}

fn inhibit() -> Result<RpcConn, Box<dyn Error>> {
    let mut connection = RpcConn::session_conn(PATIENCE)?;
    let mut call = MessageBuilder::new()
        .call("Inhibit")
        .with_interface(SERVICE)
        .on(OBJECT)
        .at(SERVICE)
        .build();
    call.body.push_param2(program_name(), "A game is being played with a pad")?;
    let serial = connection.conn_mut().send.send_message_write_all(&call)?;
    let reply = connection.wait_response(serial, PATIENCE)?;
    if reply.typ == MessageType::Error {
        return Err(reply.dynheader.error_name.unwrap_or_default().into());
    }
    Ok(connection)
}
