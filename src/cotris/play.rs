//! A game of CoTris, from the first piece to the Hall of Fame.

use retrace_hal::Pc;
use retrace_hal::clock::Frames;
use retrace_hal::keyboard::{Key, Layout};
use retrace_hal::vga::{Canvas, Point, Rect};

use super::board::{CoTris, HALL_OF_FAME};
use super::commands::{Command, Prompt, command_in_play};
use super::files;
use super::mouse::MouseSteering;
use super::rules::{RULES, contest};
use super::stage::{CoTrisStage, WELL};
use crate::audio::SoundSet;
use crate::blocks::draw::{CELL, Stage, View, solo_summary};
use crate::blocks::keeping::Keeper;
use crate::blocks::rules::{Buttons, GameButton};
use crate::blocks::{
    KeyMap, LiveContest, PadMap, Recording, Setup, describe, keeping, pad_keys_in_play,
    sound_events,
};
use crate::settings::Theme;
use crate::settings::ramps::PULSING;
use crate::ui::scores::Scores;
use crate::ui::text::SMALL;
use crate::ui::{Context, Input, KeyLabel, Next, Report, Screen, panel};

const KEYS: KeyMap = KeyMap([Key::Left, Key::Right, Key::Down, Key::Z, Key::C, Key::Space]);
/// The end of a game gives way to the Hall of Fame by itself, after 4 s.
const GAME_OVER_FRAMES: u32 = 280;

/// The two cards beside the well that list the controls.
const KEYS_CARD: Rect = Rect::new(1, 122, 55, 63);
const MOUSE_CARD: Rect = Rect { x: 264, ..KEYS_CARD };
const CARD_LEFT_MARGIN: i32 = 4;
const CARD_RIGHT_MARGIN: i32 = 3;
const CARD_ROW_PITCH: i32 = 10;
/// The start of the third row of the card of keys.
const TURN_KEYS_PLACE: Point = Point::new(KEYS_CARD.x + CARD_LEFT_MARGIN, KEYS_CARD.y + 40);
/// The mark that shows which column the mouse is steering to, when that is the first.
const COLUMN_MARK: Rect = Rect::new(WELL.x, WELL.y - 3, CELL.x, 2);

/// The keys that turn are left out, since their labels follow the keyboard's layout.
const KEYS_CARD_ROWS: panel::Keys<'_> =
    &[("← →", "Move"), ("↓", "Hurry"), ("", "Turn"), ("Space", "Drop")];
const MOUSE_CARD_ROWS: panel::Keys<'_> = &[("Point", "Move"), ("Left", "Turn"), ("Right", "Drop")];
const SHORTCUT_KEYS: panel::Keys<'_> =
    &[("Alt+S/F2", "Save"), ("Alt+M/F3", "Sound"), ("Alt+P/F4", "Pause"), ("Esc", "Exit")];
const EXIT_QUESTION_KEYS: panel::Keys<'_> = &[("Y", "Abandon it"), ("N or Esc", "Play on")];
const PAD_KEYS_IN_PROMPT: panel::Keys<'_> = &[("↑ ↓", "Move"), ("Button 0", "Choose")];

pub struct Play {
    live: LiveContest,
    stage: CoTrisStage,
    mouse: MouseSteering,
    /// The game stands still while there is one.
    prompt: Option<Prompt>,
    sound: bool,
    /// The id of the Hall of Fame entry that the finished game has earned.
    entry: Option<u32>,
}

impl Play {
    pub fn new(setup: Setup, context: &mut Context) -> Self {
        let recording = Recording::new(setup, context.next_seed());
        Self::from_frame(&recording, Frames(0), context)
    }

    /// The saved game, paused. If there is none the player is told.
    pub fn load(context: &mut Context) -> Option<Self> {
        let Some(recording) = files::load_game(&context.store) else {
            context.notices.warn("No game is saved. Alt+S in play saves one.");
            return None;
        };
        let mut play = Self::from_frame(&recording, recording.length, context);
        play.prompt = Some(Prompt::pause());
        Some(play)
    }

    /// Goes on from a frame of `recording`. Past the start it begins paused.
    pub fn from_frame(recording: &Recording, frame: Frames, context: &mut Context) -> Self {
        let mut stage = CoTrisStage::new(&context.settings);
        draw_card(stage.backdrop_mut(), KEYS_CARD, "KEYS", KEYS_CARD_ROWS);
        draw_card(stage.backdrop_mut(), MOUSE_CARD, "MOUSE", MOUSE_CARD_ROWS);
        Self {
            live: LiveContest::new(contest(recording.setup, recording.seed), recording, frame),
            stage,
            mouse: MouseSteering::default(),
            prompt: if frame > Frames(0) { Some(Prompt::pause()) } else { None },
            sound: files::sound_is_on(&context.store),
            entry: None,
        }
    }

