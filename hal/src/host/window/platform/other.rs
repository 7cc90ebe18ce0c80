//! The BSDs and the like, where minifb does everything.

use super::interface::Platform;
use super::plain::{self, PlainWindow};
use crate::host::Size;
use crate::host::window::error::WindowError;

pub struct Desktop;

impl Desktop {
    pub fn connect() -> Self {
        Self
    }

    /// minifb cannot tell the size of the screen.
    pub fn room(&self) -> Option<Size> {
        None
    }

    pub fn open(self, title: &str, size: Size) -> Result<Box<dyn Platform>, WindowError> {
        Ok(Box::new(PlainWindow::new(plain::open(title, size, plain::options())?)))
    }
}
