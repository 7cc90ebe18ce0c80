//! A game of Tetris or a match, from the first piece to the score table.

mod commands;
mod view;

use retrace_hal::Pc;
use retrace_hal::clock::Frames;
use retrace_hal::vga::{Canvas, Palette};

use super::board::Tetris;
use super::config::Config;
use super::extras::ExtraOptions;
use super::keys_page::KeysPage;
use super::parts::parts;
use super::seats::Seats;
use super::{stage, start};
use crate::blocks::session::{CountIn, Parting, Session};
use crate::blocks::{Carry, Mode, Recording};
use crate::settings::Theme;
use crate::ui::scores::Scores;
use crate::ui::{Audibility, Context, Next, Report, Screen, SoundSetup, Wants, panel};
use commands::Command;

pub struct Play {
    config: Config,
    session: Session<Tetris, Command>,
    seats: Seats,
    carries: [Carry; 2],
    show_next: bool,
    /// In a match, each player's keys are shown on a card until one of them is pressed.
    has_pressed: [bool; 2],
}

impl Play {
    pub fn new(config: Config, context: &mut Context) -> Self {
        let recording = start::recording(config.setup, context);
        let mut play = Self::from_frame(config, &recording, Frames(0), context);
        // Alone, the first piece's own wait is time enough.
        if play.is_match() {
            play.session.count_in(CountIn::SLOW, context);
        }
        play
    }

    /// Goes on from a frame of `recording`, with the controls of `config`.
    /// Past the start it begins paused.
    pub fn from_frame(
        mut config: Config,
        recording: &Recording,
        frame: Frames,
        context: &mut Context,
    ) -> Self {
        let mut session = Session::new(parts, recording, frame, context);
        let setup = &mut session.live.recording.setup;
        // A match between people that is taken over goes on against the opponent of the extras.
        if setup.mode == Mode::Match && setup.opponent.is_none() {
            setup.opponent = ExtraOptions::load(&context.store).opponent;
        }
        config.setup = *setup;
        let mut play = Self {
            config,
            session,
            seats: Seats::new(config.setup.mode, config.setup.opponent),
            carries: [Carry::default(); 2],
            show_next: true,
            has_pressed: [false; 2],
        };
        play.add_card_to_stage();
        if frame > Frames(0) {
            play.session.prompt = Some(commands::pause(config.setup));
        }
        play
    }

    fn is_match(&self) -> bool {
        self.config.setup.mode == Mode::Match
    }

    /// The panel for the keys and the record, which a match has no room for.
    fn add_card_to_stage(&mut self) {
        if !self.is_match() {
            let area = stage::card_area(self.config.setup.rule_set);
            panel::raised(self.session.stage.backdrop_mut(), area);
        }
    }

    fn play_frame(&mut self, pc: &Pc, context: &mut Context) {
        if self.session.count(context) {
            return;
        }
        let games = self.session.live.contest.games();
        let mut buttons = self.seats.read(&self.config, pc, context.input.pads, games);
        for (has_pressed, players_buttons) in self.has_pressed.iter_mut().zip(buttons) {
            *has_pressed |= players_buttons.pressed.any();
        }
        for player in 0..self.seats.people() {
            buttons[player] = self.carries[player].apply(buttons[player], &games[player]);
        }
        self.session.play(buttons, context);
    }

    fn after_the_end(&mut self, context: &mut Context) -> Next {
        let key = context.input.key();
        let moves_pieces = key.is_some_and(|key| self.seats.binds(&self.config, key));
        match (self.session.after_the_end(moves_pieces, context), self.session.placing) {
            (None, _) => Next::Stay,
            (Some(Parting::Again), _) => self.carry_out(Command::Retry, context),
            (Some(Parting::GoOn), None) => Next::Pop,
            (Some(Parting::GoOn), Some(placing)) => {
                Next::replace(Scores::<Tetris>::new(context, placing.table, Some(placing.entry)))
            }
        }
    }

    fn carry_out(&mut self, command: Command, context: &mut Context) -> Next {
        let setup = self.config.setup;
        match command {
            Command::Quit => return Next::Pop,
            Command::Keys => return Next::push(KeysPage::new(self.config, context)),
            Command::SoundCard => return Next::push(SoundSetup::new()),
            Command::Pause => self.session.hold_up(commands::pause(setup), context),
            Command::OfferToQuit => self.session.hold_up(commands::pause_at_quit(setup), context),
            Command::AskToQuit => self.session.hold_up(commands::quit_question(), context),
            Command::Resume => self.session.resume(context),
            Command::Retry => self.retry(context),
            Command::ToggleShadow => self.toggle_shadow(context),
        }
        Next::Stay
    }

    /// The new game takes this one's place on the same screen, so that there is no fade to sit
    /// through.
    fn retry(&mut self, context: &mut Context) {
        self.session.keep(context);
        *self = Self { show_next: self.show_next, ..Self::new(self.config, context) };
        self.session.knows_keys = true;
        context.audio.stop();
        self.start_music(context);
    }

    fn toggle_shadow(&mut self, context: &Context) {
        let setup = &mut self.config.setup;
        setup.look.shadow = !setup.look.shadow;
        start::set_shadow(setup.rule_set, setup.look.shadow, &context.store);
        let recording = &mut self.session.live.recording;
        recording.setup.look = setup.look;
        self.session.stage = parts(recording.setup, recording.seed, &context.settings).stage;
        self.add_card_to_stage();
    }

    fn start_music(&self, context: &mut Context) {
        let choice = ExtraOptions::load(&context.store).music;
        choice.cue(self.session.live.recording.seed, &mut context.audio);
    }
}

impl Screen for Play {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        context.audio.set_tempo(self.session.tempo());
        if self.session.is_over() {
            return self.after_the_end(context);
        }
        if self.command_letter(&context.input) == Some('n') && !self.is_asking() {
            self.show_next = !self.show_next;
        }
        if let Some(command) = self.command(context) {
            return self.carry_out(command, context);
        }
        if !self.session.is_paused() {
            self.play_frame(pc, context);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.session.draw_stage(canvas, self.show_next);
        self.draw_cards(canvas, &context.input);
        self.session.draw_foreground(canvas, context);
        self.draw_key_bar(canvas, &context.input);
    }

    fn is_still(&self) -> bool {
        self.session.is_still()
    }

    fn theme(&self) -> Theme {
        Theme::Tetris
    }

    fn report(&self) -> Report {
        self.session.report()
    }

    fn wants(&self) -> Wants {
        Wants::Steering(match self.seats {
            Seats::Friends => self.config.halves.map(|half| half.0).to_vec(),
            Seats::Alone | Seats::Against(..) => vec![self.config.keys.0],
        })
    }

    fn safeguard(&mut self, context: &mut Context) {
        self.session.safeguard(context);
    }

    fn tint(&self, palette: &mut Palette, context: &Context) {
        self.session.tint(palette, context);
    }

    fn audibility(&self) -> Audibility {
        Audibility::from_switch(self.config.sound)
    }

    fn enter(&mut self, pc: &mut Pc, context: &mut Context) {
        self.config.take_up_new_bindings(&context.store);
        self.config.place_keys(&pc.keyboard);
        self.start_music(context);
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn close(&mut self, context: &mut Context) {
        self.session.keep(context);
    }
}
