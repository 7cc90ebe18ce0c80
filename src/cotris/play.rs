//! A game of CoTris, from the first object to the Hall of Fame.

use retrace_hal::Pc;
use retrace_hal::clock::Frames;
use retrace_hal::keyboard::{Key, Layout};
use retrace_hal::vga::{Canvas, Point, Rect};

use super::mouse::MouseSteering;
use super::rules::SETUP;
use super::stage::{CoTrisStage, WELL};
use super::{CoTris, contest, files};
use crate::audio::SoundSet;
use crate::blocks::draw::{CELL, Stage, View, solo_summary};
use crate::blocks::rules::{Buttons, GameButton};
use crate::blocks::sound_events;
use crate::blocks::{KeyMap, LiveContest, PadMap, Recording, describe, keeping};
use crate::settings::Theme;
use crate::settings::ramps::PULSING;
use crate::ui::menu::Dialog;
use crate::ui::scores::Scores;
use crate::ui::text::SMALL;
use crate::ui::{Context, KeyLabel, Nav, Next, Report, Screen, panel};

const KEYS: KeyMap = KeyMap([Key::Left, Key::Right, Key::Down, Key::Z, Key::C, Key::Space]);
const LIST_ROW_HEIGHT: i32 = 10;
const GAME_OVER_FRAMES: u32 = 280;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Command {
    Resume,
    Pause,
    Save,
    ToggleSound,
    AskToExit,
    Exit,
}

