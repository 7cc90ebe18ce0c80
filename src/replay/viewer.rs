//! The screen that shows a replay, at any speed and from any moment, and lets the player take over.

use retrace_hal::Pc;
use retrace_hal::clock::Frames;
use retrace_hal::joystick::{Button, Socket};
use retrace_hal::keyboard::Key;
use retrace_hal::vga::{Canvas, Palette, Rect, WIDTH};

use super::film::Film;
use super::games;
use crate::audio::Audio;
use crate::blocks::draw::View;
use crate::blocks::session::Applause;
use crate::blocks::{GameParts, Recording, describe, sound_events};
use crate::settings::Theme;
use crate::settings::ramps::ACCENT;
use crate::ui::text::SMALL;
use crate::ui::{Context, Direction, Nav, Next, Report, Screen, panel};

struct Speed {
    /// How much of the replay goes by in a real frame, in quarters of a frame.
    quarters: u32,
    label: &'static str,
}

const SPEEDS: [Speed; 7] = [
    Speed { quarters: 1, label: "Speed 1/4" },
    Speed { quarters: 2, label: "Speed 1/2" },
    Speed { quarters: 4, label: "Speed 1" },
    Speed { quarters: 8, label: "Speed 2" },
    Speed { quarters: 16, label: "Speed 4" },
    Speed { quarters: 32, label: "Speed 8" },
    Speed { quarters: 64, label: "Speed 16" },
];
/// The place of "Speed 1" in [`SPEEDS`].
const REAL_SPEED: usize = 2;
const QUARTERS_PER_FRAME: u32 = 4;
/// Five seconds, at 70 frames a second.
const SEEK_FRAMES: i64 = 350;
/// Button 0 takes over when it is held for a second, since a stick may have only two.
const TAKE_OVER_FRAMES: u32 = 70;

// The panel with the time left and the speed, in pixels from its middle.
const CLOCK_PANEL: Rect = Rect::new(-27, -13, 55, 26);
const CLOCK_TOP: i32 = -9;
const SPEED_TOP: i32 = 1;
/// Its size at the end of the replay.
const PROGRESS_BAR: Rect = Rect::new(0, panel::KEY_BAR.y - 1, WIDTH, 2);

/// Button 0 was pressed on this screen, and is still down.
#[derive(Clone, Copy)]
struct Hold {
    /// Where the replay was then.
    position: Frames,
    frames: u32,
}

pub struct Viewer {
    film: Film,
    parts: GameParts,
    paused: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// What has gone by of the replay's next frame.
    quarters_owed: u32,
    hold: Option<Hold>,
}

impl Viewer {
    pub fn new(recording: Recording, context: &Context) -> Self {
        let parts = games::parts(&recording, &context.settings);
        Self {
            film: Film::new(recording, parts.contest.clone()),
            parts,
            paused: false,
            speed: REAL_SPEED,
            quarters_owed: 0,
            hold: None,
        }
    }

    fn take_over(&self, context: &mut Context) -> Next {
        if self.film.now.contest.is_over() {
            context.notices.show("This game is over. Go back a little to take over.");
            return Next::Stay;
        }
        let mut recording = self.film.recording.clone();
        // An assisted game is kept out of the score tables.
        recording.assisted = true;
        games::play_from(&recording, self.film.now.frame, context)
    }

    /// Where to take over from, if button 0 has just been held for long enough.
    fn follow_hold(&mut self, pc: &Pc, pressed: Option<Button>) -> Option<Frames> {
        if pressed == Some(Button::B0) {
            self.hold = Some(Hold { position: self.film.now.frame, frames: 0 });
        }
        let hold = self.hold.take()?;
        let mut sticks = Socket::ALL.into_iter().filter_map(|socket| pc.game_port.stick(socket));
        if !sticks.any(|stick| stick.is_down(Button::B0)) {
            return None;
        }
        if hold.frames == TAKE_OVER_FRAMES {
            return Some(hold.position);
        }
        self.hold = Some(Hold { frames: hold.frames + 1, ..hold });
        None
    }

    /// The arrows seek and set the speed while it plays, and step while it is paused.
    fn steer(&mut self, direction: Direction) {
        if self.paused {
            match direction {
                Direction::Left => self.film.wind(-1),
                Direction::Right => self.film.wind(1),
                Direction::Up => self.film.seek_previous_piece(),
                Direction::Down => self.film.seek_next_piece(),
            }
        } else {
            match direction {
                Direction::Left => self.film.wind(-SEEK_FRAMES),
                Direction::Right => self.film.wind(SEEK_FRAMES),
                Direction::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
                Direction::Down => self.speed = self.speed.saturating_sub(1),
            }
        }
    }

