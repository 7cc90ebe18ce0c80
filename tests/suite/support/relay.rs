//! A TCP relay on 127.0.0.1, which stands for a network that can be cut.

use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(2);

/// It stops when it is dropped.
pub struct Relay {
    pub address: SocketAddr,
    routes: Arc<Mutex<Vec<Route>>>,
}

struct Route {
    guest: TcpStream,
    host: TcpStream,
}

impl Relay {
    pub fn to(host_port: u16) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        listener.set_nonblocking(true).unwrap();
        let relay = Self { address: listener.local_addr().unwrap(), routes: Arc::default() };
        let routes = Arc::downgrade(&relay.routes);
        std::thread::spawn(move || accept(&listener, host_port, &routes));
        relay
    }

    /// Closes the connections that there are. New ones still get through.
    pub fn cut(&self) {
        self.cut_guest_side();
        for route in self.routes.lock().unwrap().drain(..) {
            let _already_closed = route.host.shutdown(Shutdown::Both);
        }
    }

    /// The host notices nothing of this but silence.
    pub fn cut_guest_side(&self) {
        for route in self.routes.lock().unwrap().iter() {
            let _already_closed = route.guest.shutdown(Shutdown::Both);
        }
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.cut();
    }
}

fn accept(listener: &TcpListener, host_port: u16, routes: &Weak<Mutex<Vec<Route>>>) {
    while let Some(routes) = routes.upgrade() {
        if let Ok((guest, _)) = listener.accept()
            && let Ok(host) = TcpStream::connect((Ipv4Addr::LOCALHOST, host_port))
        {
            guest.set_nonblocking(false).unwrap();
            let mut routes = routes.lock().unwrap();
            copy(&guest, &host);
            copy(&host, &guest);
            routes.push(Route { guest, host });
        }
        std::thread::sleep(TICK);
    }
}

fn copy(from: &TcpStream, to: &TcpStream) {
    let mut from = from.try_clone().unwrap();
    let mut to = to.try_clone().unwrap();
    to.set_nodelay(true).unwrap();
    std::thread::spawn(move || std::io::copy(&mut from, &mut to));
}
