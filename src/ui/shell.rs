//! The one `Program`: a stack of screens, with the fades between them.

use retrace_hal::clock::Frames;
use retrace_hal::joystick::Socket;
use retrace_hal::keyboard::{Key, Keystroke, Typematic};
use retrace_hal::speaker::Volume;
use retrace_hal::vga::{Fade, Palette};
use retrace_hal::{Flow, Pc, PixelShape, Program};
use serde_json::{Value, json};

use super::decoration::Decoration;
use super::stillness::Stillness;
use super::toast::Toast;
use super::{Audibility, Context, Need, Next, Report, Request, Screen, Wants, pad, screenshot};

const FADE_OUT_STEPS: u16 = 10;
const FADE_IN_STEPS: u16 = 14;
/// In a window, decoration stops after 30 s without input.
const DECORATED_FRAMES: u32 = 2103;
/// The music begins to fade after 20 s without input, so the sound is asleep before the decoration stops.
const ACCOMPANIED_FRAMES: u32 = 1402;
/// 250 ms, then 15 a second.
const MENU_REPEAT: Typematic = Typematic::from_command(0x08);

/// Builds the screen for a [`Request`], or says why not and builds none.
pub type Opener = fn(Request, &mut Context) -> Option<Box<dyn Screen>>;

enum Transition {
    /// The top screen has yet to be entered.
    Starting,
    FadingIn(Fade),
    Showing,
    /// The top screen has ended its turn, and this is where it wants to go.
    FadingOut(Fade, Next),
}

pub struct Shell {
    pub context: Context,
    stack: Vec<Box<dyn Screen>>,
    opener: Opener,
    /// A screen from outside, which waits for a fade to end.
    covering: Option<Box<dyn Screen>>,
    /// How deep the stack was each time that such a screen covered it.
    covered_depths: Vec<usize>,
    transition: Transition,
    toast: Toast,
    stillness: Stillness,
    /// Frames since the player last did anything, however many screens have come and gone.
    frames_alone: u32,
    /// What the monitor was last told, to notice when the host changes it.
    fullscreen: bool,
    /// The report of the last screen to leave, for a `state` after the end.
    last_report: Option<Report>,
}

impl Shell {
    /// `stack` lists the screens from the bottom up.
    pub fn new(context: Context, stack: Vec<Box<dyn Screen>>, opener: Opener) -> Self {
        Self {
            context,
            stack,
            opener,
            covering: None,
            covered_depths: Vec::new(),
            transition: Transition::Starting,
            toast: Toast::default(),
            stillness: Stillness::default(),
            frames_alone: 0,
            fullscreen: false,
            last_report: None,
        }
    }

    /// Only one screen can wait to [`cover`](Self::cover) the rest.
    pub fn can_be_covered(&self) -> bool {
        self.covering.is_none()
    }

    /// Lays `screen` over whatever is showing. A game beneath is paused when it comes back.
    pub fn cover(&mut self, screen: Box<dyn Screen>) {
        self.covering = Some(screen);
    }

    /// Returns whether the top screen has taken the book.
    pub fn offer_hint_book(&mut self, book: &[u8]) -> bool {
        let top = self.covering.as_mut().or(self.stack.last_mut());
        top.is_some_and(|top| top.take_hint_book(book, &self.context))
    }

    /// The first half of a frame: input, rules and sound.
    pub fn update(&mut self, pc: &mut Pc) -> Flow {
        if matches!(self.transition, Transition::Starting) {
            pc.keyboard.typematic = MENU_REPEAT;
            self.enter_top(pc);
        }
        self.take_own_keys(pc);
        self.context.input.gather(pc, &self.context.calibrations);
        let is_idle = self.context.input.idle_frames > 0;
        self.frames_alone = if is_idle { self.frames_alone.saturating_add(1) } else { 0 };
        self.keep_in_touch();
        self.finish_fade(pc);
        self.show_covering(pc);
        self.run_top(pc);
        self.toast.update(&self.context.notices);
        self.apply_settings(pc);
        self.stillness.follow(self.is_still(), pc, &self.context.input);
        if self.stack.is_empty() { Flow::Exit } else { Flow::Continue }
    }