/// A dialog that holds the game up, and the command of each of its rows.
#[derive(Clone, Copy)]
struct Halt(Dialog, &'static [Command]);

impl Halt {
    fn paused() -> Self {
        let commands = &[Command::Resume, Command::Save, Command::ToggleSound, Command::AskToExit];
        Self(Dialog::new("Paused", &["Resume", "Save game", "Sound on/off", "Exit game"]), commands)
    }

    fn asking() -> Self {
        Self(
            Dialog::new("Abandon this game?", &["No, play on", "Yes, abandon it"]),
            &[Command::Resume, Command::Exit],
        )
    }

    fn is_asking(self) -> bool {
        self.1.contains(&Command::Exit)
    }
}

pub struct Play {
    live: LiveContest,
    stage: CoTrisStage,
    turn_keys_at: Point,
    mouse: MouseSteering,
    halt: Option<Halt>,
    sound: bool,
    /// The Hall of Fame entry that the finished game has earned.
    entry: Option<u32>,
}

impl Play {
    pub fn new(context: &mut Context) -> Self {
        Self::from_frame(&Recording::new(SETUP, context.next_seed()), Frames(0), context)
    }

    /// The saved game, paused. If there is none the player is told.
    pub fn load(context: &mut Context) -> Option<Self> {
        let Some(recording) = files::load_game(&context.store) else {
            context.notices.warn("No game is saved. Alt+S in play saves one.");
            return None;
        };
        Some(Self {
            halt: Some(Halt::paused()),
            ..Self::from_frame(&recording, recording.length, context)
        })
    }

    /// Goes on from a frame of `recording`. Past the start it begins paused.
    pub fn from_frame(recording: &Recording, frame: Frames, context: &mut Context) -> Self {
        let mut stage = CoTrisStage::new(&context.settings);
        let turn_keys_at = list_controls(stage.backdrop_mut());
        Self {
            live: LiveContest::new(contest(recording.seed), recording, frame),
            stage,
            turn_keys_at,
            mouse: MouseSteering::default(),
            halt: (frame > Frames(0)).then(Halt::paused),
            sound: files::sound_is_on(&context.store),
            entry: None,
        }
    }

    fn command(&mut self, context: &mut Context) -> Option<Command> {
        let chosen = self
            .halt
            .as_mut()
            .and_then(|Halt(dialog, commands)| Some(commands[dialog.update(context)?]));
        let input = &context.input;
        let shortcut = |letter, function_key| {
            input.alt_key() == Some(letter) || input.key() == Some(function_key)
        };
        let (halted, asking) = (self.halt.is_some(), self.halt.is_some_and(Halt::is_asking));
        let is_pause = shortcut(Key::P, Key::F4) || input.button() == Some(PadMap::USUAL.pause());
        chosen.or(match input.letter() {
            Some('y') if asking => Some(Command::Exit),
            Some('n') if asking => Some(Command::Resume),
            _ if shortcut(Key::S, Key::F2) => Some(Command::Save),
            _ if shortcut(Key::M, Key::F3) => Some(Command::ToggleSound),
            _ if input.nav() == Some(Nav::Back) => {
                Some(if asking { Command::Resume } else { Command::AskToExit })
            }
            _ if is_pause && halted => Some(Command::Resume),
            _ => (is_pause || (input.interrupted && !halted)).then_some(Command::Pause),
        })
    }

    fn run(&mut self, pc: &mut Pc, context: &mut Context) {
        let others =
            KEYS.read(&pc.keyboard) | PadMap::USUAL.read_both(pc, context.input.pads, false);
        let input = others | self.mouse.read(&pc.mouse, self.live.game().piece(), others);
        let events = self.live.advance([input, Buttons::NONE]);
        sound_events(events, SoundSet::CoTris, &mut context.audio);
        if self.live.has_just_ended() {
            self.entry = keeping::submit::<CoTris>(
                &self.live.recording,
                self.live.game(),
                0,
                &context.store,
            );
        }
    }

    fn after_the_end(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        let dismissed = self.live.awaits_a_key() && context.input.any();
        self.run(pc, context);
        if dismissed || self.live.over_frames >= GAME_OVER_FRAMES {
            return Next::replace(Scores::<CoTris>::new(context, 0, self.entry));
        }
        Next::Stay
    }
}

/// Draws the lists of controls. The keys that turn are left out, since their labels follow the
/// layout. Returns where those belong.
fn list_controls(canvas: &mut Canvas) -> Point {
    const KEYS_PANEL: Rect = Rect::new(1, 122, 55, 63);
    const MOUSE_PANEL: Rect = Rect { x: 264, ..KEYS_PANEL };
    const TURN_ROW: i32 = 2;
    let keys = [("← →", "Move"), ("↓", "Hurry"), ("", "Turn"), ("Space", "Drop")];
    let mouse = [("Point", "Move"), ("Left", "Turn"), ("Right", "Drop")];
    draw_list(canvas, MOUSE_PANEL, "MOUSE", &mouse);
    draw_list(canvas, KEYS_PANEL, "KEYS", &keys).offset(0, LIST_ROW_HEIGHT * TURN_ROW)
}

/// Draws a panel of controls and their actions, and returns where the first control is.
fn draw_list(canvas: &mut Canvas, area: Rect, title: &str, rows: &[(&str, &str)]) -> Point {
    const LEFT_MARGIN: i32 = 4;
    const RIGHT_MARGIN: i32 = 3;
    let top = panel::titled(canvas, area, title).y;
    let first = Point::new(area.x + LEFT_MARGIN, top);
    for (row, (control, action)) in (0..).zip(rows) {
        let start = first.offset(0, LIST_ROW_HEIGHT * row);
        SMALL.accent().left(canvas, start, control);
        SMALL.right(canvas, Point::new(area.right() - RIGHT_MARGIN, start.y), action);
    }
    first
}

fn label_turn_keys(canvas: &mut Canvas, at: Point, layout: &Layout) {
    let left = KeyLabel::short(KEYS.key(GameButton::RotateLeft), layout);
    let right = KeyLabel::short(KEYS.key(GameButton::RotateRight), layout);
    SMALL.accent().left(canvas, at, format_args!("{left} {right}"));
}

impl Screen for Play {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        if self.live.contest.is_over() {
            return self.after_the_end(pc, context);
        }
        let was_running = self.halt.is_none();
        match self.command(context) {
            Some(Command::Exit) => return Next::Pop,
            Some(Command::Resume) => self.halt = None,
            Some(Command::Pause) => self.halt = Some(Halt::paused()),
            Some(Command::AskToExit) => self.halt = Some(Halt::asking()),
            Some(Command::Save) => {
                let saved = files::save_game(&self.live.recording, &context.store);
                context.notices.show(if saved {
                    "Game saved."
                } else {
                    "The game could not be saved."
                });
            }
            Some(Command::ToggleSound) => {
                files::toggle_sound(&mut self.sound, &context.store);
                context.notices.show(if self.sound { "Sound on." } else { "Sound off." });
            }
            None => {}
        }
        match (was_running, self.halt) {
            (true, None) => self.run(pc, context),
            (true, Some(_)) => context.audio.stop(),
            (false, _) => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.stage.draw(
            canvas,
            View { contest: &self.live.contest, hidden: self.halt.is_some(), show_next: true },
        );
        label_turn_keys(canvas, self.turn_keys_at, &context.input.layout);
        let (input, pad_menu) = (&context.input, [("↑ ↓", "Move"), ("Button 0", "Choose")]);
        if let Some(column) = self.mouse.column {
            canvas.fill(Rect::new(WELL.x + column * CELL.x, WELL.y - 3, CELL.x, 2), PULSING);
        }
        if let Some(halt) = &self.halt {
            halt.0.draw(canvas);
        }
        if self.live.contest.is_over() {
            solo_summary(canvas, &self.live.contest);
            panel::go_on_bar(canvas, input);
        } else if self.halt.is_some_and(Halt::is_asking) {
            panel::key_bar_for(
                canvas,
                input,
                &[("Y", "Abandon it"), ("N or Esc", "Play on")],
                &pad_menu,
            );
        } else {
            let keyboard = [
                ("Alt+S/F2", "Save"),
                ("Alt+M/F3", "Sound"),
                ("Alt+P/F4", "Pause"),
                ("Esc", "Exit"),
            ];
            let pad_play =
                [("B1", "Turn left"), ("B0", "Turn right"), ("B2", "Drop"), ("B3", "Pause")];
            panel::key_bar_for(
                canvas,
                input,
                &keyboard,
                if self.halt.is_some() { &pad_menu } else { &pad_play },
            );
        }
    }

    fn is_still(&self) -> bool {
        self.halt.is_some() || self.live.awaits_a_key()
    }

    fn theme(&self) -> Theme {
        Theme::CoTris
    }

    fn report(&self) -> Report {
        describe(Report::new("cotris", "play"), &self.live.contest, self.halt.is_some())
    }

    fn sound_on(&self) -> Option<bool> {
        Some(self.sound)
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn close(&mut self, context: &mut Context) {
        keeping::keep_replay(&self.live.recording, &self.live.contest, context);
    }
}
