//! What must be known of the X server before a window is opened on it.

use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::xproto::{ConnectionExt as _, Screen, VisualClass};

use super::connection::Outcome;
use super::place::Place;
use crate::host::Size;

/// Rows of pixels left for a title bar and a task bar. It is an estimate.
const DESKTOP_ROWS: usize = 100;
const RGB_DEPTH: u8 = 24;
const ARGB_DEPTH: u8 = 32;

/// The kind of pixel that the window is to have. minifb can draw no others: it crashes on a screen
/// of 16 bits or fewer, and garbles one of 30.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PixelFormat {
    /// The screen's own, with eight bits for each colour.
    Rgb,
    /// That of translucent windows, which the server converts to whatever the screen has.
    Argb,
}

pub struct Survey {
    /// The most that a picture can take on the smallest monitor, since a window manager may choose any.
    pub room: Size,
    /// The monitor that the pointer is on.
    pub monitor: Place,
    /// The screen's bits of colour.
    pub depth: u8,
    /// `None` if the server offers neither, as on a screen of 256 colours.
    pub format: Option<PixelFormat>,
    /// Kept open, because a server that has no other client would reset when this one left.
    _connection: x11rb::rust_connection::RustConnection,
}

impl Survey {
    pub fn take() -> Outcome<Self> {
        let (connection, screen_number) = x11rb::connect(None)?;
        let screen = &connection.setup().roots[screen_number];
        let whole =
            Size { width: screen.width_in_pixels.into(), height: screen.height_in_pixels.into() };
        let monitors = monitors(&connection, screen).unwrap_or_else(|cause| {
            log::info!("cannot list the monitors: {cause}");
            Vec::new()
        });
        let sizes = monitors.iter().map(|monitor| monitor.size);
        let smallest = sizes.min_by_key(|size| size.height).unwrap_or(whole);
        let pointer = connection.query_pointer(screen.root)?.reply()?;
        let pointed_at = monitors
            .into_iter()
            .find(|monitor| monitor.contains(pointer.root_x.into(), pointer.root_y.into()));
        Ok(Self {
            room: Size { height: smallest.height.saturating_sub(DESKTOP_ROWS), ..smallest },
            monitor: pointed_at.unwrap_or(Place { left: 0, top: 0, size: whole }),
            depth: screen.root_depth,
            format: pixel_format(screen),
            _connection: connection,
        })
    }
}

fn monitors(connection: &impl Connection, screen: &Screen) -> Result<Vec<Place>, ReplyError> {
    let only_active = true;
    let monitors = connection.randr_get_monitors(screen.root, only_active)?.reply()?.monitors;
    let places = monitors.iter().map(|monitor| Place {
        left: monitor.x.into(),
        top: monitor.y.into(),
        size: Size { width: monitor.width.into(), height: monitor.height.into() },
    });
    Ok(places.collect())
}

fn pixel_format(screen: &Screen) -> Option<PixelFormat> {
    if screen.root_depth == RGB_DEPTH {
        return Some(PixelFormat::Rgb);
    }
    let translucent = screen.allowed_depths.iter().find(|allowed| allowed.depth == ARGB_DEPTH)?;
    if translucent.visuals.iter().any(|visual| visual.class == VisualClass::TRUE_COLOR) {
        Some(PixelFormat::Argb)
    } else {
        None
    }
}