    /// The second half of a frame: video memory and the DAC.
    pub fn draw(&mut self, pc: &mut Pc) {
        let Some(top) = self.stack.last() else { return };
        let needs_drawing = self.stillness.needs_drawing(pc);
        if needs_drawing {
            top.draw(&mut pc.vga.memory, &self.context);
            self.toast.draw(&mut pc.vga.memory);
        }
        if let Transition::FadingIn(fade) | Transition::FadingOut(fade, _) = &mut self.transition {
            return fade.step(&mut pc.vga.dac);
        }
        let palette = self.palette(pc);
        if !needs_drawing && palette == pc.vga.dac.palette {
            pc.keep_picture();
        }
        pc.vga.dac.palette = palette;
    }

    pub fn wants(&self) -> Wants {
        self.stack.last().map_or(Wants::Choice, |top| top.wants())
    }

    pub fn set_line(&mut self, text: &str) {
        if let Some(top) = self.stack.last_mut() {
            top.set_line(text);
        }
    }

    /// Has every screen keep what must not be lost, without ending the run.
    pub fn safeguard(&mut self) {
        for screen in &mut self.stack {
            screen.safeguard(&mut self.context);
        }
    }

    /// The `state` line of a script.
    pub fn state(&self, pc: &Pc) -> Value {
        let current = self.stack.last().map(|top| top.report());
        let stick = json!(pad::position(pc, Socket::A, &self.context.calibrations));
        let mut state = match current.as_ref().or(self.last_report.as_ref()) {
            Some(report) => report.to_state(pc.frames(), stick),
            None => json!({ "frame": pc.frames().0 }),
        };
        if let Some(notice) = self.toast.text() {
            state["notice"] = notice.into();
        }
        state
    }

    /// Has every screen work towards `need`, between frames. Returns whether it is met.
    pub fn attend(&mut self, need: Need) -> bool {
        let mut can_go_on = true;
        for screen in &mut self.stack {
            can_go_on &= screen.attend(need, &mut self.context);
        }
        can_go_on
    }

    fn keep_in_touch(&mut self) {
        let Some((top, covered)) = self.stack.split_last_mut() else { return };
        for screen in covered {
            screen.keep_in_touch(true, &mut self.context);
        }
        top.keep_in_touch(false, &mut self.context);
    }

    /// Whether nothing on the screen moves by itself.
    fn is_still(&self) -> bool {
        let is_showing = matches!(self.transition, Transition::Showing);
        let is_top_still = self.stack.last().is_some_and(|top| top.is_still());
        is_showing && is_top_still && !self.toast.is_showing()
    }

    /// Whether nobody has touched a screen that waits for somebody, for a good while.
    fn is_left_alone(&self) -> bool {
        let is_waiting = self.stack.last().is_some_and(|top| !top.is_timed());
        is_waiting && self.frames_alone > ACCOMPANIED_FRAMES
    }

    /// Goes on from a fade that has run its course.
    fn finish_fade(&mut self, pc: &mut Pc) {
        match std::mem::replace(&mut self.transition, Transition::Showing) {
            Transition::FadingIn(fade) if fade.is_done() => {}
            Transition::FadingOut(fade, next) if fade.is_done() => self.go(next, pc),
            unfinished => self.transition = unfinished,
        }
    }

    fn show_covering(&mut self, pc: &mut Pc) {
        if matches!(self.transition, Transition::Showing)
            && let Some(screen) = self.covering.take()
        {
            self.covered_depths.push(self.stack.len());
            self.go(Next::Push(screen), pc);
        }
    }

    /// Gives the top screen its turn, unless a fade holds it up.
    fn run_top(&mut self, pc: &mut Pc) {
        let Some(top) = self.stack.last_mut() else { return };
        match self.transition {
            Transition::FadingOut(..) => return,
            Transition::FadingIn(_) if top.is_timed() => return,
            _ => self.context.input.deliver(),
        }
        match top.update(pc, &mut self.context) {
            Next::Stay => {}
            next if self.context.settings.fades => {
                self.transition =
                    Transition::FadingOut(Fade::to_black(&pc.vga.dac, FADE_OUT_STEPS), next);
            }
            next => self.go(next, pc),
        }
    }

