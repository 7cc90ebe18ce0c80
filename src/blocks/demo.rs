//! The computer plays a game, to be watched.

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Palette};

use super::draw::{Stage, View, solo_summary};
use super::keeping;
use super::rules::{Contest, Input};
use super::{Computer, Jingles, Recording, Session, Strength, describe};
use crate::settings::Theme;
use crate::ui::{Context, Next, Report, Screen, panel};

/// A screen that is left alone for 30 s gives way to a demonstration, for 45 s.
pub const FRAMES_BEFORE_ATTRACT: u32 = 2100;
const ATTRACT_FRAMES: u64 = 3150;

/// What a game lends to the screens that show it without being it.
pub struct Kit {
    pub program: &'static str,
    pub theme: Theme,
    pub contest: Contest,
    pub stage: Box<dyn Stage>,
    pub jingles: Jingles,
}

pub struct Demo {
    pub session: Session,
    program: &'static str,
    theme: Theme,
    stage: Box<dyn Stage>,
    computer: Computer,
    /// Nobody asked for it, so it is silent, brief and leaves no replay.
    is_attract: bool,
}

impl Demo {
    pub fn new(kit: Kit, mut recording: Recording, is_attract: bool) -> Self {
        recording.assisted = true;
        let session = Session::new(kit.contest, &recording, recording.length, kit.jingles);
        Self {
            session,
            program: kit.program,
            theme: kit.theme,
            stage: kit.stage,
            computer: Computer::new(Strength::Master, false),
            is_attract,
        }
    }
}

impl Screen for Demo {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        let input = self.computer.play(self.session.game());
        self.session.advance([input, Input::default()], pc);
        let has_run_its_time =
            self.session.recording.length.0 >= ATTRACT_FRAMES || self.session.awaits_a_key();
        let is_disturbed = context.input.any() || context.input.nav().is_some();
        if is_disturbed || (self.is_attract && has_run_its_time) { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.stage
            .draw(canvas, View { contest: &self.session.contest, hidden: false, show_next: true });
        if self.session.awaits_a_key() {
            solo_summary(canvas, &self.session.contest);
        }
        let is_over = self.session.contest.is_over();
        let note = if is_over { "The computer has finished." } else { "The computer is playing." };
        let keys = |any| [("", note), (any, "Leave")];
        panel::key_bar_for(canvas, &context.input, &keys("Any key"), &keys("Any button"));
    }

    fn theme(&self) -> Theme {
        self.theme
    }

    fn report(&self) -> Report {
        describe(
            Report::new(self.program, if self.is_attract { "demo" } else { "play" }),
            &self.session.contest,
            false,
        )
    }

    fn tint(&self, palette: &mut Palette, _: &Context) {
        self.session.recording.setup.look.tint(palette, self.session.game().level());
    }

    fn sound_on(&self) -> Option<bool> {
        self.is_attract.then_some(false)
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn close(&mut self, context: &mut Context) {
        if !self.is_attract {
            keeping::keep_replay(&self.session.recording, &self.session.contest, context);
        }
    }
}
