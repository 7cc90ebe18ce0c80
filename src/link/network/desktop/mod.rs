//! The network transport's real sockets: all of the host, and the guest's dialling.

mod addresses;
mod caller;
mod connection;
mod dial;
pub mod door;
mod host;
pub mod http;
mod page;
mod porch;

pub(in crate::link) use dial::join;
pub use host::Host;
pub use page::{find_page, page_near};