    /// Changes the stack as a screen has asked, and enters whichever is then on top.
    fn go(&mut self, next: Next, pc: &mut Pc) {
        match next {
            Next::Stay => {}
            Next::Push(screen) => self.stack.push(screen),
            Next::Replace(screen) => {
                self.pop();
                self.stack.push(screen);
            }
            Next::Pop => self.pop(),
            Next::Open(request) => self.stack.extend((self.opener)(request, &mut self.context)),
        }
        if self.covered_depths.pop_if(|depth| *depth == self.stack.len()).is_some() {
            self.context.input.interrupt();
        }
        self.context.audio.stop();
        self.enter_top(pc);
    }

    fn pop(&mut self) {
        if let Some(mut screen) = self.stack.pop() {
            screen.close(&mut self.context);
            self.last_report = Some(screen.report());
        }
    }

    fn enter_top(&mut self, pc: &mut Pc) {
        self.transition = Transition::Showing;
        let Some(top) = self.stack.last_mut() else { return };
        self.context.input.idle_frames = 0;
        top.enter(pc, &mut self.context);
        if self.context.settings.fades {
            self.transition =
                Transition::FadingIn(Fade::from_black(self.palette(pc), FADE_IN_STEPS));
        }
    }

    /// The top screen's colours for this frame.
    fn palette(&self, pc: &Pc) -> Palette {
        let Some(top) = self.stack.last() else { return Palette::BLACK };
        let settings = &self.context.settings;
        let mut palette = self.context.colours.palette(top.theme(), settings.palette).clone();
        top.tint(&mut palette, &self.context);
        let decoration = self.decoration(pc);
        decoration.apply(&mut palette);
        top.cycle_colours(&mut palette, decoration.time());
        palette
    }

    fn decoration(&self, pc: &Pc) -> Decoration {
        let frames_overdue = self.context.input.idle_frames.saturating_sub(DECORATED_FRAMES);
        if self.context.settings.calm {
            Decoration::Stopped(Frames(0))
        } else if pc.saves_power() && frames_overdue > 0 {
            Decoration::Stopped(Frames(pc.frames().0 - u64::from(frames_overdue)))
        } else {
            Decoration::Moving(pc.frames())
        }
    }

    /// The window host keeps F11 and Alt+Enter for itself, so those come here only from a script.
    fn take_own_keys(&mut self, pc: &mut Pc) {
        if pc.keyboard.was_pressed(Key::F12) {
            screenshot::take(&pc.vga, &self.context.store, &self.context.notices);
        }
        let toggles = |stroke: &Keystroke| {
            !stroke.repeated && stroke.key.is_some_and(|key| key.toggles_fullscreen(stroke.alt))
        };
        if pc.keyboard.strokes().iter().any(toggles) {
            pc.monitor.fullscreen = !pc.monitor.fullscreen;
        }
        let fullscreen = pc.monitor.fullscreen;
        if fullscreen != self.fullscreen {
            self.context.change_settings(|settings| settings.fullscreen = fullscreen);
        }
    }

    /// The highest screen that has a say decides.
    fn is_sound_on(&self) -> bool {
        for screen in self.stack.iter().rev() {
            match screen.audibility() {
                Audibility::Heard => return true,
                Audibility::Muted => return false,
                Audibility::AsBeneath => {}
            }
        }
        true
    }

    fn apply_settings(&mut self, pc: &mut Pc) {
        let settings = &self.context.settings;
        let volume = if self.is_sound_on() { settings.volume } else { Volume::MUTE };
        self.fullscreen = settings.fullscreen;
        pc.monitor.fullscreen = settings.fullscreen;
        pc.monitor.scan_lines = settings.scan_lines;
        pc.monitor.pixels =
            if settings.square_pixels { PixelShape::Square } else { PixelShape::Tall };
        let is_left_alone = self.is_left_alone();
        self.context.audio.set_left_alone(is_left_alone);
        self.context.audio.send(pc, volume, self.context.sound);
    }
}

impl Program for Shell {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        let flow = self.update(pc);
        self.draw(pc);
        flow
    }

    fn close(&mut self) {
        while !self.stack.is_empty() {
            self.pop();
        }
    }
}
