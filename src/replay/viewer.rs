//! The screen that shows a replay.

use retrace_hal::Pc;
use retrace_hal::clock::Frames;
use retrace_hal::joystick::Button;
use retrace_hal::keyboard::Key;
use retrace_hal::vga::{Canvas, Palette, Rect, WIDTH};

use super::Film;
use crate::audio::Audio;
use crate::blocks::draw::View;
use crate::blocks::{GameParts, Mode, Recording, describe, sound_events};
use crate::settings::Theme;
use crate::settings::ramps::ACCENT;
use crate::ui::scores::Clock;
use crate::ui::text::SMALL;
use crate::ui::{Context, Direction, Nav, Next, Report, Screen, panel};
use crate::{cotris, tetris};

/// In quarters of a frame for each real one.
const SPEEDS: [(u32, &str); 7] =
    [(1, "1/4"), (2, "1/2"), (4, "1"), (8, "2"), (16, "4"), (32, "8"), (64, "16")];
const REAL_SPEED: usize = 2;
const SEEK_FRAMES: i64 = 350;

pub struct Viewer {
    film: Film,
    parts: GameParts,
    paused: bool,
    speed: usize,
    quarters_owed: u32,
}

impl Viewer {
    pub fn new(recording: Recording, context: &Context) -> Self {
        let parts = super::parts(&recording, &context.settings);
        Self {
            film: Film::new(recording, parts.contest.clone()),
            parts,
            paused: false,
            speed: REAL_SPEED,
            quarters_owed: 0,
        }
    }

    fn take_over(&self, context: &mut Context) -> Next {
        let mut recording = self.film.recording.clone();
        recording.assisted = true;
        if self.film.now.contest.is_over() {
            context.notices.show("This game is over. Go back a little to take over.");
            Next::Stay
        } else if recording.setup.mode == Mode::CoTris {
            Next::push(cotris::Play::from_frame(&recording, self.film.now.frame, context))
        } else {
            Next::push(tetris::Play::from_frame(
                tetris::load(context),
                &recording,
                self.film.now.frame,
                context,
            ))
        }
    }

    /// The arrows seek and set the speed while it plays, and step while it is paused.
    fn steer(&mut self, direction: Direction) {
        match (direction, self.paused) {
            (Direction::Left, false) => self.film.wind(-SEEK_FRAMES),
            (Direction::Right, false) => self.film.wind(SEEK_FRAMES),
            (Direction::Up, false) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (Direction::Down, false) => self.speed = self.speed.saturating_sub(1),
            (Direction::Left, true) => self.film.wind(-1),
            (Direction::Right, true) => self.film.wind(1),
            (Direction::Up, true) => self.film.previous_piece(),
            (Direction::Down, true) => self.film.next_piece(),
        }
    }

    fn roll(&mut self, audio: &mut Audio) {
        self.quarters_owed += SPEEDS[self.speed].0;
        for _ in 0..self.quarters_owed / 4 {
            match self.film.step() {
                Some(events) if self.speed <= REAL_SPEED => {
                    sound_events(events, self.parts.sounds, audio)
                }
                Some(_) => {}
                None => self.paused = true,
            }
        }
        self.quarters_owed %= 4;
    }
}

impl Screen for Viewer {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        let (input, length) = (&context.input, self.film.recording.length);
        match (input.nav(), input.key(), input.letter().and_then(|digit| digit.to_digit(10))) {
            (Some(Nav::Back), ..) => return Next::Pop,
            // Button 1 is the way out for a stick that has only two.
            _ if matches!(input.button(), Some(Button::B1 | Button::B3)) => return Next::Pop,
            (Some(Nav::Go(direction)), ..) => self.steer(direction),
            (Some(Nav::Execute | Nav::Pick), ..) => self.paused = !self.paused,
            (_, Some(Key::Home), _) => self.film.seek(Frames(0)),
            (_, Some(Key::End), _) => self.film.seek(length),
            (.., Some(tenths)) => self.film.seek(Frames(length.0 * u64::from(tenths) / 10)),
            _ if input.letter() == Some('t') || input.button() == Some(Button::B2) => {
                return self.take_over(context);
            }
            _ => {}
        }
        if !self.paused {
            self.roll(&mut context.audio);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (now, centre) = (&self.film.now, self.parts.stage.spare());
        self.parts
            .stage
            .draw(canvas, View { contest: &now.contest, hidden: false, show_next: true });
        panel::raised(canvas, Rect::new(centre.x - 27, centre.y - 13, 55, 26));
        SMALL.bright().centred(canvas, centre.offset(0, -9), Clock(now.frame));
        SMALL.accent().centred(
            canvas,
            centre.offset(0, 1),
            format_args!(
                "{}{}",
                if self.paused { "Paused" } else { "Speed " },
                if self.paused { "" } else { SPEEDS[self.speed].1 }
            ),
        );
        let [toggle, across, down] =
            if self.paused { ["Play", "Frame", "Piece"] } else { ["Pause", "Seek", "Speed"] };
        let keys = |pause, take, back| {
            [(pause, toggle), ("← →", across), ("↑ ↓", down), (take, "Take over"), (back, "Exit")]
        };
        panel::key_bar_for(
            canvas,
            &context.input,
            &keys("Space", "T", "Esc"),
            &keys("B0", "B2", "B1"),
        );
        let progress = now.frame.0 * WIDTH as u64 / self.film.recording.length.0.max(1);
        canvas.fill(Rect::new(0, panel::KEY_BAR.y - 1, progress as i32, 2), ACCENT.shade(11));
    }

    fn is_still(&self) -> bool {
        self.paused
    }

    fn theme(&self) -> Theme {
        self.parts.theme
    }

    fn report(&self) -> Report {
        describe(Report::new("replay", "play"), &self.film.now.contest, false)
            .with("position", self.film.now.frame.0)
            .with("paused", self.paused)
    }

    fn tint(&self, palette: &mut Palette, _: &Context) {
        self.film.recording.setup.look.tint(palette, self.film.now.contest.games()[0].level());
    }

    fn is_timed(&self) -> bool {
        true
    }
}
