//! The PC with Retrace running on it, and the clock that it runs by.

use std::time::Duration;

use js_sys::{Date, Math};
use retrace::settings::{Calendar, Seed};
use retrace::ui::{Context, HostKind, KeyBar, Shell};
use retrace_hal::Program;
use retrace_hal::clock::Pacer;
use retrace_hal::host::Headless;
use retrace_hal::keyboard::Layout;
use wasm_bindgen::prelude::*;

use crate::input::use_layout;
use crate::output::{Picture, Sound};
use crate::pads::Pads;
use crate::storage::Storage;
use crate::switchboard::{Network, PageSwitchboard};

const MILLIS_PER_SECOND: f64 = 1000.0;
/// `Math.random` has about as many bits as a float's fraction.
const SEEDS: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// All that the page's script calls. Other files add its methods for input and output.
#[wasm_bindgen]
pub struct Machine {
    pub(crate) host: Headless,
    pub(crate) shell: Shell,
    pub(crate) picture: Picture,
    pub(crate) sound: Sound,
    pub(crate) pads: Pads,
    /// The last that was drawn.
    pub(crate) key_bar: KeyBar,
    pacer: Pacer,
    /// The timestamp that `advance` was first given.
    start_millis: Option<f64>,
}

#[wasm_bindgen]
impl Machine {
    /// `query` is the address from its question mark on. Sound is made at `sample_rate_hz`.
    #[wasm_bindgen(constructor)]
    pub fn new(query: &str, sample_rate_hz: u32, network: Network, storage: &Storage) -> Self {
        let store = storage.store();
        let mut context = Context::new(store, Seed((Math::random() * SEEDS) as u64), None);
        context.host = HostKind::Page;
        context.calendar = browsers_calendar();
        context.switchboard = Box::new(PageSwitchboard::new(network));
        context.narration.listen();
        let stack = retrace::start::from_query(query, &mut context);
        let mut host = Headless::new();
        host.pc.set_saves_power(true);
        use_layout(&mut host.pc.keyboard, Layout::default());
        Self {
            host,
            shell: Shell::new(context, stack, retrace::replay::open),
            picture: Picture::default(),
            sound: Sound::new(sample_rate_hz),
            pads: Pads::default(),
            key_bar: KeyBar::default(),
            pacer: Pacer::default(),
            start_millis: None,
        }
    }

    /// Runs the frames that are due at an animation frame's timestamp, and returns how many.
    pub fn advance(&mut self, now_millis: f64) -> u32 {
        let start_millis = *self.start_millis.get_or_insert(now_millis);
        let seconds = (now_millis - start_millis) / MILLIS_PER_SECOND;
        let due = self.pacer.due(Duration::try_from_secs_f64(seconds).unwrap_or_default());
        if due.stalled {
            self.host.pc.report_stall();
        }
        self.sound.forget();
        for _ in 0..due.frames.0 {
            self.run_frame();
        }
        due.frames.0 as u32
    }

    /// Losing the focus releases every key, and pauses a game.
    #[wasm_bindgen(js_name = setFocus)]
    pub fn set_focus(&mut self, has_focus: bool) {
        self.host.pc.set_focus(has_focus);
    }

    /// A hidden page may be thrown away with no warning, so hiding pauses a game and saves it.
    #[wasm_bindgen(js_name = setHidden)]
    pub fn set_hidden(&mut self, is_hidden: bool) {
        let was_hidden = self.host.pc.is_hidden();
        self.host.pc.set_hidden(is_hidden);
        if is_hidden && !was_hidden {
            self.run_if_hidden();
            self.shell.safeguard();
        }
    }

    /// Has a game in progress write its replay so far.
    pub fn safeguard(&mut self) {
        self.shell.safeguard();
    }

    /// Ends every program, as closing the desktop's window does.
    pub fn close(&mut self) {
        self.shell.close();
    }

    /// A hidden page gets no animation frames. This runs one frame unseen and unheard, so that
    /// another computer still gets its answers.
    #[wasm_bindgen(js_name = runIfHidden)]
    pub fn run_if_hidden(&mut self) {
        if self.host.pc.is_hidden() {
            // This pauses a game, and does so again if the other side has resumed it.
            self.host.pc.report_stall();
            self.run_frame();
            self.sound.forget();
        }
    }

    /// A script's `state` line.
    pub fn state(&self) -> String {
        self.shell.state(&self.host.pc).to_string()
    }
}

impl Machine {
    fn run_frame(&mut self) {
        let calendar = &mut self.shell.context.calendar;
        // The address may have fixed the date.
        if !matches!(calendar, Calendar::Fixed(_)) {
            *calendar = browsers_calendar();
        }
        let drawn = KeyBar::drawn_by(|| {
            // The program never exits, since the launcher of a page cannot be left.
            self.host.step(&mut self.shell);
        });
        if let Some(key_bar) = drawn {
            self.key_bar = key_bar;
        }
        self.sound.record(&self.host.pc);
        // A paste that this screen had no use for must not turn up in a later one.
        self.host.pc.clipboard.take_text();
    }
}

fn browsers_calendar() -> Calendar {
    let now = Date::new_0();
    // JavaScript counts the minutes from the local time to UTC, which is the other way round.
    Calendar::told(now.get_time() as i64, -now.get_timezone_offset() as i32)
}
