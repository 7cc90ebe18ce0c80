//! The addresses at which a guest can reach this computer.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use if_addrs::Interface;

use crate::ui::switchboard::Address;

/// How the names of bridges to containers and virtual machines start. Guests are seldom there.
const INTERNAL_BRIDGES: [&str; 6] = ["docker", "br-", "virbr", "vmnet", "vbox", "vEthernet"];

/// Never empty, with the likeliest first.
pub fn reaching(bound: SocketAddr) -> Vec<Address> {
    if !bound.ip().is_unspecified() {
        return vec![bound.into()];
    }
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| interface.ip().is_ipv4() == bound.is_ipv4());
    interfaces.retain(is_reachable);
    interfaces.sort_by_key(|interface| (is_internal_bridge(interface), interface.is_p2p()));

    let mut ips: Vec<IpAddr> = interfaces.iter().map(Interface::ip).collect();
    if ips.is_empty() {
        // With no network, another window on this computer can still join.
        ips.push(match bound {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        });
    }
    ips.into_iter().map(|ip| SocketAddr::new(ip, bound.port()).into()).collect()
}

fn is_reachable(interface: &Interface) -> bool {
    // Such an address is no use without the name of one of the guest's own interfaces.
    let needs_zone = interface.ip().is_ipv6() && interface.is_link_local();
    interface.is_oper_up() && !interface.is_loopback() && !needs_zone
}

fn is_internal_bridge(interface: &Interface) -> bool {
    INTERNAL_BRIDGES.iter().any(|start| interface.name.starts_with(start))
}
