//! The computer plays a game, to be watched until any key is pressed.

use retrace_hal::Pc;
use retrace_hal::clock::Frames;
use retrace_hal::vga::{Canvas, Palette};

use super::computer::{Computer, Strength};
use super::draw::{Stage, View};
use super::keeping;
use super::live::LiveContest;
use super::parts::GameParts;
use super::recording::Recording;
use super::report::describe;
use super::rules::Buttons;
use super::session::Applause;
use super::sounds::sound_events;
use crate::audio::SoundSet;
use crate::settings::Theme;
use crate::ui::{Audibility, Context, Next, Report, Screen, panel};

/// A screen that is left alone for 30 s gives way to a demonstration.
pub const FRAMES_BEFORE_ATTRACT: u32 = 2100;
/// That lasts 45 s at most.
const ATTRACT_LENGTH: Frames = Frames(3150);

pub struct Demo {
    pub live: LiveContest,
    program: &'static str,
    theme: Theme,
    stage: Box<dyn Stage>,
    sounds: SoundSet,
    computer: Computer,
    applause: Applause,
    /// See [`attract`](Self::attract).
    is_attract: bool,
}

impl Demo {
    /// A whole game that the player asked to see. `recording` is empty, and names its setup and seed.
    pub fn new(parts: GameParts, mut recording: Recording) -> Self {
        recording.assisted = true;
        Self {
            live: LiveContest::new(parts.contest, &recording, Frames(0)),
            program: parts.program,
            theme: parts.theme,
            stage: parts.stage,
            sounds: parts.sounds,
            computer: Computer::alone(Strength::Master),
            applause: Applause::default(),
            is_attract: false,
        }
    }

    /// An arcade's "attract mode". Nobody asked for it, so it is silent, brief and leaves no replay.
    pub fn attract(parts: GameParts, recording: Recording) -> Self {
        Self { is_attract: true, ..Self::new(parts, recording) }
    }

    fn ends_by_itself(&self) -> bool {
        let has_run_its_time = self.live.recording.length >= ATTRACT_LENGTH;
        self.is_attract && (has_run_its_time || self.live.awaits_a_key())
    }
}

impl Screen for Demo {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        let buttons = self.computer.play(self.live.game());
        let events = self.live.advance([buttons, Buttons::NONE]);
        sound_events(events, self.sounds, &mut context.audio);
        self.applause.watch(events, &self.live.contest);

        let is_disturbed = context.input.any() || context.input.nav().is_some();
        if is_disturbed || self.ends_by_itself() { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let contest = &self.live.contest;
        if contest.is_over() {
            self.stage.draw_results(canvas, contest);
        } else {
            self.stage.draw(canvas, View { contest, hidden: false, show_next: true });
        }
        self.applause.draw(canvas, self.stage.places(), context.settings.calm);
        let note = if contest.is_over() {
            "The computer has finished."
        } else {
            "The computer is playing."
        };
        let keyboard = [("", note), ("Any key", "Leave")];
        let pad = [("", note), ("Any button", "Leave")];
        panel::key_bar_for(canvas, &context.input, &keyboard, &pad);
    }

    fn theme(&self) -> Theme {
        self.theme
    }

    fn report(&self) -> Report {
        let screen = if self.is_attract { "demo" } else { "play" };
        let is_paused = false;
        describe(Report::new(self.program, screen), &self.live.contest, is_paused)
    }

    fn tint(&self, palette: &mut Palette, context: &Context) {
        self.live.recording.setup.look.tint(palette, self.live.game().level());
        self.applause.tint(palette, &self.live.contest, context);
    }

    fn audibility(&self) -> Audibility {
        // A game that was asked for leaves the choice to the screen beneath.
        if self.is_attract { Audibility::Muted } else { Audibility::AsBeneath }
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
