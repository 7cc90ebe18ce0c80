//! A game of CoTris, from the first piece to the Hall of Fame.

use retrace_hal::Pc;
use retrace_hal::clock::Frames;
use retrace_hal::keyboard::Key;
use retrace_hal::vga::{Canvas, Palette, Rect};

use super::board::{CoTris, HALL_OF_FAME};
use super::commands::{self, Command, command_in_play, command_in_prompt};
use super::mouse::MouseSteering;
use super::stage::{WELL, parts};
use super::{cards, files};
use crate::audio::Music;
use crate::blocks::draw::CELL;
use crate::blocks::keeping::Keeper;
use crate::blocks::rules::{Buttons, GameButton};
use crate::blocks::session::{Parting, Prompt, Session, draw_results_bar};
use crate::blocks::{KeyMap, PAD_KEYS_IN_PAUSE, PadMap, Recording, Setup, draw_pad_bar_in_play};
use crate::settings::Theme;
use crate::settings::ramps::PULSING;
use crate::ui::scores::Scores;
use crate::ui::{Audibility, Context, Input, Next, Report, Screen, SoundSetup, Wants, panel};

/// CoTris has no hold, so that place in the map only repeats the key for dropping.
const KEYS: KeyMap =
    KeyMap([Key::Left, Key::Right, Key::Down, Key::Z, Key::C, Key::Space, Key::Space]);
/// The end of a game gives way to the Hall of Fame by itself, after 4 s.
const GAME_OVER_FRAMES: u32 = 280;
/// The mark that shows which column the mouse is steering to, when that is the first.
const COLUMN_MARK: Rect = Rect::new(WELL.x, WELL.y - 3, CELL.x, 2);

const SHORTCUT_KEYS: panel::Keys<'_> =
    &[("Alt+S/F2", "Save"), ("Alt+M/F3", "Sound"), ("Alt+P/F4", "Pause"), ("Esc", "Exit")];
const PAUSE_KEYS: panel::Keys<'_> =
    &[("Alt+P/F4", "Resume"), ("R", "Retry"), ("Alt+S/F2", "Save"), ("Esc", "Exit")];
const EXIT_QUESTION_KEYS: panel::Keys<'_> =
    &[("Y", "Abandon it"), ("R", "Retry"), ("N or Esc", "Play on")];

