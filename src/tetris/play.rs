//! A game of Tetris or a match, from the first piece to the table.

use retrace_hal::Pc;
use retrace_hal::clock::Frames;
use retrace_hal::keyboard::Key;
use retrace_hal::vga::{Canvas, Palette};

use super::extras::ExtraOptions;
use super::key_card::KeyCard;
use super::seats::Seats;
use super::stage::SIDE;
use super::{Config, Tetris};
use crate::audio::{Audio, Music, SoundSet, Tempo};
use crate::blocks::draw::{Stage, View, solo_summary, summary};
use crate::blocks::rules::Contest;
use crate::blocks::sound_events;
use crate::blocks::{LiveContest, Mode, Recording, describe, keeping};
use crate::settings::Theme;
use crate::ui::menu::Dialog;
use crate::ui::scores::Scores;
use crate::ui::{Context, Nav, Next, Report, Screen, panel};

const PAUSE_ROWS: &[&str] = &["Resume", "Quit game"];
const RESUME: usize = 0;
/// A first piece that has fallen to this row would be hidden by its player's card.
const CARD_CLEARANCE: i8 = 4;

pub struct Play {
    config: Config,
    live: LiveContest,
    stage: Box<dyn Stage>,
    seats: Seats,
    /// The list of keys beside the well, which a match has no room for.
    key_card: Option<KeyCard>,
    music: Option<Music>,
    show_next: bool,
    /// In a match, each player's keys are shown until one of them is pressed.
    has_pressed: [bool; 2],
    pause: Option<Dialog>,
    /// The table entry that the finished game has earned.
    entry: Option<u32>,
}

impl Play {
    pub fn new(config: Config, context: &mut Context) -> Self {
        let recording = Recording::new(
            ExtraOptions::load(&context.store).apply_to(config.setup),
            context.next_seed(),
        );
        Self::from_frame(config, &recording, Frames(0), context)
    }

    /// Goes on from a frame of `recording`, with the controls of `config`. Past the start it begins paused.
    pub fn from_frame(
        config: Config,
        recording: &Recording,
        frame: Frames,
        context: &mut Context,
    ) -> Self {
        let (config, extras) =
            (Config { setup: recording.setup, ..config }, ExtraOptions::load(&context.store));
        let mut parts = super::parts(config.setup, recording.seed, &context.settings);
        let mut key_card = None;
        if config.setup.mode != Mode::Match {
            let backdrop = parts.stage.backdrop_mut();
            key_card = Some(KeyCard::draw(backdrop, SIDE, "Keys", config.quick_drop_key));
        }
        Self {
            config,
            live: LiveContest::new(parts.contest, recording, frame),
            stage: parts.stage,
            seats: Seats::new(config.setup.mode, extras.opponent),
            music: extras.music.piece(recording.seed),
            key_card,
            show_next: true,
            has_pressed: [false; 2],
            pause: (frame > Frames(0)).then(|| Dialog::new("Paused", PAUSE_ROWS)),
            entry: None,
        }
    }

    /// A key that moves pieces is no command in play. Between friends it is none in a pause either,
    /// since one may still be pressing it when the other pauses.
    fn is_command(&self, key: Key) -> bool {
        !self.seats.binds(&self.config, key)
            || (self.pause.is_some() && !matches!(self.seats, Seats::Friends))
    }

    fn command(&self, context: &Context) -> Option<char> {
        context
            .input
            .letter()
            .filter(|_| context.input.key().is_none_or(|key| self.is_command(key)))
    }

    fn draw_ending(&self, canvas: &mut Canvas) {
        let contest = &self.live.contest;
        if let Contest::Match(pair) = contest {
            for (player, middle) in [65, 255].into_iter().enumerate() {
                let title = if pair.winner() == Some(player) { "Match won!" } else { "Match lost" };
                summary(canvas, middle, title, contest, player);
            }
        } else {
            solo_summary(canvas, contest);
        }
    }

    /// Names only what works: Q and N may have been given other jobs, and the joystick turned off.
    fn draw_key_bar(&self, canvas: &mut Canvas, context: &Context) {
        let is_paused = self.pause.is_some();
        if context.input.prefers_pad {
            let [right, left, drop, pause] =
                self.config.buttons.0.map(|button| ["B0", "B1", "B2", "B3"][usize::from(button)]);
            let play =
                [(left, "Turn left"), (right, "Turn right"), (drop, "Drop"), (pause, "Pause")];
            return panel::key_bar(
                canvas,
                match self.seats.use_sticks(&self.config) {
                    _ if is_paused => {
                        &[("↑ ↓", "Move"), ("Button 0", "Choose"), ("Back", "Resume")]
                    }
                    true => &play,
                    false => &[("", "The control type is Keyboard."), ("Back", "Pause")],
                },
            );
        }
        let escape = ("Esc", if is_paused { "Resume" } else { "Pause" });
        let (quit, next) = (("Q", "Quit game"), ("N", "Next box"));
        let works =
            |cap| context.input.layout.key_with_cap(cap).is_some_and(|key| self.is_command(key));
        match ['q', 'n'].map(works) {
            [true, true] => panel::key_bar(canvas, &[escape, quit, next]),
            [true, false] => panel::key_bar(canvas, &[escape, quit]),
            [false, true] => panel::key_bar(canvas, &[escape, next]),
            [false, false] => panel::key_bar(canvas, &[escape]),
        }
    }

