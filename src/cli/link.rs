//! The flags for a match between two computers, and the switchboard that a run is given.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};

use anyhow::{Context as _, Result, bail};
use clap::{ArgGroup, Args};

use crate::link::Exchange;
use crate::link::network::desktop::find_page;
use crate::tetris::{CallForm, LinkedMatch, Origin, Side};
use crate::ui::switchboard::{
    Address, Baud, Call, CallKind, Code, LineTrouble, Manner, PhoneNumber, Switchboard, Transport,
    USUAL_PORT,
};
use crate::ui::{Context, Screen};

/// Names where a host listens if the command line does not.
const HOST_ADDRESS_VARIABLE: &str = "RETRACE_HOST_ADDRESS";

#[derive(Args)]
#[command(next_help_heading = "A match between two computers")]
#[command(group = ArgGroup::new("call").conflicts_with_all(["game", "daily"]))]
#[command(group = ArgGroup::new("network"))]
pub struct LinkArgs {
    /// Wait for a guest [default: $RETRACE_HOST_ADDRESS, or port 1994 of every address; under --script, 127.0.0.1:1994]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = parse_place, groups = ["call", "network"])]
    host: Option<Option<Place>>,
    /// Join the host at this address. The usual port is 1994
    #[arg(long, value_name = "ADDRESS[:PORT]", groups = ["call", "network"])]
    join: Option<Address>,
    /// Fix the host's code, or give it to join
    #[arg(long, value_name = "WORD", requires = "network")]
    code: Option<Code>,
    /// Play over a cable on this serial port, or through a modem with --dial or --answer
    #[arg(long, value_name = "DEVICE", group = "call")]
    serial: Option<String>,
    /// Have the modem call this number
    #[arg(long, value_name = "NUMBER", requires = "serial", conflicts_with_all = ["answer", "network"])]
    dial: Option<PhoneNumber>,
    /// Have the modem wait for a call
    #[arg(long, requires = "serial", conflicts_with = "network")]
    answer: bool,
    /// The serial port's speed [default: 2400]
    #[arg(long, value_name = "N", requires = "serial", conflicts_with = "network")]
    baud: Option<Baud>,
}

impl LinkArgs {
    pub fn asks_for_match(&self) -> bool {
        self.host.is_some() || self.join.is_some() || self.serial.is_some()
    }

    /// The screen of the match that the flags ask for.
    pub fn screen(&self, side: Side, context: &mut Context) -> Result<Box<dyn Screen>> {
        let call = match (&self.serial, &self.join, self.code.clone()) {
            (Some(device), ..) => self.serial_call(device),
            (None, Some(address), Some(code)) => Call::Join { address: address.clone(), code },
            (None, Some(_), None) if side.is_unattended() => {
                bail!("there is no code to join with; give the one that the host shows with --code")
            }
            (None, Some(address), None) => {
                return Ok(Box::new(CallForm::asking_for_code(address, side.config, context)));
            }
            (None, None, code) => {
                let code = code.unwrap_or_else(|| new_code(side.origin, context));
                Call::Host { address: Some(self.where_to_listen(side.origin)?), code }
            }
        };
        if side.origin == Origin::Script {
            context.switchboard = Box::new(OneCall { call: call.clone(), exchange: exchange() });
        }
        Ok(Box::new(LinkedMatch::new(call, side)))
    }

    /// A script reaches beyond this computer only at an address that its command line names.
    fn where_to_listen(&self, origin: Origin) -> Result<SocketAddr> {
        let place = self.host.flatten();
        if origin == Origin::Script {
            let place = place.unwrap_or(Place { ip: None, port: USUAL_PORT });
            return Ok(place.or_at(Ipv4Addr::LOCALHOST.into()));
        }
        match place {
            Some(place) => Ok(place.or_at(Exchange::EVERYWHERE.ip())),
            None => Ok(usual_place()?),
        }
    }

    fn serial_call(&self, device: &str) -> Call {
        let manner = match &self.dial {
            Some(number) => Manner::Dial(number.clone()),
            None if self.answer => Manner::Answer,
            None => Manner::Cable,
        };
        Call::Serial { device: device.to_owned(), speed: self.baud.unwrap_or(Baud::USUAL), manner }
    }
}

fn new_code(origin: Origin, context: &mut Context) -> Code {
    let code = context.switchboard.fresh_code();
    if origin == Origin::Script {
        // There is no window to read it from.
        super::warn(&format!("the code for joining is {code}"));
    }
    code
}

/// The real switchboard.
pub fn exchange() -> Exchange {
    Exchange::new(usual_place(), find_page)
}

/// A fault in the variable is a trouble only for one who goes on to host.
fn usual_place() -> Result<SocketAddr, LineTrouble> {
    let text = std::env::var(HOST_ADDRESS_VARIABLE).unwrap_or_default();
    if text.is_empty() {
        return Ok(Exchange::EVERYWHERE);
    }
    match parse_place(&text) {
        Ok(place) => Ok(place.or_at(Exchange::EVERYWHERE.ip())),
        Err(_) => {
            let cause = format!("{HOST_ADDRESS_VARIABLE} is no address");
            Err(LineTrouble::CannotListen { address: text, cause })
        }
    }
}

/// Where to listen, as it was typed.
#[derive(Clone, Copy)]
struct Place {
    ip: Option<IpAddr>,
    port: u16,
}

impl Place {
    fn or_at(self, usual_ip: IpAddr) -> SocketAddr {
        SocketAddr::new(self.ip.unwrap_or(usual_ip), self.port)
    }
}

fn parse_place(text: &str) -> Result<Place> {
    let text = text.trim();
    if let Ok(port) = text.trim_start_matches(':').parse() {
        return Ok(Place { ip: None, port });
    }
    let address = parse_address(text)?;
    Ok(Place { ip: Some(address.ip()), port: address.port() })
}

/// Reads an IP address or a name, with a port or without.
fn parse_address(text: &str) -> Result<SocketAddr> {
    if let Ok(address) = text.parse() {
        return Ok(address);
    }
    let advice = "give one of this computer's addresses and a port, such as 192.168.1.20:1994";
    let address: Address = text.parse().ok().context(advice)?;
    if let Ok(ip) = address.host().parse::<IpAddr>() {
        return Ok(SocketAddr::new(ip, address.port()));
    }
    let found = address.with_port().to_socket_addrs().ok().context(advice)?;
    // A guest is likelier to be given an IPv4 address, and those sort first.
    found.min().context(advice)
}

/// A script's switchboard. It offers nothing to a menu, and makes only the command line's call.
struct OneCall {
    call: Call,
    exchange: Exchange,
}

impl Switchboard for OneCall {
    fn offers(&self, _kind: CallKind) -> bool {
        false
    }

    fn open(&mut self, call: Call) -> Result<Box<dyn Transport>, LineTrouble> {
        if call != self.call {
            return Err(LineTrouble::NotOffered);
        }
        self.exchange.open(call)
    }
}
