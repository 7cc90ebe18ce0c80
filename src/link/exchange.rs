//! The desktop's switchboard, which opens real sockets and serial ports.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use super::errands::Errands;
use super::network::desktop::{self, Host};
use super::serial::Ports;
use crate::ui::switchboard::{
    Call, CallKind, Code, LineTrouble, Switchboard, Transport, USUAL_PORT,
};

/// When this and its transports are all dropped, the last waits until every line is hung up.
pub struct Exchange {
    usual: Result<SocketAddr, LineTrouble>,
    find_page: Box<dyn Fn() -> Option<PathBuf>>,
    ports: Ports,
    errands: Errands,
}

impl Exchange {
    /// Every IPv4 address of this computer, at the usual port.
    pub const EVERYWHERE: SocketAddr =
        SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), USUAL_PORT);

    /// `usual` is where a host listens unless its call names an address, or why that is not known.
    /// `find_page` is asked for the file to serve to browsers each time that somebody hosts.
    pub fn new(
        usual: Result<SocketAddr, LineTrouble>,
        find_page: impl Fn() -> Option<PathBuf> + 'static,
    ) -> Self {
        Self {
            usual,
            find_page: Box::new(find_page),
            ports: Ports::default(),
            errands: Errands::default(),
        }
    }

    fn listen(&self, address: SocketAddr, code: Code) -> Result<Host, LineTrouble> {
        Host::listen(address, code, (self.find_page)(), self.errands.clone())
    }

    /// A menu has no row for the port, so one that is in use gives way to any that is free.
    fn listen_as_usual(&self, code: Code) -> Result<Host, LineTrouble> {
        const ANY_FREE_PORT: u16 = 0;
        let usual = self.usual.clone()?;
        match self.listen(usual, code.clone()) {
            Err(LineTrouble::PortInUse(_)) => {
                self.listen(SocketAddr::new(usual.ip(), ANY_FREE_PORT), code)
            }
            outcome => outcome,
        }
    }
}

impl Switchboard for Exchange {
    fn offers(&self, _kind: CallKind) -> bool {
        true
    }

    fn open(&mut self, call: Call) -> Result<Box<dyn Transport>, LineTrouble> {
        let errands = self.errands.clone();
        Ok(match call {
            Call::Host { address: Some(address), code } => Box::new(self.listen(address, code)?),
            Call::Host { address: None, code } => Box::new(self.listen_as_usual(code)?),
            Call::Join { address, code } => Box::new(desktop::join(address, code, errands)),
            Call::Serial { device, speed, manner } => {
                Box::new(self.ports.open(device, speed, manner, errands))
            }
        })
    }

    fn serial_ports(&self) -> Vec<String> {
        Ports::names()
    }
}
