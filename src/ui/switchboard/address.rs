//! A host's address, read as people type or paste it.

use std::fmt;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

pub const USUAL_PORT: u16 = 1994;

/// The most characters that DNS allows in a name.
const LONGEST_NAME: usize = 253;

/// A name or an IP address, and a port. It displays as one would type it, without the usual port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    host: String,
    port: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAddress {
    #[error("Type the address that the host's screen shows, such as 192.168.1.20.")]
    Empty,
    #[error("That is not an address. Type it as the host's screen shows it, such as 192.168.1.20.")]
    Host,
    #[error("The port, after the colon, must be a number from 1 to 65535.")]
    Port,
}

impl Address {
    /// The name or the IP address, without brackets.
    pub fn host(&self) -> &str {
        &self.host
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// The address as it stands in a URL, always with its port.
    pub fn with_port(&self) -> String {
        if self.host.contains(':') {
            format!("[{}]:{}", self.host, self.port)
        } else {
            format!("{}:{}", self.host, self.port)
        }
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Self {
        Self { host: address.ip().to_string(), port: address.port() }
    }
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(typed: &str) -> Result<Self, BadAddress> {
        let after_scheme = typed.split_once("://").map_or(typed, |(_scheme, rest)| rest);
        let before_path = after_scheme.split(['/', '?', '#']).next().unwrap_or_default().trim();
        if before_path.is_empty() {
            return Err(BadAddress::Empty);
        }
        // An IPv6 address has colons of its own.
        if let Ok(host) = plain_host(before_path) {
            return Ok(Self { host, port: USUAL_PORT });
        }
        let (host, port) = before_path.rsplit_once([':', ' ']).ok_or(BadAddress::Host)?;
        let host = plain_host(host.trim().trim_end_matches(':'))?;
        match port.trim().parse() {
            // With no colon, the last word was hardly meant as a port.
            Err(_) if !before_path.contains(':') => Err(BadAddress::Host),
            Ok(0) | Err(_) => Err(BadAddress::Port),
            Ok(port) => Ok(Self { host, port }),
        }
    }
}

/// The one spelling of an IP address or a name.
fn plain_host(typed: &str) -> Result<String, BadAddress> {
    let typed = typed.trim();
    if let Ok(ip) = typed.trim_matches(['[', ']']).parse::<Ipv6Addr>() {
        return Ok(ip.to_string());
    }
    if typed.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | ',' | ' ')) {
        return dotted_quad(typed).map(|ip| ip.to_string()).ok_or(BadAddress::Host);
    }
    let is_name = typed.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | '_'));
    if !is_name || typed.len() > LONGEST_NAME {
        return Err(BadAddress::Host);
    }
    Ok(typed.to_ascii_lowercase())
}

/// Takes the comma that many number pads type for a dot, and leading zeros as decimal.
fn dotted_quad(typed: &str) -> Option<Ipv4Addr> {
    let parts = typed.split(['.', ',']).map(|part| part.trim().parse::<u8>().ok());
    let octets: Vec<u8> = parts.collect::<Option<_>>()?;
    <[u8; 4]>::try_from(octets).ok().map(Ipv4Addr::from)
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.port == USUAL_PORT {
            f.write_str(&self.host)
        } else {
            f.write_str(&self.with_port())
        }
    }
}