    fn play_frame(&mut self, pc: &Pc, context: &mut Context) {
        let sticks = PadMap::USUAL.read_both(pc, context.input.pads, RULES.down_drops);
        let keys_and_sticks = KEYS.read(&pc.keyboard) | sticks;
        let mouse = self.mouse.read(&pc.mouse, self.live.game().piece(), keys_and_sticks);

        let events = self.live.advance([keys_and_sticks | mouse, Buttons::NONE]);
        sound_events(events, SoundSet::CoTris, &mut context.audio);
        if self.live.has_just_ended() {
            let recording = &self.live.recording;
            let game = self.live.game();
            self.entry =
                keeping::submit::<CoTris>(recording, game, context).map(|placing| placing.id);
        }
    }

    fn after_the_end(&mut self, pc: &Pc, context: &mut Context) -> Next {
        let is_dismissed = self.live.awaits_a_key() && context.input.any();
        self.play_frame(pc, context);
        if is_dismissed || self.live.over_frames >= GAME_OVER_FRAMES {
            let table = CoTris::table_for(self.live.recording.setup).unwrap_or(HALL_OF_FAME);
            return Next::replace(Scores::<CoTris>::new(context, table, self.entry));
        }
        Next::Stay
    }

    fn save(&mut self, context: &mut Context) {
        if files::save_game(&mut self.live.recording, &context.store) {
            context.notices.show("Game saved.");
        } else {
            context.notices.show("The game could not be saved.");
        }
    }

    fn toggle_sound(&mut self, context: &mut Context) {
        files::toggle_sound(&mut self.sound, &context.store);
        context.notices.show(if self.sound { "Sound on." } else { "Sound off." });
    }

    fn draw_key_bar(&self, canvas: &mut Canvas, input: &Input) {
        let pad_in_play = pad_keys_in_play(PadMap::USUAL);
        match &self.prompt {
            Some(prompt) if prompt.is_exit_question() => {
                panel::key_bar_for(canvas, input, EXIT_QUESTION_KEYS, PAD_KEYS_IN_PROMPT);
            }
            Some(_) => panel::key_bar_for(canvas, input, SHORTCUT_KEYS, PAD_KEYS_IN_PROMPT),
            None => panel::key_bar_for(canvas, input, SHORTCUT_KEYS, &pad_in_play),
        }
    }
}

fn draw_card(canvas: &mut Canvas, area: Rect, title: &str, rows: panel::Keys<'_>) {
    let mut y = panel::titled(canvas, area, title).y;
    for (control, action) in rows {
        SMALL.accent().left(canvas, Point::new(area.x + CARD_LEFT_MARGIN, y), control);
        SMALL.right(canvas, Point::new(area.right() - CARD_RIGHT_MARGIN, y), action);
        y += CARD_ROW_PITCH;
    }
}

fn label_turn_keys(canvas: &mut Canvas, layout: &Layout) {
    let left = KeyLabel::short(KEYS.key(GameButton::RotateLeft), layout);
    let right = KeyLabel::short(KEYS.key(GameButton::RotateRight), layout);
    SMALL.accent().left(canvas, TURN_KEYS_PLACE, format_args!("{left} {right}"));
}

impl Screen for Play {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        if self.live.contest.is_over() {
            return self.after_the_end(pc, context);
        }
        let was_running = self.prompt.is_none();
        let command = match &mut self.prompt {
            Some(prompt) => prompt.update(context),
            None => command_in_play(&context.input),
        };
        match command {
            Some(Command::Exit) => return Next::Pop,
            Some(Command::Resume) => self.prompt = None,
            Some(Command::Pause) => self.prompt = Some(Prompt::pause()),
            Some(Command::AskToExit) => self.prompt = Some(Prompt::exit_question()),
            Some(Command::Save) => self.save(context),
            Some(Command::ToggleSound) => self.toggle_sound(context),
            None => {}
        }
        // Play waits for the frame after a prompt, so that the key that closed it moves no piece.
        if was_running {
            if self.prompt.is_some() {
                context.audio.stop();
            } else {
                self.play_frame(pc, context);
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let contest = &self.live.contest;
        self.stage.draw(canvas, View { contest, hidden: self.prompt.is_some(), show_next: true });
        label_turn_keys(canvas, &context.input.layout);
        if let Some(column) = self.mouse.column {
            canvas.fill(Rect { x: COLUMN_MARK.x + column * CELL.x, ..COLUMN_MARK }, PULSING);
        }
        if let Some(prompt) = &self.prompt {
            prompt.draw(canvas);
        }
        if contest.is_over() {
            solo_summary(canvas, contest);
            panel::go_on_bar(canvas, &context.input);
        } else {
            self.draw_key_bar(canvas, &context.input);
        }
    }

    fn is_still(&self) -> bool {
        self.prompt.is_some() || self.live.has_settled()
    }

    fn theme(&self) -> Theme {
        Theme::CoTris
    }

    fn report(&self) -> Report {
        describe(Report::new("cotris", "play"), &self.live.contest, self.prompt.is_some())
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
