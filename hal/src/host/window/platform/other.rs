//! macOS and the BSDs, where minifb does everything. Full screen is left to the window's own button.

use crate::host::Size;

pub struct Desktop;

impl Desktop {
    pub fn connect() -> Self {
        Self
    }

    pub fn size(&self) -> Option<Size> {
        None
    }

    pub fn adopt(self, _window: &minifb::Window) -> Platform {
        Platform
    }
}

pub struct Platform;

impl super::Extras for Platform {}