pub struct Play {
    session: Session<CoTris, Command>,
    mouse: MouseSteering,
    sound: bool,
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
        play.session.prompt = Some(commands::pause());
        Some(play)
    }

    /// Goes on from a frame of `recording`. Past the start it begins paused.
    pub fn from_frame(recording: &Recording, frame: Frames, context: &mut Context) -> Self {
        let mut session = Session::new(parts, recording, frame, context);
        cards::draw_panels(session.stage.backdrop_mut());
        if frame > Frames(0) {
            session.prompt = Some(commands::pause());
        }
        Self { session, mouse: MouseSteering::default(), sound: files::sound_is_on(&context.store) }
    }

    fn play_frame(&mut self, pc: &Pc, context: &mut Context) {
        if self.session.count(context) {
            return;
        }
        let sticks = PadMap::USUAL.read_both(pc, context.input.pads, self.session.setup());
        let keys_and_sticks = KEYS.read(&pc.keyboard).without(GameButton::Hold) | sticks;
        let mouse = self.mouse.read(&pc.mouse, self.session.live.game().piece(), keys_and_sticks);
        self.session.play([keys_and_sticks | mouse, Buttons::NONE], context);
    }

    fn after_the_end(&mut self, context: &mut Context) -> Next {
        let input = &context.input;
        let moves_pieces = input.clicked() || input.key().is_some_and(|key| KEYS.uses(key));
        match self.session.after_the_end(moves_pieces, context) {
            Some(Parting::Again) => self.retry(context),
            None if self.session.live.over_frames < GAME_OVER_FRAMES => {}
            Some(Parting::GoOn) | None => {
                let table = CoTris::table_for(self.session.setup()).unwrap_or(HALL_OF_FAME);
                let entry = self.session.placing.map(|placing| placing.entry);
                return Next::replace(Scores::<CoTris>::new(context, table, entry));
            }
        }
        Next::Stay
    }

    /// The new game takes this one's place on the same screen, so that there is no fade to sit
    /// through.
    fn retry(&mut self, context: &mut Context) {
        self.session.keep(context);
        *self = Self::new(self.session.setup(), context);
        self.session.knows_keys = true;
        context.audio.stop();
        self.start_music(context);
    }

    fn start_music(&self, context: &mut Context) {
        context.audio.start_in_turn(Music::COTRIS, self.session.live.recording.seed);
        context.audio.hold_music();
    }

    fn save(&mut self, context: &mut Context) {
        if files::save_game(&mut self.session.live.recording, &context.store) {
            context.notices.show("Game saved.");
        } else {
            context.notices.show("The game could not be saved.");
        }
    }

    fn toggle_sound(&mut self, context: &mut Context) {
        files::toggle_sound(&mut self.sound, &context.store);
        context.notices.show(if self.sound { "Sound on." } else { "Sound off." });
    }

    /// A pad's buttons are on the key bar, so its player sees the record from the start.
    fn draw_card(&self, canvas: &mut Canvas, input: &Input) {
        let wants_keys = self.session.is_paused() || !self.session.are_keys_learnt();
        if wants_keys && !input.prefers_pad {
            cards::list_keys(canvas, KEYS, &input.layout);
        } else {
            self.session.draw_record(canvas, cards::LEFT_CARD);
        }
    }

    fn draw_key_bar(&self, canvas: &mut Canvas, input: &Input) {
        match &self.session.prompt {
            Some(Prompt::Question(..)) => {
                panel::key_bar_for(canvas, input, EXIT_QUESTION_KEYS, PAD_KEYS_IN_PAUSE);
            }
            Some(Prompt::Pause(_)) => {
                panel::key_bar_for(canvas, input, PAUSE_KEYS, PAD_KEYS_IN_PAUSE);
            }
            None if self.session.is_over() => {
                draw_results_bar(canvas, input, "Retry", "Hall of Fame");
            }
            None if input.prefers_pad => {
                draw_pad_bar_in_play(canvas, PadMap::USUAL, input.pad_make)
            }
            None => panel::key_bar(canvas, SHORTCUT_KEYS),
        }
    }
}

impl Screen for Play {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        let was_running = !self.session.is_paused();
        context.audio.set_tempo(self.session.tempo());
        if self.session.is_over() {
            return self.after_the_end(context);
        }
        let command = match &mut self.session.prompt {
            Some(prompt) => command_in_prompt(prompt, context),
            None => command_in_play(&context.input),
        };
        match command {
            Some(Command::Exit) => return Next::Pop,
            Some(Command::SoundCard) => return Next::push(SoundSetup::new()),
            Some(Command::Resume) => self.session.resume(context),
            Some(Command::Retry) => self.retry(context),
            Some(Command::Pause) => self.session.hold_up(commands::pause(), context),
            Some(Command::AskToExit) => self.session.hold_up(commands::exit_question(), context),
            Some(Command::Save) => self.save(context),
            Some(Command::ToggleSound) => self.toggle_sound(context),
            None => {}
        }
        // Play waits for the frame after a prompt, so that the key that closed it moves no piece.
        if was_running && !self.session.is_paused() {
            self.play_frame(pc, context);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let show_next = true;
        self.session.draw_stage(canvas, show_next);
        self.draw_card(canvas, &context.input);
        if let Some(column) = self.mouse.column {
            canvas.fill(Rect { x: COLUMN_MARK.x + column * CELL.x, ..COLUMN_MARK }, PULSING);
        }
        self.session.draw_foreground(canvas, context);
        self.draw_key_bar(canvas, &context.input);
    }

    fn is_still(&self) -> bool {
        self.session.is_still()
    }

    fn theme(&self) -> Theme {
        Theme::CoTris
    }

    fn report(&self) -> Report {
        self.session.report()
    }

    fn wants(&self) -> Wants {
        Wants::Steering(vec![KEYS.0])
    }

    fn safeguard(&mut self, context: &mut Context) {
        self.session.safeguard(context);
    }

    fn tint(&self, palette: &mut Palette, context: &Context) {
        self.session.tint(palette, context);
    }

    fn audibility(&self) -> Audibility {
        Audibility::from_switch(self.sound)
    }

    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        self.start_music(context);
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn close(&mut self, context: &mut Context) {
        self.session.keep(context);
    }
}