    /// Where a key jumps to. Home and End go to the ends, and a digit to so many tenths of the way.
    fn jump_target(&self, context: &Context) -> Option<Frames> {
        let length = self.film.recording.length;
        match context.input.key() {
            Some(Key::Home) => Some(Frames(0)),
            Some(Key::End) => Some(length),
            _ => {
                let tenths = context.input.letter()?.to_digit(10)?;
                Some(Frames(length.0 * u64::from(tenths) / 10))
            }
        }
    }

    /// Plays as much of the replay as one real frame holds, and pauses at its end.
    fn play_on(&mut self, audio: &mut Audio) {
        self.quarters_owed += SPEEDS[self.speed].quarters;
        while self.quarters_owed >= QUARTERS_PER_FRAME {
            self.quarters_owed -= QUARTERS_PER_FRAME;
            match self.film.step() {
                Some(events) if self.speed <= REAL_SPEED => {
                    sound_events(events, self.parts.sounds, audio)
                }
                // At a higher speed the sounds would trip over each other.
                Some(_) => {}
                None => self.paused = true,
            }
        }
    }

    /// The time counts down, so that it cannot be taken for the game's own clock.
    fn draw_clock(&self, canvas: &mut Canvas) {
        let middle = self.parts.stage.spare();
        let corner = middle.offset(CLOCK_PANEL.x, CLOCK_PANEL.y);
        panel::raised(canvas, Rect { x: corner.x, y: corner.y, ..CLOCK_PANEL });
        let at = middle.offset(0, CLOCK_TOP);
        let left = Frames(self.film.recording.length.0.saturating_sub(self.film.now.frame.0));
        let seconds = left.duration().as_secs_f64().ceil() as u64;
        if seconds == 0 {
            SMALL.bright().centred(canvas, at, "The end");
        } else {
            let time = format_args!("{}:{:02} left", seconds / 60, seconds % 60);
            SMALL.bright().centred(canvas, at, time);
        }
        let speed = if self.paused { "Paused" } else { SPEEDS[self.speed].label };
        SMALL.accent().centred(canvas, middle.offset(0, SPEED_TOP), speed);
    }

    fn draw_keys(&self, canvas: &mut Canvas, context: &Context) {
        let [toggle, across, down] =
            if self.paused { ["Play", "Frame", "Piece"] } else { ["Pause", "Seek", "Speed"] };
        let keys = |pause, take, back| {
            [(pause, toggle), ("← →", across), ("↑ ↓", down), (take, "Take over"), (back, "Exit")]
        };
        let keyboard = keys("Space", "T", "Esc");
        let pad = keys("B0", "Hold B0", "B1");
        panel::key_bar_for(canvas, &context.input, &keyboard, &pad);
    }

    fn draw_progress(&self, canvas: &mut Canvas) {
        let length = self.film.recording.length.0.max(1);
        let width = self.film.now.frame.0 * PROGRESS_BAR.width as u64 / length;
        canvas.fill(Rect { width: width as i32, ..PROGRESS_BAR }, ACCENT.shade(11));
    }
}

impl Screen for Viewer {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        let nav = context.input.nav();
        let button = context.input.button();
        // Button 1 is the way out for a stick that has only two.
        if nav == Some(Nav::Back) || matches!(button, Some(Button::B1 | Button::B3)) {
            return Next::Pop;
        }
        if let Some(position) = self.follow_hold(pc, button) {
            self.film.seek(position);
            return self.take_over(context);
        }
        if let Some(Nav::Go(direction)) = nav {
            self.steer(direction);
        } else if matches!(nav, Some(Nav::Execute | Nav::Pick)) {
            self.paused = !self.paused;
        } else if let Some(frame) = self.jump_target(context) {
            self.film.seek(frame);
        } else if context.input.letter() == Some('t') || button == Some(Button::B2) {
            return self.take_over(context);
        }
        if !self.paused {
            self.play_on(&mut context.audio);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let view = View { contest: &self.film.now.contest, hidden: false, show_next: true };
        self.parts.stage.draw(canvas, view);
        self.draw_clock(canvas);
        self.draw_keys(canvas, context);
        self.draw_progress(canvas);
    }

    fn is_still(&self) -> bool {
        self.paused
    }

    fn theme(&self) -> Theme {
        self.parts.theme
    }

    fn report(&self) -> Report {
        // The game's own phase is reported even while the viewer is paused.
        let is_game_paused = false;
        describe(Report::new("replay", "play"), &self.film.now.contest, is_game_paused)
            .with("position", self.film.now.frame.0)
            .with("paused", self.paused)
    }

    fn tint(&self, palette: &mut Palette, context: &Context) {
        // A replay can jump to any frame, so its sky changes at a stroke.
        Applause::default().tint(palette, &self.film.now.contest, context);
        let level = self.film.now.contest.games()[0].level();
        self.film.recording.setup.look.tint(palette, level);
    }

    fn is_timed(&self) -> bool {
        true
    }
}
