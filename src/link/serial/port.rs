//! A real serial port. A thread opens, reads and writes it, since each of those can block, and
//! lives on after the transport is dropped until the modem has hung up.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

#[cfg(windows)]
use serialport::COMPort as Device;
#[cfg(unix)]
use serialport::TTYPort as Device;
use serialport::{SerialPort, SerialPortType};

use super::line::SerialLine;
use super::note::Token;
use crate::link::errands::Errands;
use crate::ui::switchboard::{Baud, End, LineState, LineTrouble, Manner, Transport, unguessable};

/// This is also the longest that a packet waits to be written.
const READ_TIMEOUT: Duration = Duration::from_millis(10);
const WRITE_TIMEOUT: Duration = Duration::from_secs(2);
const BYTES_A_READ: usize = 1024;
/// A port that says that it has room has room for this much, so the write does not block.
const BYTES_A_WRITE: usize = 32;

#[derive(Default)]
pub struct Ports {
    /// A device's lock is held while it is open, so a new call waits for the last to hang up.
    turns: HashMap<String, Arc<Mutex<()>>>,
}

impl Ports {
    /// Adapters on USB come first: a PC lists built-in ports that have no socket.
    pub fn names() -> Vec<String> {
        let mut ports = serialport::available_ports().unwrap_or_default();
        ports.sort_by_key(|port| {
            let is_usb = matches!(port.port_type, SerialPortType::UsbPort(_));
            (!is_usb, port.port_name.len(), port.port_name.clone())
        });
        ports.into_iter().map(|port| port.port_name).collect()
    }

    pub fn open(&mut self, device: String, speed: Baud, manner: Manner, errands: Errands) -> Port {
        let token = Token(unguessable() as u32);
        let start = move || SerialLine::new(manner.clone(), speed, token, Instant::now());
        let line = Arc::new(Mutex::new(start()));
        let turn = Arc::clone(self.turns.entry(device.clone()).or_default());
        let shared = Arc::clone(&line);
        errands.run(move || {
            let _turn = lock(&turn);
            let outcome = open_device(&device, speed).and_then(|mut port| {
                restart(&mut lock(&shared), start());
                let served = serve(&mut port, &shared);
                close(port);
                served.map_err(|_| LineTrouble::DeviceLost(device))
            });
            if let Err(trouble) = outcome {
                lock(&shared).fail(trouble);
            }
        });
        Port { line, _errands: errands }
    }
}

fn open_device(device: &str, speed: Baud) -> Result<Device, LineTrouble> {
    let opened = serialport::new(device, speed.bits_a_second()).dtr_on_open(true).open_native();
    opened.map_err(|error| LineTrouble::CannotOpenDevice {
        device: device.to_owned(),
        cause: error.description.trim_end_matches('.').to_owned(),
    })
}

/// The modem's time to reply runs from when the port opened, which may have taken seconds.
fn restart(line: &mut SerialLine, fresh: SerialLine) {
    if let LineState::Calling(_) = line.state() {
        *line = fresh;
    }
}

fn serve(port: &mut dyn SerialPort, line: &Mutex<SerialLine>) -> io::Result<()> {
    let mut buffer = [0; BYTES_A_READ];
    port.set_timeout(READ_TIMEOUT)?;
    let mut is_finished = lock(line).is_finished(Instant::now());
    while !is_finished {
        let count = match port.read(&mut buffer) {
            Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
            Ok(count) => count,
            Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => 0,
            Err(error) => return Err(error),
        };
        let mut locked = lock(line);
        let output = locked.advance(&buffer[..count], Instant::now());
        is_finished = locked.is_finished(Instant::now());
        // A frame must never wait for a write.
        drop(locked);
        if !output.is_empty() {
            write(port, &output)?;
        }
    }
    Ok(())
}

fn close(mut port: Device) {
    // Most modems also hang up when this signal falls. A pseudo-terminal has no such wire.
    let _unsupported = port.write_data_terminal_ready(false);
    // A pseudo-terminal would stay reserved after it is closed, and refuse the next call.
    #[cfg(unix)]
    let _already_gone = port.set_exclusive(false);
}

/// What a stuck port will not take is lost, as it might be on the line.
fn write(port: &mut dyn SerialPort, bytes: &[u8]) -> io::Result<()> {
    port.set_timeout(WRITE_TIMEOUT)?;
    let written = bytes.chunks(BYTES_A_WRITE).try_for_each(|chunk| port.write_all(chunk));
    port.set_timeout(READ_TIMEOUT)?;
    match written {
        Err(error) if error.kind() == ErrorKind::TimedOut => Ok(()),
        other => other,
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Port {
    line: Arc<Mutex<SerialLine>>,
    /// If the switchboard is dropped first, this waits for the hang-up in its place.
    _errands: Errands,
}

impl Transport for Port {
    fn poll(&mut self) -> LineState {
        lock(&self.line).state()
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        lock(&self.line).receive()
    }

    fn is_ready_to_send(&self) -> bool {
        lock(&self.line).is_ready_to_send(Instant::now())
    }

    fn send(&mut self, packet: &[u8]) {
        lock(&self.line).send(packet, Instant::now());
    }

    fn hang_up(&mut self) {
        lock(&self.line).hang_up(Instant::now());
    }

    fn end(&self) -> Option<End> {
        lock(&self.line).end()
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        self.hang_up();
    }
}
