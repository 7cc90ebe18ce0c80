//! The desktop's switchboard, which opens real sockets and serial ports.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use super::errands::Errands;
use super::network::desktop::{self, Host};
use super::serial::Ports;
use crate::ui::switchboard::{Call, CallKind, LineTrouble, Switchboard, Transport, USUAL_PORT};

/// When this and its transports are all dropped, the last waits until every line is hung up.
pub struct Exchange {
    /// The file that a host serves to browsers.
    pub page: Option<PathBuf>,
    usual: SocketAddr,
    ports: Ports,
    errands: Errands,
}

impl Exchange {
    /// Every IPv4 address of this computer, at the usual port.
    pub const EVERYWHERE: SocketAddr =
        SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), USUAL_PORT);

    /// A host listens at `usual` unless its call names an address.
    pub fn new(usual: SocketAddr) -> Self {
        Self {
            page: desktop::find_page(),
            usual,
            ports: Ports::default(),
            errands: Errands::default(),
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
            Call::Host { address, code } => {
                let address = address.unwrap_or(self.usual);
                Box::new(Host::listen(address, code, self.page.clone(), errands)?)
            }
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
