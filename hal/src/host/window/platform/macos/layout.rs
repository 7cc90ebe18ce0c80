//! What is printed on a Mac's keys, from the Text Input Sources of the Carbon framework.

use std::ffi::c_void;

use crate::keyboard::{Key, Layout};

/// What each key types on a US keyboard, in the order of the Mac's key codes. `_` marks a key that
/// is not asked about.
const KEYS_BY_CODE: &str = "asdfhgzxcv_bqweryt123465=97-80]ou[ip_lj'k;\\,/nm._ `";
// Arguments of `UCKeyTranslate`: ask what is shown on the key, unshifted, with dead keys as plain.
const ACTION_DISPLAY: u16 = 3;
const NO_MODIFIERS: u32 = 0;
const NO_DEAD_KEYS: u32 = 1;

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: *const c_void;
    fn TISCopyCurrentASCIICapableKeyboardLayoutInputSource() -> *const c_void;
    fn TISGetInputSourceProperty(source: *const c_void, name: *const c_void) -> *const c_void;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        table: *const u8,
        key_code: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_key_state: *mut u32,
        room: usize,
        length: *mut usize,
        text: *mut u16,
    ) -> i32;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: *const c_void) -> *const u8;
    fn CFRelease(object: *const c_void);
}

/// The layout in use or, while that is of another script, the Latin one that was used last.
pub fn current() -> Option<Layout> {
    // SAFETY: each pointer is checked before it is used, and the table is not used after its
    // source, which owns it, has been released.
    unsafe {
        let source = TISCopyCurrentASCIICapableKeyboardLayoutInputSource();
        if source.is_null() {
            return None;
        }
        let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
        let mut layout = None;
        if !data.is_null() {
            let table = CFDataGetBytePtr(data);
            layout = Layout::latin(|key| cap(table, key));
        }
        CFRelease(source);
        layout
    }
}

/// The character that is printed on `key`.
///
/// # Safety
///
/// `table` must point to a live `UCKeyboardLayout`.
unsafe fn cap(table: *const u8, key: Key) -> Option<char> {
    let key_code = KEYS_BY_CODE.find(key.character()?)?;
    let mut dead_key_state = 0;
    let mut length = 0;
    let mut text = [0_u16; 1];
    // SAFETY: the table is live, and the other pointers are to locals of the stated sizes.
    let error = unsafe {
        UCKeyTranslate(
            table,
            key_code as u16,
            ACTION_DISPLAY,
            NO_MODIFIERS,
            LMGetKbdType().into(),
            NO_DEAD_KEYS,
            &mut dead_key_state,
            text.len(),
            &mut length,
            text.as_mut_ptr(),
        )
    };
    if error != 0 || length == 0 {
        return None;
    }
    char::from_u32(text[0].into())
}
