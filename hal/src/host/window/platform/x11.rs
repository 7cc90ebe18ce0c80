//! Linux. Under X11 a second connection makes the requests that minifb has no call for, and
//! softbuffer presents through shared memory. Under Wayland neither applies, and minifb does it all.
#![allow(unsafe_code)]

use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, RawDisplayHandle,
    RawWindowHandle, WindowHandle,
};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::xinput::{self, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, EventMask, PropMode,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::News;
use crate::host::{Region, ScanOut, Size};
use crate::keyboard::Key;
use crate::mouse::{Mouse, MouseButton};
use crate::vga::Vga;

/// The three rows of letters, each with the key code of its first key.
const LETTER_ROWS: [(usize, &str); 3] = [(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];

const LEFT_BUTTON: u32 = 1;
const RIGHT_BUTTON: u32 = 3;
const WAYLAND: &str = "WAYLAND_DISPLAY";

x11rb::atom_manager! {
    Atoms: AtomsCookie { _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN, }
}

struct Server {
    connection: RustConnection,
    root: u32,
    size: Size,
}

pub struct Desktop(Option<Server>);

/// Under Wayland minifb has no title bar on GNOME, no full screen and no cheap way to present. It
/// tries Wayland first, unless the variable that names the compositor is gone.
pub fn prefer_x11() {
    let is_only_thread = || std::fs::read_dir("/proc/self/task").is_ok_and(|all| all.count() == 1);
    if std::env::var_os(WAYLAND).is_some() && is_only_thread() && x11rb::connect(None).is_ok() {
        // SAFETY: there is no other thread to be reading the environment.
        unsafe { std::env::remove_var(WAYLAND) };
    }
}

impl Desktop {
    pub fn connect() -> Self {
        Self(x11rb::connect(None).ok().map(|(connection, screen)| {
            let screen = &connection.setup().roots[screen];
            let size = Size {
                width: screen.width_in_pixels.into(),
                height: screen.height_in_pixels.into(),
            };
            Server { root: screen.root, size, connection }
        }))
    }

    /// The size of the smallest monitor, since the window may open on any.
    pub fn size(&self) -> Option<Size> {
        let server = self.0.as_ref()?;
        let monitors = server
            .connection
            .randr_get_monitors(server.root, true)
            .ok()
            .and_then(|asked| asked.reply().ok());
        let sizes = monitors.iter().flat_map(|reply| &reply.monitors);
        let sizes = sizes
            .map(|monitor| Size { width: monitor.width.into(), height: monitor.height.into() });
        sizes.chain([server.size]).min_by_key(|size| size.height)
    }

    pub fn adopt(self, window: &minifb::Window) -> Platform {
        // A round trip on minifb's connection, so that the window exists before ours names it.
        window.get_position();
        let handles = Handles::of(window);
        let id = handles.and_then(|handles| match handles.window {
            RawWindowHandle::Xlib(handle) => u32::try_from(handle.window).ok(),
            _ => None,
        });
        let link = self.0.zip(id).and_then(|(server, window)| {
            let atoms = Atoms::new(&server.connection).ok()?.reply().ok()?;
            Some(Link { server, window, atoms })
        });
        // Without word of exposures, drawing only what changed would leave holes.
        let watched = link.as_ref().and_then(Link::watch_and_name);
        let surface = watched.and(handles).and_then(|handles| {
            softbuffer::Surface::new(&softbuffer::Context::new(handles).ok()?, handles).ok()
        });
        let hears_clicks = link.as_ref().and_then(Link::watch_clicks).is_some();
        Platform {
            link,
            surface,
            damage: Vec::with_capacity(128),
            hears_clicks,
            is_fullscreen: false,
        }
    }
}

struct Link {
    server: Server,
    window: u32,
    atoms: Atoms,
}

impl Link {
    /// Asks for news of the window, and gives it the class that ties it to its desktop entry.
    fn watch_and_name(&self) -> Option<()> {
        let x = &self.server.connection;
        let program = std::env::current_exe()
            .ok()
            .and_then(|path| Some(path.file_stem()?.to_str()?.to_owned()));
        let class = format!("{0}\0{0}\0", program.unwrap_or_default());
        x.change_property8(
            PropMode::REPLACE,
            self.window,
            AtomEnum::WM_CLASS,
            AtomEnum::STRING,
            class.as_bytes(),
        )
        .ok()?;
        let events = EventMask::EXPOSURE | EventMask::PROPERTY_CHANGE | EventMask::STRUCTURE_NOTIFY;
        let wish = ChangeWindowAttributesAux::new().event_mask(events);
        x.change_window_attributes(self.window, &wish).ok()?.check().ok()
    }

    /// Only one connection may ask for the core protocol's clicks, and that is minifb's.
    fn watch_clicks(&self) -> Option<()> {
        let x = &self.server.connection;
        x.xinput_xi_query_version(2, 0).ok()?.reply().ok()?;
        let clicks = xinput::EventMask {
            deviceid: xinput::Device::ALL_MASTER.into(),
            mask: vec![XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE],
        };
        x.xinput_xi_select_events(self.window, &[clicks]).ok()?.check().ok()
    }

    /// Full screen is a request to the window manager, as the EWMH lays down.
    fn request_fullscreen(&self, fullscreen: bool) -> Option<()> {
        const FROM_AN_APPLICATION: u32 = 1;
        let x = &self.server.connection;
        let data =
            [fullscreen.into(), self.atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_AN_APPLICATION, 0];
        let message = ClientMessageEvent::new(32, self.window, self.atoms._NET_WM_STATE, data);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        x.send_event(false, self.server.root, to_manager, message).ok()?;
        x.flush().ok()
    }

    fn is_fullscreen(&self) -> Option<bool> {
        const MOST_STATES: u32 = 64;
        let (x, name) = (&self.server.connection, self.atoms._NET_WM_STATE);
        let asked = x.get_property(false, self.window, name, AtomEnum::ATOM, 0, MOST_STATES);
        let states = asked.ok()?.reply().ok()?;
        Some(states.value32()?.any(|state| state == self.atoms._NET_WM_STATE_FULLSCREEN))
    }

    fn is_letter_held(&self, letter: Key) -> Option<bool> {
        let letter = letter.character()?;
        let code = LETTER_ROWS.iter().find_map(|(first, row)| Some(first + row.find(letter)?))?;
        let held = self.server.connection.query_keymap().ok()?.reply().ok()?.keys;
        Some(held[code / 8] >> (code % 8) & 1 != 0)
    }
}

pub struct Platform {
    link: Option<Link>,
    surface: Option<softbuffer::Surface<Handles, Handles>>,
    damage: Vec<softbuffer::Rect>,
    hears_clicks: bool,
    /// As the window manager last said.
    is_fullscreen: bool,
}

impl Platform {
    fn present_shared(
        &mut self,
        size: Size,
        scan_out: &mut ScanOut,
        vga: &Vga,
    ) -> Option<Duration> {
        let surface = self.surface.as_mut()?;
        surface.resize(non_zero(size.width)?, non_zero(size.height)?).ok()?;
        let mut buffer = surface.buffer_mut().ok()?;
        if buffer.age() == 0 {
            scan_out.invalidate();
        }
        let started = Instant::now();
        self.damage.clear();
        self.damage.extend(scan_out.update(vga, &mut buffer).iter().filter_map(to_rect));
        let scan_out_time = started.elapsed();
        if !self.damage.is_empty() {
            buffer.present_with_damage(&self.damage).ok()?;
            // softbuffer only queues the picture. It is sent when the buffer is next asked for.
            surface.buffer_mut().ok()?;
        }
        Some(scan_out_time)
    }
}

impl super::Extras for Platform {
    fn set_fullscreen(&mut self, fullscreen: bool) {
        self.link.as_ref().and_then(|link| link.request_fullscreen(fullscreen));
    }

    fn listen(&mut self, mouse: &mut Mouse) -> News {
        let mut news = News { has_clicks: self.hears_clicks, ..News::default() };
        let Some(link) = &self.link else { return news };
        while let Some(event) = link.server.connection.poll_for_event().transpose() {
            match event {
                Ok(Event::XinputButtonPress(click)) => set_button(mouse, click.detail, true),
                Ok(Event::XinputButtonRelease(click)) => set_button(mouse, click.detail, false),
                Ok(Event::Expose(_)) => news.was_uncovered = true,
                Ok(Event::PropertyNotify(change)) if change.atom == link.atoms._NET_WM_STATE => {
                    if let Some(now) = link.is_fullscreen().filter(|&now| now != self.is_fullscreen)
                    {
                        (self.is_fullscreen, news.fullscreen) = (now, Some(now));
                    }
                }
                Ok(Event::DestroyNotify(_)) | Err(_) => return News { is_gone: true, ..news },
                Ok(_) => {}
            }
        }
        news
    }

    fn present(&mut self, size: Size, scan_out: &mut ScanOut, vga: &Vga) -> Option<Duration> {
        let presented = self.present_shared(size, scan_out, vga);
        if presented.is_none() {
            self.surface = None;
        }
        presented
    }

    fn is_letter_held(&self, letter: Key) -> bool {
        self.link.as_ref().and_then(|link| link.is_letter_held(letter)).unwrap_or(false)
    }
}

fn set_button(mouse: &mut Mouse, number: u32, down: bool) {
    match number {
        LEFT_BUTTON => mouse.set_button(MouseButton::Left, down),
        RIGHT_BUTTON => mouse.set_button(MouseButton::Right, down),
        _ => {}
    }
}

fn non_zero(length: usize) -> Option<NonZeroU32> {
    NonZeroU32::new(length.try_into().ok()?)
}

fn to_rect(region: &Region) -> Option<softbuffer::Rect> {
    let (x, y) = (region.x.try_into().ok()?, region.y.try_into().ok()?);
    Some(softbuffer::Rect {
        x,
        y,
        width: non_zero(region.width)?,
        height: non_zero(region.height)?,
    })
}

/// A copy of the window's handles, since softbuffer wants to own them and minifb will not share.
#[derive(Clone, Copy)]
struct Handles {
    display: RawDisplayHandle,
    window: RawWindowHandle,
}

impl Handles {
    fn of(window: &minifb::Window) -> Option<Self> {
        Some(Self {
            display: window.display_handle().ok()?.as_raw(),
            window: window.window_handle().ok()?.as_raw(),
        })
    }
}

impl HasDisplayHandle for Handles {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        // SAFETY: `Screen` drops its `Platform`, which holds every copy, before its window.
        Ok(unsafe { DisplayHandle::borrow_raw(self.display) })
    }
}

impl HasWindowHandle for Handles {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        // SAFETY: as for the display.
        Ok(unsafe { WindowHandle::borrow_raw(self.window) })
    }
}
