//! The operating system as a value, so that what differs between systems is tested on any of them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    /// The BSDs count as Linux too.
    Linux,
    Windows,
    MacOs,
}

impl System {
    /// The system that this was built for.
    pub const CURRENT: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::Linux
    };

    #[cfg(test)]
    pub const ALL: [Self; 3] = [Self::Linux, Self::Windows, Self::MacOs];
}
