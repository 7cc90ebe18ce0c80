//! A window on each system, behind one interface.
//!
//! minifb opens every window. `plain` uses nothing else, and the other modules add what minifb leaves
//! undone or gets wrong on their system. Each system has a `Desktop`, which says how much room there
//! is and opens a [`Platform`].

mod interface;
mod plain;

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
mod other;
#[cfg(any(target_os = "linux", windows))]
mod scan_codes;
#[cfg(target_os = "linux")]
mod session_bus;
#[cfg(windows)]
mod windows;
#[cfg(windows)]
mod windows_console;
#[cfg(target_os = "linux")]
mod x11;

pub use interface::{Event, News, Platform, Status};
#[cfg(target_os = "linux")]
pub use linux::Desktop;
#[cfg(target_os = "macos")]
pub use macos::Desktop;
#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
pub use other::Desktop;
#[cfg(windows)]
pub use windows::Desktop;
