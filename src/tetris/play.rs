//! A game of Tetris or a match, from the first piece to the score table.

use retrace_hal::Pc;
use retrace_hal::clock::Frames;
use retrace_hal::keyboard::{Key, Layout};
use retrace_hal::vga::{Canvas, Palette};

use super::board::Tetris;
use super::config::Config;
use super::extras::ExtraOptions;
use super::key_card::KeyCard;
use super::music::{self, MusicChoice};
use super::parts::parts;
use super::seats::Seats;
use super::stage::SIDE;
use super::start;
use crate::audio::{SoundSet, Tempo};
use crate::blocks::draw::{Stage, View, solo_summary, summary};
use crate::blocks::rules::{Contest, Match};
use crate::blocks::{
    LiveContest, Mode, Recording, describe, keeping, pad_keys_in_play, sound_events,
};
use crate::settings::Theme;
use crate::ui::menu::Dialog;
use crate::ui::scores::Scores;
use crate::ui::{Context, Input, Nav, Next, Report, Screen, panel};

const PAUSE_ROWS: &[&str] = &["Resume", "Quit game"];
const RESUME_ROW: usize = 0;
/// A first piece that has fallen to this row would be hidden by its player's card.
const CARD_CLEARANCE: i8 = 4;
/// The middle of each player's panel at the end of a match.
const SUMMARY_MIDDLES: [i32; 2] = [65, 255];

const PAD_KEYS_IN_PAUSE: panel::Keys<'_> =
    &[("↑ ↓", "Move"), ("Button 0", "Choose"), ("Back", "Resume")];
const PAD_KEYS_WITH_JOYSTICK_OFF: panel::Keys<'_> =
    &[("", "The control type is Keyboard."), ("Back", "Pause")];

pub struct Play {
    config: Config,
    live: LiveContest,
    stage: Box<dyn Stage>,
    seats: Seats,
    /// The list of keys beside the well, which a match has no room for.
    key_card: Option<KeyCard>,
    music: MusicChoice,
    show_next: bool,
    /// In a match, each player's keys are shown on a card until one of them is pressed.
    has_pressed: [bool; 2],
    pause: Option<Dialog>,
    /// The id of the table entry that the finished game has earned.
    entry: Option<u32>,
}

impl Play {
    pub fn new(config: Config, context: &mut Context) -> Self {
        let recording = start::recording(config.setup, context);
        Self::from_frame(config, &recording, Frames(0), context)
    }

    /// Goes on from a frame of `recording`, with the controls of `config`.
    /// Past the start it begins paused.
    pub fn from_frame(
        mut config: Config,
        recording: &Recording,
        frame: Frames,
        context: &mut Context,
    ) -> Self {
        config.setup = recording.setup;
        let extras = ExtraOptions::load(&context.store);
        let mut parts = parts(config.setup, recording.seed, &context.settings);
        let mut key_card = None;
        if config.setup.mode != Mode::Match {
            let backdrop = parts.stage.backdrop_mut();
            key_card = Some(KeyCard::draw(backdrop, SIDE, "Keys", config.quick_drop_key));
        }
        Self {
            config,
            live: LiveContest::new(parts.contest, recording, frame),
            stage: parts.stage,
            seats: Seats::new(config.setup.mode, config.setup.opponent.or(extras.opponent)),
            key_card,
            music: extras.music,
            show_next: true,
            has_pressed: [false; 2],
            pause: if frame > Frames(0) { Some(pause_dialog()) } else { None },
            entry: None,
        }
    }

    /// A key that moves pieces is no command in play. Between friends it is none in a pause either,
    /// since one may still be pressing it when the other pauses.
    fn can_be_command(&self, key: Key) -> bool {
        let moves_pieces = self.seats.binds(&self.config, key);
        let is_lone_pause = self.pause.is_some() && !matches!(self.seats, Seats::Friends);
        !moves_pieces || is_lone_pause
    }

    fn command_letter(&self, input: &Input) -> Option<char> {
        match input.key() {
            Some(key) if !self.can_be_command(key) => None,
            _ => input.letter(),
        }
    }

    /// Whether the player asked to pause, or to resume.
    fn is_pause_toggled(&self, input: &Input) -> bool {
        let is_pause_button = input.button() == Some(self.config.buttons.pause());
        let is_by_pad = is_pause_button && self.seats.use_sticks(&self.config);
        is_by_pad || input.nav() == Some(Nav::Back)
    }

    fn play_frame(&mut self, pc: &Pc, context: &mut Context) {
        let games = self.live.contest.games();
        let buttons = self.seats.read(&self.config, pc, context.input.pads, games);
        for (has_pressed, players_buttons) in self.has_pressed.iter_mut().zip(buttons) {
            *has_pressed |= players_buttons.pressed.any();
        }
        let events = self.live.advance(buttons);
        sound_events(events, SoundSet::Tetris, &mut context.audio);
        if self.live.has_just_ended() {
            let recording = &self.live.recording;
            let game = self.live.game();
            self.entry =
                keeping::submit::<Tetris>(recording, game, context).map(|placing| placing.id);
        }
    }

    fn after_the_end(&mut self, pc: &Pc, context: &mut Context) -> Next {
        let is_dismissed = self.live.awaits_a_key() && context.input.any();
        self.play_frame(pc, context);
        if !is_dismissed {
            Next::Stay
        } else if self.entry.is_some() {
            Next::replace(Scores::<Tetris>::new(context, self.config.table(), self.entry))
        } else {
            Next::Pop
        }
    }