    fn run(&mut self, pc: &mut Pc, context: &mut Context) {
        let inputs =
            self.seats.read(&self.config, pc, context.input.pads, self.live.contest.games());
        for (has_pressed, input) in self.has_pressed.iter_mut().zip(inputs) {
            *has_pressed |= input.pressed.any();
        }
        let events = self.live.advance(inputs);
        sound_events(events, SoundSet::Tetris, &mut context.audio);
        if self.live.has_just_ended() {
            let counts = match self.config.setup.mode {
                Mode::Match => false,
                Mode::B => self.live.game().is_won(),
                _ => true,
            };
            self.entry = counts
                .then(|| {
                    keeping::submit::<Tetris>(
                        &self.live.recording,
                        self.live.game(),
                        self.config.table(),
                        &context.store,
                    )
                })
                .flatten();
        }
    }

    /// The music waits through a pause, and between rounds.
    fn conduct(&self, audio: &mut Audio) {
        let highest =
            self.live.contest.games().iter().map(|game| game.well.height()).max().unwrap_or(0);
        audio.set_tempo(if self.pause.is_some() || self.live.game().is_over() {
            Tempo::HELD
        } else {
            tempo(highest)
        });
    }

    fn after_the_end(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        let dismissed = self.live.awaits_a_key() && context.input.any();
        self.run(pc, context);
        match self.entry {
            _ if !dismissed => Next::Stay,
            Some(entry) => {
                Next::replace(Scores::<Tetris>::new(context, self.config.table(), Some(entry)))
            }
            None => Next::Pop,
        }
    }
}

/// The music hurries once the stack is higher than this many rows.
fn tempo(height: i8) -> Tempo {
    const CALM_HEIGHT: i8 = 11;
    Tempo(Tempo::AS_WRITTEN.0 + 8 * (height - CALM_HEIGHT).max(0) as u16)
}

impl Screen for Play {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        self.conduct(&mut context.audio);
        if self.live.contest.is_over() {
            return self.after_the_end(pc, context);
        }
        match self.command(context) {
            Some('q') => return Next::Pop,
            Some('n') => self.show_next = !self.show_next,
            _ => {}
        }
        let pause_button = self.seats.use_sticks(&self.config)
            && context.input.button() == Some(self.config.buttons.pause());
        let toggled = context.input.nav() == Some(Nav::Back);
        match &mut self.pause {
            Some(dialog) => match dialog.update(context) {
                Some(RESUME) => self.pause = None,
                Some(_) => return Next::Pop,
                None if toggled || pause_button => self.pause = None,
                None => {}
            },
            None if toggled || pause_button || context.input.interrupted => {
                self.pause = Some(Dialog::new("Paused", PAUSE_ROWS));
                context.audio.stop_effect();
                self.conduct(&mut context.audio);
            }
            None => self.run(pc, context),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.stage.draw(
            canvas,
            View {
                contest: &self.live.contest,
                hidden: self.pause.is_some(),
                show_next: self.show_next,
            },
        );
        if let Some(card) = self.key_card {
            card.label(canvas, self.config.keys, &context.input.layout);
        }
        if let Contest::Match(pair) = &self.live.contest {
            for player in [0, 1] {
                let game = &pair.games[player];
                let is_starting = pair.round == 1 && game.pieces == 0 && !self.has_pressed[player];
                let is_clear = game.piece().is_some_and(|piece| piece.pivot.row < CARD_CLEARANCE);
                if (is_starting && is_clear) || self.pause.is_some() {
                    self.seats.draw_card(canvas, player, &self.config, &context.input.layout);
                }
            }
        }
        if let Some(dialog) = &self.pause {
            dialog.draw(canvas);
        }
        if self.live.awaits_a_key() {
            self.draw_ending(canvas);
            panel::go_on_bar(canvas, &context.input);
        } else {
            self.draw_key_bar(canvas, context);
        }
    }

    fn is_still(&self) -> bool {
        self.pause.is_some() || self.live.awaits_a_key()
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
        if let Some(music) = self.music {
            context.audio.start_music(music);
        }
        context.audio.set_tempo(Tempo::HELD);
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn close(&mut self, context: &mut Context) {
        keeping::keep_replay(&self.live.recording, &self.live.contest, context);
    }
}
