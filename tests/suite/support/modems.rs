//! Two mock modems, or a mock cable, on pseudo-terminals that the real program can open.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::{Duration, Instant};

use serialport::{SerialPort, TTYPort};

use super::telephone::{Conditions, Telephone};

const TICK: Duration = Duration::from_millis(4);

/// Dropping this unplugs both devices.
pub struct MockModems {
    telephone: Arc<Mutex<Telephone>>,
    /// The ends that programs open. They are held so that they stay raw between calls.
    terminals: [TTYPort; 2],
}

impl MockModems {
    pub fn start(conditions: Conditions) -> Self {
        let telephone = Arc::new(Mutex::new(Telephone::new(conditions, Instant::now())));
        let (first_modem, first_terminal) = TTYPort::pair().unwrap();
        let (second_modem, second_terminal) = TTYPort::pair().unwrap();
        let weak = Arc::downgrade(&telephone);
        std::thread::spawn(move || run([first_modem, second_modem], &weak));
        Self { telephone, terminals: [first_terminal, second_terminal] }
    }

    pub fn devices(&self) -> [String; 2] {
        self.terminals.each_ref().map(|terminal| terminal.name().unwrap())
    }

    pub fn cut(&self) {
        self.telephone().cut();
    }

    pub fn telephone(&self) -> MutexGuard<'_, Telephone> {
        self.telephone.lock().unwrap()
    }
}

fn run(mut ports: [TTYPort; 2], telephone: &Weak<Mutex<Telephone>>) {
    for port in &mut ports {
        port.set_timeout(Duration::ZERO).unwrap();
    }
    let mut buffer = [0; 4096];
    while let Some(shared) = telephone.upgrade() {
        for (side, port) in ports.iter_mut().enumerate() {
            let count = port.read(&mut buffer).unwrap_or(0);
            let now = Instant::now();
            let mut telephone = shared.lock().unwrap();
            telephone.write(side, &buffer[..count], now);
            let output = telephone.read(side, now);
            let _nobody_is_reading = port.write_all(&output);
        }
        drop(shared);
        std::thread::sleep(TICK);
    }
}