    fn tempo(&self) -> Tempo {
        if self.pause.is_some() { Tempo::HELD } else { music::tempo(&self.live.contest) }
    }

    /// Shows each player of a match their keys, at its start and in a pause.
    fn draw_cards(&self, canvas: &mut Canvas, the_match: &Match, layout: &Layout) {
        for (player, game) in the_match.games.iter().enumerate() {
            let is_first_piece = the_match.round == 1 && game.pieces == 0;
            let is_above_card = game.piece().is_some_and(|piece| piece.pivot.row < CARD_CLEARANCE);
            let is_yet_to_start = is_first_piece && is_above_card && !self.has_pressed[player];
            if is_yet_to_start || self.pause.is_some() {
                self.seats.draw_card(canvas, player, &self.config, layout);
            }
        }
    }

    fn draw_ending(&self, canvas: &mut Canvas) {
        let contest = &self.live.contest;
        match contest {
            Contest::Solo(_) => solo_summary(canvas, contest),
            Contest::Match(the_match) => {
                for (player, middle) in SUMMARY_MIDDLES.into_iter().enumerate() {
                    let has_won = the_match.winner() == Some(player);
                    let title = if has_won { "Match won!" } else { "Match lost" };
                    summary(canvas, middle, title, contest, player);
                }
            }
        }
    }

    fn draw_pad_bar(&self, canvas: &mut Canvas) {
        if self.pause.is_some() {
            panel::key_bar(canvas, PAD_KEYS_IN_PAUSE);
        } else if self.seats.use_sticks(&self.config) {
            panel::key_bar(canvas, &pad_keys_in_play(self.config.buttons));
        } else {
            panel::key_bar(canvas, PAD_KEYS_WITH_JOYSTICK_OFF);
        }
    }

    /// Names only what works: Q and N may have been given other jobs.
    fn draw_keyboard_bar(&self, canvas: &mut Canvas, layout: &Layout) {
        let works = |cap| layout.key_with_cap(cap).is_some_and(|key| self.can_be_command(key));
        let escape = ("Esc", if self.pause.is_some() { "Resume" } else { "Pause" });
        let quit = ("Q", "Quit game");
        let next_box = ("N", "Next box");
        let keys: panel::Keys<'_> = match (works('q'), works('n')) {
            (true, true) => &[escape, quit, next_box],
            (true, false) => &[escape, quit],
            (false, true) => &[escape, next_box],
            (false, false) => &[escape],
        };
        panel::key_bar(canvas, keys);
    }
}

fn pause_dialog() -> Dialog {
    Dialog::new("Paused", PAUSE_ROWS)
}

impl Screen for Play {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        context.audio.set_tempo(self.tempo());
        if self.live.contest.is_over() {
            return self.after_the_end(pc, context);
        }
        match self.command_letter(&context.input) {
            Some('q') => return Next::Pop,
            Some('n') => self.show_next = !self.show_next,
            _ => {}
        }
        let is_toggled = self.is_pause_toggled(&context.input);
        if let Some(dialog) = &mut self.pause {
            match dialog.update(context) {
                Some(RESUME_ROW) => self.pause = None,
                Some(_quit_row) => return Next::Pop,
                None if is_toggled => self.pause = None,
                None => {}
            }
        } else if is_toggled || context.input.interrupted {
            self.pause = Some(pause_dialog());
            context.audio.stop_effect();
            context.audio.set_tempo(Tempo::HELD);
        } else {
            self.play_frame(pc, context);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let contest = &self.live.contest;
        let view = View { contest, hidden: self.pause.is_some(), show_next: self.show_next };
        self.stage.draw(canvas, view);
        if let Some(card) = self.key_card {
            card.label(canvas, self.config.keys, &context.input.layout);
        }
        if let Contest::Match(the_match) = contest {
            self.draw_cards(canvas, the_match, &context.input.layout);
        }
        if let Some(dialog) = &self.pause {
            dialog.draw(canvas);
        }
        if self.live.awaits_a_key() {
            self.draw_ending(canvas);
            panel::go_on_bar(canvas, &context.input);
        } else if context.input.prefers_pad {
            self.draw_pad_bar(canvas);
        } else {
            self.draw_keyboard_bar(canvas, &context.input.layout);
        }
    }

    fn is_still(&self) -> bool {
        self.pause.is_some() || self.live.has_settled()
    }

    fn theme(&self) -> Theme {
        Theme::Tetris
    }

    fn report(&self) -> Report {
        describe(Report::new("tetris", "play"), &self.live.contest, self.pause.is_some())
    }

    fn tint(&self, palette: &mut Palette, _: &Context) {
        self.config.setup.look.tint(palette, self.live.game().level());
    }

    fn sound_on(&self) -> Option<bool> {
        Some(self.config.sound)
    }

    fn enter(&mut self, pc: &mut Pc, context: &mut Context) {
        self.config.place_keys(&pc.keyboard);
        self.music.start(self.live.recording.seed, &mut context.audio);
        // It waits through the fade, until the first frame of play sets a tempo.
        context.audio.set_tempo(Tempo::HELD);
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn close(&mut self, context: &mut Context) {
        keeping::keep_replay(&self.live.recording, &self.live.contest, context);
    }
}
