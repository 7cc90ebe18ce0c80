//! The computer plays a game, to be watched.

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Palette};

use super::draw::{Stage, View, solo_summary};
use super::keeping;
use super::rules::{Buttons, Contest};
use super::{Computer, LiveContest, Recording, Strength, describe, sound_events};
use crate::audio::SoundSet;
use crate::settings::Theme;
use crate::ui::{Context, Next, Report, Screen, panel};

/// A screen that is left alone for 30 s gives way to a demonstration, for 45 s.
pub const FRAMES_BEFORE_ATTRACT: u32 = 2100;
const ATTRACT_FRAMES: u64 = 3150;

/// What a game lends to the screens that show it without being it.
pub struct GameParts {
    pub program: &'static str,
    pub theme: Theme,
    pub contest: Contest,
    pub stage: Box<dyn Stage>,
    pub sounds: SoundSet,
}

pub struct Demo {
    pub live: LiveContest,
    program: &'static str,
    theme: Theme,
    stage: Box<dyn Stage>,
    sounds: SoundSet,
    computer: Computer,
    /// Nobody asked for it, so it is silent, brief and leaves no replay.
    is_attract: bool,
}

impl Demo {
    pub fn new(parts: GameParts, mut recording: Recording, is_attract: bool) -> Self {
        recording.assisted = true;
        let live = LiveContest::new(parts.contest, &recording, recording.length);
        Self {
            live,
            program: parts.program,
            theme: parts.theme,
            stage: parts.stage,
            sounds: parts.sounds,
            computer: Computer::alone(Strength::Master),
            is_attract,
        }
    }
}

impl Screen for Demo {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        let input = self.computer.play(self.live.game());
        let events = self.live.advance([input, Buttons::NONE]);
        sound_events(events, self.sounds, &mut context.audio);
        let has_run_its_time =
            self.live.recording.length.0 >= ATTRACT_FRAMES || self.live.awaits_a_key();
        let is_disturbed = context.input.any() || context.input.nav().is_some();
        if is_disturbed || (self.is_attract && has_run_its_time) { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.stage
            .draw(canvas, View { contest: &self.live.contest, hidden: false, show_next: true });
        if self.live.awaits_a_key() {
            solo_summary(canvas, &self.live.contest);
        }
        let is_over = self.live.contest.is_over();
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
            &self.live.contest,
            false,
        )
    }

    fn tint(&self, palette: &mut Palette, _: &Context) {
        self.live.recording.setup.look.tint(palette, self.live.game().level());
    }

    fn sound_on(&self) -> Option<bool> {
        self.is_attract.then_some(false)
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn close(&mut self, context: &mut Context) {
        if !self.is_attract {
            keeping::keep_replay(&self.live.recording, &self.live.contest, context);
        }
    }
}
