//! A game of Tetris or a match, from the first piece to the table.

use retrace_hal::Pc;
use retrace_hal::clock::Frames;
use retrace_hal::speaker::Tune;
use retrace_hal::vga::{Canvas, Palette, Point};

use super::extras::Extras;
use super::seats::Seats;
use super::stage::SIDE;
use super::{Config, Tetris, tunes};
use crate::blocks::draw::{MIDDLE, Stage, View, summary};
use crate::blocks::{Mode, Recording, Session, describe};
use crate::settings::Theme;
use crate::ui::menu::Dialog;
use crate::ui::scores::Scores;
use crate::ui::text::SMALL;
use crate::ui::{Context, Nav, Next, Report, Screen, panel, tune};

const PAUSE_ROWS: &[&str] = &["Resume", "Quit game"];
const RESUME: usize = 0;

pub struct Play {
    config: Config,
    session: Session,
    stage: Box<dyn Stage>,
    seats: Seats,
    music: Option<Tune>,
    show_next: bool,
    pause: Option<Dialog>,
    /// The table entry that the finished game has earned.
    entry: Option<u32>,
}

impl Play {
    pub fn new(config: Config, context: &mut Context) -> Self {
        let recording = Recording::new(
            Extras::load(&mut context.folder).apply_to(config.setup),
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
            (Config { setup: recording.setup, ..config }, Extras::load(&mut context.folder));
        let mut kit = super::kit(config.setup, recording.seed, &context.settings);
        if config.setup.mode != Mode::Match {
            list_keys(kit.stage.backdrop_mut(), config);
        }
        Self {
            config,
            session: Session::new(kit.contest, recording, frame, kit.jingles),
            stage: kit.stage,
            seats: Seats::new(config.setup.mode, extras.opponent),
            music: extras.music.source(recording.seed).map(tune),
            show_next: true,
            pause: (frame > Frames(0)).then(|| Dialog::new("Paused", PAUSE_ROWS)),
            entry: None,
        }
    }

    /// Q or N, unless in play its key has been given another job.
    fn command(&self, context: &Context) -> Option<char> {
        let is_bound = context.input.key().is_some_and(|key| self.seats.binds(&self.config, key));
        context.input.letter().filter(|_| self.pause.is_some() || !is_bound)
    }

    fn run(&mut self, pc: &mut Pc, context: &mut Context) {
        let inputs =
            self.seats.read(&self.config, pc, context.input.pads, self.session.contest.games());
        if self.session.advance(inputs, pc) {
            let counts = match self.config.setup.mode {
                Mode::Match => false,
                Mode::B => self.session.game().is_won(),
                _ => true,
            };
            self.entry = counts
                .then(|| self.session.submit::<Tetris>(self.config.table(), &mut context.folder))
                .flatten();
        }
    }

    /// The music waits through a pause, and between rounds.
    fn conduct(&self, pc: &mut Pc) {
        let highest =
            self.session.contest.games().iter().map(|game| game.well.height()).max().unwrap_or(0);
        pc.speaker.set_music_tempo(if self.pause.is_some() || self.session.game().is_over() {
            0
        } else {
            tunes::tempo(highest)
        });
    }

    fn after_the_end(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        let dismissed = self.session.awaits_a_key() && context.input.any();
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

fn list_keys(canvas: &mut Canvas, config: Config) {
    let inside = panel::titled(canvas, SIDE, "Keys");
    let actions = ["Left", "Right", "Down", "Turn ←", "Turn →", "Drop"];
    let shown = actions.len() - usize::from(!config.quick_drop_key);
    for (row, (action, key)) in (0..).zip(actions.into_iter().zip(config.keys.0)).take(shown) {
        let name = key
            .character()
            .filter(char::is_ascii_punctuation)
            .map_or(key.name().chars().take(7).collect(), String::from);
        SMALL.left(canvas, inside.origin().offset(0, 9 * row), action);
        SMALL.accent().right(canvas, Point::new(inside.right(), inside.y + 9 * row), name);
    }
}

impl Screen for Play {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        self.conduct(pc);
        if self.session.contest.is_over() {
            return self.after_the_end(pc, context);
        }
        match self.command(context) {
            Some('q') => return Next::Pop,
            Some('n') => self.show_next = !self.show_next,
            _ => {}
        }
        let pause_button =
            self.config.joystick && context.input.button() == Some(self.config.buttons.pause());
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
                pc.speaker.stop_effect();
                self.conduct(pc);
            }
            None => self.run(pc, context),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.stage.draw(
            canvas,
            View {
                contest: &self.session.contest,
                hidden: self.pause.is_some(),
                show_next: self.show_next,
            },
        );
        let (input, game) = (&context.input, self.session.game());
        if let Some(dialog) = &self.pause {
            dialog.draw(canvas);
            let keyboard = [("Esc", "Resume"), ("Q", "Quit game"), ("N", "Next box")];
            panel::key_bar_for(
                canvas,
                input,
                &keyboard,
                &[("↑ ↓", "Move"), ("Button 0", "Choose"), ("Back", "Resume")],
            );
        } else if self.session.awaits_a_key() {
            match self.session.contest.games() {
                [left, right] => {
                    for (x, game) in [(65, left), (255, right)] {
                        summary(
                            canvas,
                            x,
                            if game.is_won() { "Match won!" } else { "Match lost" },
                            game,
                        );
                    }
                }
                _ => summary(
                    canvas,
                    MIDDLE,
                    if game.is_won() { "25 lines made!" } else { "GAME OVER" },
                    game,
                ),
            }
            panel::key_bar_for(canvas, input, &[("Any key", "Go on")], &[("Any button", "Go on")]);
        } else {
            let [right, left, drop, pause] =
                self.config.buttons.0.map(|button| ["B0", "B1", "B2", "B3"][usize::from(button)]);
            let pad =
                [(left, "Turn left"), (right, "Turn right"), (drop, "Drop"), (pause, "Pause")];
            panel::key_bar_for(canvas, input, self.seats.key_bar(), &pad);
        }
    }

    fn theme(&self) -> Theme {
        Theme::Tetris
    }

    fn report(&self) -> Report {
        describe(Report::new("tetris", "play"), &self.session.contest, self.pause.is_some())
    }

    fn tint(&self, palette: &mut Palette, _: &Context) {
        self.config.setup.look.tint(palette, self.session.game().level());
    }

    fn sound_on(&self) -> Option<bool> {
        Some(self.config.sound)
    }

    fn enter(&mut self, pc: &mut Pc, _: &mut Context) {
        if let Some(music) = &self.music {
            pc.speaker.start_music(music);
        }
        pc.speaker.set_music_tempo(0);
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn close(&mut self, context: &mut Context) {
        self.session.keep_replay(context);
    }
}
