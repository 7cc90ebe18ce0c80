//! The X server's keymap: from a key code to the key's place, and to the symbol that it types.
//!
//! A keymap holds up to four layouts, which X11 calls groups. In each group a key has a symbol for
//! each level, and the key's type says which modifiers choose which level.

use x11rb::connection::Connection;
use x11rb::protocol::xkb::{self, KeySymMap, KeyType, MapPart};
use x11rb::protocol::xproto::{KeyButMask, Keycode};
use xkeysym::Keysym;

use super::connection::Outcome;
use super::keysyms;
use crate::host::window::keys::Role;
use crate::host::window::platform::interface::Layouts;
use crate::host::window::platform::scan_codes::scan_code;
use crate::keyboard::{Key, Layout};

/// X11 numbers a PC's keys by their scan codes, plus this.
const KEY_CODE_OFFSET: Keycode = 8;
/// Enter's code on a PC. If Enter is there, the server numbers its keys by scan codes.
const PC_ENTER: Keycode = 0x1C + KEY_CODE_OFFSET;
const MOST_GROUPS: u8 = 4;
/// The part of a key's `group_info` that counts its groups.
const GROUP_COUNT_MASK: u8 = 0x0F;
/// A key event's state has its group in the two bits from here up.
const STATE_GROUP_SHIFT: u16 = 13;
const UNSHIFTED: usize = 0;

/// One of the user's layouts, counted from 0.
#[derive(Clone, Copy)]
pub struct Group(pub u8);

impl Group {
    const FIRST: Self = Self(0);

    fn of(state: KeyButMask) -> Self {
        Self((u16::from(state) >> STATE_GROUP_SHIFT) as u8 % MOST_GROUPS)
    }
}

/// One key in one group.
struct Levels<'a> {
    key_type: &'a KeyType,
    symbols: &'a [u32],
}

impl Levels<'_> {
    fn at(&self, level: usize) -> Keysym {
        self.symbols.get(level).map_or(Keysym::NoSymbol, |&symbol| Keysym::new(symbol))
    }

    /// The symbol for the modifiers that are held in `state`.
    fn chosen_by(&self, state: KeyButMask) -> Keysym {
        let heeded = u16::from(self.key_type.mods_mask);
        let modifiers = u16::from(state) & heeded;
        let mut entries = self.key_type.map.iter();
        let entry = entries.find(|entry| entry.active && u16::from(entry.mods_mask) == modifiers);
        let symbol = self.at(entry.map_or(UNSHIFTED, |entry| entry.level.into()));

        // Where the key's type takes no notice of Caps Lock, the program is to apply it.
        let caps_lock = u16::from(KeyButMask::LOCK);
        if state.contains(KeyButMask::LOCK) && heeded & caps_lock == 0 {
            keysyms::upper_case(symbol)
        } else {
            symbol
        }
    }
}

pub struct Keymap {
    types: Vec<KeyType>,
    first_code: Keycode,
    keys: Vec<KeySymMap>,
}

impl Keymap {
    pub fn fetch(server: &impl Connection) -> Outcome<Self> {
        let request = xkb::GetMapRequest {
            device_spec: xkb::ID::USE_CORE_KBD.into(),
            full: MapPart::KEY_TYPES | MapPart::KEY_SYMS,
            ..xkb::GetMapRequest::default()
        };
        let reply = server.send_trait_request_with_reply(request)?.reply()?;
        Ok(Self {
            types: reply.map.types_rtrn.unwrap_or_default(),
            first_code: reply.first_key_sym,
            keys: reply.map.syms_rtrn.unwrap_or_default(),
        })
    }

    /// The symbol that a key gives with the modifiers and the group in `state`.
    pub fn symbol(&self, code: Keycode, state: KeyButMask) -> Keysym {
        match self.levels(code, Group::of(state)) {
            Some(levels) => levels.chosen_by(state),
            None => Keysym::NoSymbol,
        }
    }

    /// Keys that type go by their place, whatever the layout. The others go by their symbol, so
    /// that a user who has made Caps Lock into Esc gets Esc.
    pub fn role(&self, code: Keycode) -> Option<Role> {
        let named = keysyms::named_key(self.unshifted(code, Group::FIRST));
        let placed = || Key::ALL.iter().copied().find(|&key| self.code_of(key) == Some(code));
        named.or_else(placed).map(Role::Pc)
    }

    /// While the user types in another script, the keys are labelled by a Latin layout of theirs.
    pub fn layouts(&self, current: Group) -> Layouts {
        let any_latin = || (0..MOST_GROUPS).find_map(|group| self.latin_layout(Group(group)));
        Layouts {
            current: self.latin_layout(current).or_else(any_latin).unwrap_or_default(),
            first: self.latin_layout(Group::FIRST).unwrap_or_default(),
        }
    }

    fn latin_layout(&self, group: Group) -> Option<Layout> {
        Layout::latin(|key| keysyms::cap(self.unshifted(self.code_of(key)?, group)))
    }

    /// The code of a key that types.
    fn code_of(&self, key: Key) -> Option<Keycode> {
        if self.unshifted(PC_ENTER, Group::FIRST) == Keysym::Return {
            return Some(scan_code(key)? + KEY_CODE_OFFSET);
        }
        // A server on a Mac, and some for remote desktops, number the keys in ways of their own.
        // There a key can only be known by what it types.
        let symbol = Keysym::from_char(key.character()?);
        (self.first_code..=Keycode::MAX).find(|&code| self.unshifted(code, Group::FIRST) == symbol)
    }

    fn unshifted(&self, code: Keycode, group: Group) -> Keysym {
        self.levels(code, group).map_or(Keysym::NoSymbol, |levels| levels.at(UNSHIFTED))
    }

    fn levels(&self, code: Keycode, group: Group) -> Option<Levels<'_>> {
        let key = self.keys.get(usize::from(code.checked_sub(self.first_code)?))?;
        // A key with fewer groups than the keymap, such as an arrow, wraps round to its first.
        let group = usize::from(group.0.checked_rem(key.group_info & GROUP_COUNT_MASK)?);
        let levels_per_group = usize::from(key.width);
        Some(Levels {
            key_type: self.types.get(usize::from(*key.kt_index.get(group)?))?,
            symbols: key.syms.get(group * levels_per_group..(group + 1) * levels_per_group)?,
        })
    }
}
