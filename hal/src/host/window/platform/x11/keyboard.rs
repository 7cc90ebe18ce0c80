//! The X server's keyboard: its key events, and the changes of layout that give them their meaning.
//!
//! XKB is X11's keyboard extension. A *group* is its word for one of the user's layouts.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{self, ConnectionExt as _, EventType, MapPart, StatePart};
use x11rb::protocol::xproto::{KeyButMask, KeyPressEvent};

use super::compose::Composer;
use super::connection::Outcome;
use super::keymap::{Group, Keymap};
use crate::host::window::keys::{KeyCode, KeyEvent};
use crate::host::window::platform::interface::Layouts;

const XKB_MAJOR_VERSION: u16 = 1;
const XKB_MINOR_VERSION: u16 = 0;

pub struct Keyboard {
    keymap: Keymap,
    group: Group,
    composer: Composer,
    has_new_layouts: bool,
}

impl Keyboard {
    pub fn new(server: &impl Connection) -> Outcome<Self> {
        if !server.xkb_use_extension(XKB_MAJOR_VERSION, XKB_MINOR_VERSION)?.reply()?.supported {
            return Err("the X server has no keyboard extension".into());
        }
        let device = xkb::ID::USE_CORE_KBD.into();
        // Of the changes of state only those of the group matter. The rest come with every key.
        let state = xkb::SelectEventsAuxStateNotify {
            affect_state: StatePart::GROUP_STATE,
            state_details: StatePart::GROUP_STATE,
        };
        let details = xkb::SelectEventsAux::new().state_notify(state);
        let cleared = EventType::default();
        let wanted = EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY;
        let parts = MapPart::KEY_TYPES | MapPart::KEY_SYMS;
        server.xkb_select_events(device, cleared, wanted, parts, parts, &details)?.check()?;
        Ok(Self {
            keymap: Keymap::fetch(server)?,
            group: Group(server.xkb_get_state(device)?.reply()?.group.into()),
            composer: Composer::default(),
            has_new_layouts: true,
        })
    }

    /// Takes in any event, and adds to `keys` if it is a key's.
    pub fn hear(
        &mut self,
        event: &Event,
        server: &impl Connection,
        keys: &mut Vec<KeyEvent>,
    ) -> Outcome<()> {
        match event {
            Event::KeyPress(press) => self.press(press, keys),
            Event::KeyRelease(release) => keys.push(KeyEvent::Up(KeyCode(release.detail.into()))),
            Event::XkbStateNotify(state) => {
                self.group = Group(state.group.into());
                self.has_new_layouts = true;
            }
            Event::XkbNewKeyboardNotify(_) | Event::XkbMapNotify(_) => {
                self.keymap = Keymap::fetch(server)?;
                self.has_new_layouts = true;
            }
            _ => {}
        }
        Ok(())
    }

    /// The layouts, the first time and after each change.
    pub fn take_changed_layouts(&mut self) -> Option<Layouts> {
        if !self.has_new_layouts {
            return None;
        }
        self.has_new_layouts = false;
        Some(self.keymap.layouts(self.group))
    }

    fn press(&mut self, press: &KeyPressEvent, keys: &mut Vec<KeyEvent>) {
        if let Some(role) = self.keymap.role(press.detail) {
            keys.push(KeyEvent::Down(KeyCode(press.detail.into()), role));
        }
        // A key with Ctrl is a shortcut, and types nothing.
        if !press.state.contains(KeyButMask::CONTROL) {
            let symbol = self.keymap.symbol(press.detail, press.state);
            keys.extend(self.composer.text_of(symbol).chars().map(KeyEvent::Text));
        }
    }
}
