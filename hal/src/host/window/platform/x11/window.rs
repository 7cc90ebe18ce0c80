//! The X11 window's events, and the requests that minifb has no call for.
//!
//! minifb is the crate that opens the window, through Xlib.

use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    AtomEnum, Button, ChangeWindowAttributesAux, ClientMessageEvent, ConfigureWindowAux,
    ConnectionExt as _, EventMask, InputFocus, MapState, MotionNotifyEvent, PropMode, ScreenSaver,
    Visibility, Window,
};
use x11rb::wrapper::ConnectionExt as _;
use x11rb::xcb_ffi::XCBConnection;

use super::connection::{Handles, Outcome};
use super::keyboard::Keyboard;
use super::place::Place;
use super::surface::Surface;
use super::survey::PixelFormat;
use crate::host::window::error::WindowError;
use crate::host::window::platform::interface::{Event, News, Platform, Status};
use crate::host::{ScanOut, Size};
use crate::mouse::MouseButton;
use crate::vga::Vga;

// X11's numbers for the mouse's buttons. 2 is the middle one.
const LEFT_BUTTON: Button = 1;
const RIGHT_BUTTON: Button = 3;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        WM_DELETE_WINDOW,
        WM_PROTOCOLS,
        _MOTIF_WM_HINTS,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_HIDDEN,
    }
}

/// Takes the window over from minifb, and asks for it to be at `place`. A failure closes it.
#[allow(unsafe_code)]
pub fn take_over(
    window: minifb::Window,
    format: PixelFormat,
    place: Place,
) -> Outcome<Box<dyn Platform>> {
    // SAFETY: the copies all go into the `Link`, which `X11Window` drops before the window.
    let handles = unsafe { Handles::of(&window) }?;
    let link = Link::new(handles, format, place)?;
    Ok(Box::new(X11Window { link, owner: Some(window) }))
}

