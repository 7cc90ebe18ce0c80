//! Dead keys and the Compose key, through libxkbcommon and the user's own table of sequences.
#![allow(unsafe_code)]

use std::cell::LazyCell;
use std::ffi::{CStr, CString};
use std::ptr::NonNull;

use xkbcommon_dl::xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS;
use xkbcommon_dl::xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS;
use xkbcommon_dl::xkb_compose_status::{XKB_COMPOSE_COMPOSED, XKB_COMPOSE_COMPOSING};
use xkbcommon_dl::xkb_context_flags::XKB_CONTEXT_NO_DEFAULT_INCLUDES;
use xkbcommon_dl::xkb_log_level::XKB_LOG_LEVEL_CRITICAL;
use xkbcommon_dl::{XkbCommonCompose, xkb_compose_state};
use xkeysym::Keysym;

use super::connection::Outcome;
use super::keysyms::starts_composing;

/// Room for the text of one sequence. Longer text is cut short.
const TEXT_BYTES: usize = 64;

/// Turns a stream of key symbols into text.
pub struct Composer {
    /// Loaded at the first dead key, since the table has thousands of lines.
    sequences: LazyCell<Option<Sequences>>,
    is_composing: bool,
    text: String,
}

impl Default for Composer {
    fn default() -> Self {
        Self { sequences: LazyCell::new(load_or_log), is_composing: false, text: String::new() }
    }
}

impl Composer {
    /// The text that `symbol` completes: its own, that of a sequence, or none yet.
    pub fn text_of(&mut self, symbol: Keysym) -> &str {
        self.text.clear();
        if symbol.is_modifier_key() {
            return &self.text;
        }
        let mut step = Step::NoSequence;
        if (self.is_composing || starts_composing(symbol))
            && let Some(sequences) = &*self.sequences
        {
            step = sequences.feed(symbol);
        }
        self.is_composing = step == Step::Unfinished;
        match step {
            Step::Unfinished => {}
            Step::Finished(text) => self.text = text,
            Step::NoSequence => self.text.extend(symbol.key_char()),
        }
        &self.text
    }
}

/// What one more symbol has made of a sequence.
#[derive(PartialEq, Eq)]
enum Step {
    Unfinished,
    Finished(String),
    NoSequence,
}

/// The table of sequences, and how far one has been typed.
struct Sequences {
    library: &'static XkbCommonCompose,
    state: NonNull<xkb_compose_state>,
}

fn load_or_log() -> Option<Sequences> {
    // The plain locale has the usual table, for a locale that has none of its own.
    match Sequences::load(&users_locale()).or_else(|_| Sequences::load(c"C")) {
        Ok(sequences) => Some(sequences),
        Err(cause) => {
            log::warn!("dead keys will not compose: {cause}");
            None
        }
    }
}

fn users_locale() -> CString {
    for variable in ["LC_ALL", "LC_CTYPE", "LANG"] {
        let locale = std::env::var(variable).unwrap_or_default();
        if !locale.is_empty() {
            return CString::new(locale).unwrap_or_default();
        }
    }
    c"C".to_owned()
}

impl Sequences {
    fn load(locale: &CStr) -> Outcome<Self> {
        let core = xkbcommon_dl::xkbcommon_option().ok_or("libxkbcommon is not installed")?;
        let library = xkbcommon_dl::xkbcommon_compose_option().ok_or("libxkbcommon is too old")?;
        // SAFETY: each pointer is checked before it is used. The table holds a reference to the
        // context and the state one to the table, so ours can be given up.
        let state = unsafe {
            let context = (core.xkb_context_new)(XKB_CONTEXT_NO_DEFAULT_INCLUDES);
            if context.is_null() {
                return Err("libxkbcommon cannot start".into());
            }
            // It would otherwise write its complaints on standard error.
            (core.xkb_context_set_log_level)(context, XKB_LOG_LEVEL_CRITICAL);
            let flags = XKB_COMPOSE_COMPILE_NO_FLAGS;
            let table =
                (library.xkb_compose_table_new_from_locale)(context, locale.as_ptr(), flags);
            (core.xkb_context_unref)(context);
            if table.is_null() {
                return Err("there is no table of sequences".into());
            }
            let state = (library.xkb_compose_state_new)(table, XKB_COMPOSE_STATE_NO_FLAGS);
            (library.xkb_compose_table_unref)(table);
            state
        };
        Ok(Self { library, state: NonNull::new(state).ok_or("libxkbcommon is out of memory")? })
    }

    fn feed(&self, symbol: Keysym) -> Step {
        let state = self.state.as_ptr();
        // SAFETY: the state lives until `self` is dropped, and stays on this thread.
        let status = unsafe {
            (self.library.xkb_compose_state_feed)(state, symbol.raw());
            (self.library.xkb_compose_state_get_status)(state)
        };
        match status {
            XKB_COMPOSE_COMPOSING => Step::Unfinished,
            XKB_COMPOSE_COMPOSED => Step::Finished(self.finished_text()),
            _ => Step::NoSequence,
        }
    }

    fn finished_text(&self) -> String {
        let mut bytes = [0_u8; TEXT_BYTES];
        let get_utf8 = &self.library.xkb_compose_state_get_utf8;
        // SAFETY: the state is alive, and the library writes no more than the length that it is given.
        unsafe { get_utf8(self.state.as_ptr(), bytes.as_mut_ptr().cast(), bytes.len()) };
        CStr::from_bytes_until_nul(&bytes).unwrap_or_default().to_string_lossy().into_owned()
    }
}

impl Drop for Sequences {
    fn drop(&mut self) {
        // SAFETY: this is the one reference to the state, and it is not used again.
        unsafe { (self.library.xkb_compose_state_unref)(self.state.as_ptr()) };
    }
}