/// The name by which the desktop knows this program: that of its file.
pub fn program_name() -> String {
    let path = std::env::current_exe().unwrap_or_default();
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

struct X11Window {
    /// Declared first because it borrows the owner's connection, and so must be dropped first.
    link: Link,
    /// Closes the window and the connection when it is dropped.
    owner: Option<minifb::Window>,
}

impl Drop for X11Window {
    fn drop(&mut self) {
        if self.link.is_gone() {
            // Xlib ends the process when asked to close what is gone.
            std::mem::forget(self.owner.take());
        }
    }
}

impl Platform for X11Window {
    fn poll(&mut self, news: &mut News) -> Status {
        if let Err(cause) = self.link.read_events(news) {
            log::warn!("the window is lost: {cause}");
            self.link.status.is_closed = true;
        }
        Status { is_hidden: self.link.cover.hides_all(), ..self.link.status }
    }

    fn present(
        &mut self,
        size: Size,
        scan_out: &mut ScanOut,
        vga: &Vga,
    ) -> Result<Duration, WindowError> {
        match self.link.surface.present(&self.link.server, size, scan_out, vga) {
            Ok(scan_out_time) => Ok(scan_out_time),
            // The next poll finds the same, and ends the program in good order.
            Err(_) if self.link.is_gone() => Ok(Duration::ZERO),
            Err(cause) => Err(WindowError::Present(cause.to_string())),
        }
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        if let Err(cause) = self.link.request_fullscreen(fullscreen) {
            log::warn!("cannot ask for full screen: {cause}");
        }
    }

    fn hold_off_screen_saver(&mut self) {
        if let Err(cause) = self.link.reset_screen_saver() {
            log::warn!("cannot hold off the X server's screen saver: {cause}");
        }
    }
}

/// The ways in which a window can be out of sight. Window managers differ in which they use.
#[derive(Default)]
struct Cover {
    is_unmapped: bool,
    is_minimised: bool,
    is_obscured: bool,
}

impl Cover {
    fn hides_all(&self) -> bool {
        self.is_unmapped || self.is_minimised || self.is_obscured
    }
}

/// The connection to the server, and all that has been learnt through it.
struct Link {
    server: XCBConnection,
    id: Window,
    root: Window,
    atoms: Atoms,
    surface: Surface,
    keyboard: Keyboard,
    status: Status,
    cover: Cover,
    /// Where on the screen the pointer last moved to.
    pointer: Option<(i16, i16)>,
}

impl Link {
    fn new(handles: Handles, format: PixelFormat, place: Place) -> Outcome<Self> {
        let server = handles.connection()?;
        let id = handles.window_id()?;
        // This comes first, so that the window has its size before anyone sees it.
        request_place(&server, id, place)?;
        let root = server.get_geometry(id)?.reply()?.root;
        let atoms = Atoms::new(&server)?.reply()?;
        let mut link = Self {
            surface: Surface::new(handles, format)?,
            keyboard: Keyboard::new(&server)?,
            server,
            id,
            root,
            atoms,
            status: Status::default(),
            cover: Cover::default(),
            pointer: None,
        };
        link.set_class()?;
        link.restore_border()?;
        link.ask_for_events()?;
        link.catch_up()?;
        Ok(link)
    }

    /// The class ties the window to the program's desktop entry.
    fn set_class(&self) -> Outcome<()> {
        // The property is two strings, the instance's name and the class's, each ended by a zero.
        let class = format!("{0}\0{0}\0", program_name());
        self.server.change_property8(
            PropMode::REPLACE,
            self.id,
            AtomEnum::WM_CLASS,
            AtomEnum::STRING,
            class.as_bytes(),
        )?;
        Ok(())
    }

    /// Withdraws the hint with which minifb asks for no border.
    fn restore_border(&self) -> Outcome<()> {
        self.server.delete_property(self.id, self.atoms._MOTIF_WM_HINTS)?;
        Ok(())
    }

    fn ask_for_events(&self) -> Outcome<()> {
        let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
        let mouse = EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::POINTER_MOTION;
        let sight = EventMask::EXPOSURE | EventMask::VISIBILITY_CHANGE;
        let state = EventMask::STRUCTURE_NOTIFY | EventMask::PROPERTY_CHANGE;
        let wish = ChangeWindowAttributesAux::new().event_mask(keys | mouse | sight | state);
        Ok(self.server.change_window_attributes(self.id, &wish)?.check()?)
    }

    /// Asks how things stand, since Xlib may have taken the first events.
    fn catch_up(&mut self) -> Outcome<()> {
        let geometry = self.server.get_geometry(self.id)?.reply()?;
        self.status.size = Size { width: geometry.width.into(), height: geometry.height.into() };
        let attributes = self.server.get_window_attributes(self.id)?.reply()?;
        self.cover.is_unmapped = attributes.map_state == MapState::UNMAPPED;
        // With no window manager the keys go to whatever is under the pointer.
        let follows_pointer = Window::from(InputFocus::POINTER_ROOT);
        let focus = self.server.get_input_focus()?.reply()?.focus;
        self.status.is_unfocused = ![self.id, self.root, follows_pointer].contains(&focus);
        self.read_managers_state()
    }

    /// Asks the server whether the window or the connection has been lost.
    fn is_gone(&self) -> bool {
        match self.server.get_geometry(self.id) {
            Ok(asked) => asked.reply().is_err(),
            Err(_) => true,
        }
    }

    /// With nothing to read, this is one system call.
    fn read_events(&mut self, news: &mut News) -> Outcome<()> {
        while let Some(event) = self.server.poll_for_event()? {
            self.keyboard.hear(&event, &self.server, &mut news.keys)?;
            self.hear_mouse(&event, &mut news.events);
            self.hear_window(&event, &mut news.events)?;
        }
        news.layouts = self.keyboard.take_changed_layouts();
        Ok(())
    }

    fn hear_mouse(&mut self, event: &XEvent, events: &mut Vec<Event>) {
        match event {
            XEvent::MotionNotify(motion) => self.follow_pointer(motion, events),
            XEvent::ButtonPress(press) => {
                if let Some(button) = mouse_button(press.detail) {
                    // The window may have come to lie under a pointer that has not moved.
                    events
                        .push(Event::Pointer { x: press.event_x.into(), y: press.event_y.into() });
                    events.push(Event::ButtonDown(button));
                }
            }
            XEvent::ButtonRelease(release) => {
                events.extend(mouse_button(release.detail).map(Event::ButtonUp));
            }
            _ => {}
        }
    }

    fn follow_pointer(&mut self, motion: &MotionNotifyEvent, events: &mut Vec<Event>) {
        let on_screen = Some((motion.root_x, motion.root_y));
        // A window that moves beneath a resting pointer is no movement of the mouse.
        if self.pointer != on_screen {
            self.pointer = on_screen;
            events.push(Event::Pointer { x: motion.event_x.into(), y: motion.event_y.into() });
        }
    }

    fn hear_window(&mut self, event: &XEvent, events: &mut Vec<Event>) -> Outcome<()> {
        match event {
            XEvent::FocusIn(_) => self.status.is_unfocused = false,
            XEvent::FocusOut(_) => {
                self.status.is_unfocused = true;
                events.push(Event::FocusLost);
            }
            XEvent::Expose(_) => events.push(Event::Uncovered),
            XEvent::MapNotify(_) => self.cover.is_unmapped = false,
            XEvent::UnmapNotify(_) => self.cover.is_unmapped = true,
            XEvent::VisibilityNotify(change) => {
                self.cover.is_obscured = change.state == Visibility::FULLY_OBSCURED;
            }
            XEvent::ConfigureNotify(change) => {
                self.status.size =
                    Size { width: change.width.into(), height: change.height.into() };
            }
            XEvent::PropertyNotify(change) if change.atom == self.atoms._NET_WM_STATE => {
                self.read_managers_state()?;
            }
            XEvent::ClientMessage(message) if self.asks_to_close(message) => {
                self.status.is_closed = true;
            }
            XEvent::DestroyNotify(_) => return Err("another program destroyed it".into()),
            XEvent::Error(error) => log::warn!("the X server refused a request: {error:?}"),
            _ => {}
        }
        Ok(())
    }

    fn asks_to_close(&self, message: &ClientMessageEvent) -> bool {
        let [protocol, ..] = message.data.as_data32();
        message.type_ == self.atoms.WM_PROTOCOLS && protocol == self.atoms.WM_DELETE_WINDOW
    }

    /// Reads whether the window manager has the window in full screen, or minimised.
    fn read_managers_state(&mut self) -> Outcome<()> {
        const MOST_STATES: u32 = 64;
        let deletes = false;
        let name = self.atoms._NET_WM_STATE;
        let asked =
            self.server.get_property(deletes, self.id, name, AtomEnum::ATOM, 0, MOST_STATES);
        let property = asked?.reply()?;
        let states: Vec<u32> = property.value32().into_iter().flatten().collect();
        self.status.is_fullscreen = states.contains(&self.atoms._NET_WM_STATE_FULLSCREEN);
        self.cover.is_minimised = states.contains(&self.atoms._NET_WM_STATE_HIDDEN);
        Ok(())
    }

    /// Full screen is a request to the window manager, as the Extended Window Manager Hints lay down.
    fn request_fullscreen(&self, fullscreen: bool) -> Outcome<()> {
        const BITS_PER_ITEM: u8 = 32;
        const NO_SECOND_STATE: u32 = 0;
        const FROM_AN_APPLICATION: u32 = 1;
        const UNUSED: u32 = 0;
        let state = self.atoms._NET_WM_STATE_FULLSCREEN;
        let items = [fullscreen.into(), state, NO_SECOND_STATE, FROM_AN_APPLICATION, UNUSED];
        let message =
            ClientMessageEvent::new(BITS_PER_ITEM, self.id, self.atoms._NET_WM_STATE, items);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        let propagates = false;
        self.server.send_event(propagates, self.root, to_manager, message)?;
        Ok(self.server.flush()?)
    }

    fn reset_screen_saver(&self) -> Outcome<()> {
        self.server.force_screen_saver(ScreenSaver::RESET)?;
        Ok(self.server.flush()?)
    }
}

fn request_place(server: &XCBConnection, id: Window, place: Place) -> Outcome<()> {
    let wish = ConfigureWindowAux::new()
        .x(place.left)
        .y(place.top)
        .width(u32::try_from(place.size.width)?)
        .height(u32::try_from(place.size.height)?);
    server.configure_window(id, &wish)?;
    Ok(())
}

fn mouse_button(button: Button) -> Option<MouseButton> {
    match button {
        LEFT_BUTTON => Some(MouseButton::Left),
        RIGHT_BUTTON => Some(MouseButton::Right),
        _ => None,
    }
}
