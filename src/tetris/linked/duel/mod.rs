//! One match against the other computer, from its lobby to its results.
//!
//! The protocol decides what state the match is in. This turns the player's input into requests to
//! it, and its events into sound.

mod lobby;
mod menus;
mod view;

use std::mem::discriminant;

use retrace_hal::Pc;
use retrace_hal::clock::Frames;
use retrace_hal::vga::{Canvas, Palette};

use super::side::{Side, name_or_side};
use crate::audio::{Blip, BlockEffect, Effect, SoundSet, Tempo};
use crate::blocks::rules::{Buttons, Events, opponent_of};
use crate::blocks::session::{Applause, Deafness, tempo_for};
use crate::blocks::{Carry, Computer, Handling, Setup, Strength, describe, sound_events};
use crate::link::protocol::{Link, State, Terms};
use crate::tetris::config::Config;
use crate::tetris::extras::ExtraOptions;
use crate::tetris::keys_page::KeysPage;
use crate::tetris::match_stage::MatchStage;
use crate::tetris::seats::Seats;
use crate::tetris::start;
use crate::ui::switchboard::Outage;
use crate::ui::{Context, Input, Report, Screen, SoundSetup};
use menus::{Command, Prompt};

/// A demonstration shows its results for three seconds, and leaves.
const DEMO_RESULTS: Frames = Frames(210);
/// A side that is far ahead sits out one frame in so many, which is smoother than stopping.
const FRAMES_PER_REST: u64 = 8;

/// What a scene wants of the screen that shows it.
pub enum Wish {
    Stay,
    Visit(Box<dyn Screen>),
    Leave,
}

pub struct Duel {
    pub terms: Terms,
    /// The lobby is behind.
    pub has_begun: bool,
    /// The other side has gone since the match ended, so there can be no rematch.
    pub is_deserted: bool,
    /// The player's own keys and look, with the match's rules.
    config: Config,
    lobby_backdrop: Canvas,
    stage: MatchStage,
    computer: Option<Computer>,
    carry: Carry,
    /// What was pressed in frames that the well sat out.
    unplayed: Buttons,
    applause: Applause,
    show_next: bool,
    /// The link's state as of the latest frame, and how long it has been of that kind.
    state: State,
    time_in_state: Frames,
    outage: Option<Outage>,
    prompt: Option<Prompt>,
    /// A menu that the player did not ask for must not take keys that were meant for a piece.
    deafness: Option<Deafness>,
}

impl Duel {
    pub fn new(terms: &Terms, side: &Side, context: &Context) -> Self {
        let Handling { down_drops, .. } = terms.setup.handling(terms.player);
        let own = Setup { down_drops, look: side.config.setup.look, ..terms.setup };
        let setup = start::with_stored_choices(own, &context.store);
        // Equal players would mirror each other for ever, since both get the same pieces.
        let strength = if terms.player == 0 { Strength::Master } else { Strength::Expert };
        Self {
            terms: terms.clone(),
            has_begun: false,
            is_deserted: false,
            config: Config { setup, ..side.config },
            lobby_backdrop: lobby::backdrop(),
            stage: MatchStage::new(setup, &context.settings),
            computer: if side.is_demo { Some(Computer::opponent(strength)) } else { None },
            carry: Carry::default(),
            unplayed: Buttons::NONE,
            applause: Applause::default(),
            show_next: true,
            state: State::Greeting,
            time_in_state: Frames(0),
            outage: None,
            prompt: None,
            deafness: None,
        }
    }

    pub fn update(
        &mut self,
        link: &mut Link,
        outage: Option<Outage>,
        pc: &Pc,
        context: &mut Context,
    ) -> Wish {
        self.outage = outage;
        self.follow(link, context);
        if self.is_deserted {
            self.prompt = Some(Prompt::farewell(self.terms.player));
        }
        let command = self.command(pc, context);
        let wish = match command {
            Some(command) => self.carry_out(command, link, context),
            None => Wish::Stay,
        };
        self.step(link, pc, context);
        self.follow(link, context);
        if command == Some(Command::OfferToLeave)
            && let Some(prompt) = &mut self.prompt
        {
            prompt.point_at_leaving();
        }
        self.time_in_state.0 += 1;
        wish
    }

    /// Takes up the link's state, with the menu and the sounds that belong to a change in it.
    fn follow(&mut self, link: &Link, context: &mut Context) {
        let state = if link.is_match_complete() { State::Over } else { link.state() };
        let before = std::mem::replace(&mut self.state, state);
        sound_countdown(before, state, context);
        if discriminant(&before) == discriminant(&state) {
            return;
        }
        self.time_in_state = Frames(0);
        self.prompt = Prompt::for_state(state, self.terms.player);
        self.deafness = match state {
            State::Lobby | State::Paused { by_other: false } => None,
            _ => Some(Deafness::default()),
        };
        match state {
            State::Lobby => context.blip(Blip::Accept),
            State::Countdown { .. } | State::Playing | State::Paused { .. } if !self.has_begun => {
                self.has_begun = true;
                self.start_music(context);
            }
            _ => {}
        }
    }

    fn command(&mut self, pc: &Pc, context: &mut Context) -> Option<Command> {
        let is_demo = self.computer.is_some();
        if is_demo && self.state == State::Over && self.time_in_state >= DEMO_RESULTS {
            return Some(Command::Leave);
        }
        let Some(prompt) = &mut self.prompt else {
            return self.command_in_play(pc, &context.input);
        };
        if let Some(deafness) = &mut self.deafness {
            let input = &context.input;
            let is_deaf = deafness.is_deaf();
            let moves_pieces = input.key().is_some_and(|key| self.config.keys.uses(key));
            deafness.pass_frame(moves_pieces || input.button().is_some());
            if is_deaf {
                return None;
            }
        }
        prompt.update(&self.config, context)
    }

    fn command_in_play(&self, pc: &Pc, input: &Input) -> Option<Command> {
        if self.computer.is_some() {
            return if input.any() { Some(Command::OfferToLeave) } else { None };
        }
        let moves_pieces = input.key().is_some_and(|key| self.config.keys.uses(key));
        match input.letter() {
            Some('q') if !moves_pieces => Some(Command::OfferToLeave),
            Some('n') if !moves_pieces => Some(Command::ToggleNext),
            // The other side may resume while this window is out of sight.
            _ if pc.is_hidden() || Seats::Alone.asks_to_pause(&self.config, input) => {
                Some(Command::Pause)
            }
            _ => None,
        }
    }

    fn carry_out(&mut self, command: Command, link: &mut Link, context: &mut Context) -> Wish {
        match command {
            Command::Leave => return Wish::Leave,
            Command::Ready => {
                link.ready();
                context.blip(Blip::Accept);
            }
            Command::Pause | Command::OfferToLeave => link.pause(),
            Command::Resume => link.resume(),
            Command::KeepWaiting => {}
            Command::ToggleNext => self.show_next = !self.show_next,
            Command::Keys => return Wish::Visit(Box::new(KeysPage::new(self.config, context))),
            Command::SoundCard => return Wish::Visit(Box::new(SoundSetup::new())),
        }
        Wish::Stay
    }

    /// The player has returned from another page, perhaps with new keys.
    pub fn come_back(&mut self, config: Config, context: &mut Context) {
        self.config.take_bindings_of(config);
        if self.has_begun {
            self.start_music(context);
        }
    }

    fn step(&mut self, link: &mut Link, pc: &Pc, context: &mut Context) {
        let is_resting = link.state() == State::Playing
            && link.is_far_ahead()
            && self.time_in_state.0.is_multiple_of(FRAMES_PER_REST);
        let buttons = self.buttons(link, is_resting, pc, &context.input);
        if is_resting {
            return;
        }
        let mut events = link.step(buttons);
        let Some(contest) = link.contest() else { return };
        // The other well is seen and not heard, so that every sound is about one's own.
        events[opponent_of(self.terms.player)] = Events::default();
        sound_events(events, SoundSet::Tetris, &mut context.audio);
        self.applause.watch(events, contest);
        let is_playing = self.state == State::Playing;
        context.audio.set_tempo(if is_playing { tempo_for(contest.games()) } else { Tempo::HELD });
    }

    fn buttons(&mut self, link: &Link, is_resting: bool, pc: &Pc, input: &Input) -> Buttons {
        let unplayed = std::mem::take(&mut self.unplayed);
        let Some(contest) = link.contest() else { return Buttons::NONE };
        if link.state() != State::Playing {
            return Buttons::NONE;
        }
        let sits_out = is_resting || link.is_held_up();
        let game = &contest.games()[self.terms.player];
        if let Some(computer) = &mut self.computer {
            return if sits_out { Buttons::NONE } else { computer.play(game) };
        }
        let [fresh, _] = Seats::Alone.read(&self.config, pc, input.pads, contest.games());
        let buttons = fresh | unplayed;
        if sits_out {
            self.unplayed.pressed = buttons.pressed;
            return Buttons::NONE;
        }
        self.carry.apply(buttons, game)
    }

    fn start_music(&self, context: &mut Context) {
        ExtraOptions::load(&context.store).music.cue(self.terms.seed, &mut context.audio);
    }

    fn name(&self, player: usize) -> &str {
        name_or_side(self.terms.names[player].as_str(), player)
    }

    fn reason_for_waiting(&self) -> Outage {
        self.outage.unwrap_or(Outage::Silence)
    }

    pub fn tint(&self, palette: &mut Palette, link: &Link, context: &Context) {
        if let Some(contest) = link.contest()
            && self.has_begun
        {
            self.config.setup.look.tint(palette, contest.games()[self.terms.player].level());
            self.applause.tint(palette, contest, context);
        }
    }

    pub fn report(&self, link: &Link) -> Report {
        let mut report = Report::new("tetris", "lobby");
        if let Some(contest) = link.contest()
            && self.has_begun
        {
            let is_paused = !matches!(self.state, State::Playing | State::Over);
            report = describe(Report::new("tetris", "play"), contest, is_paused);
        }
        report =
            report.with("player", self.terms.player).with("names", [self.name(0), self.name(1)]);
        if let Some(prompt) = &self.prompt {
            report = report.with("option", prompt.option());
        }
        match self.state {
            State::Countdown { beat, .. } => report.with("count_in", beat),
            State::Waiting { frames_left } => report
                .with("message", self.reason_for_waiting().to_string())
                .with("seconds_left", view::whole_seconds(frames_left)),
            _ => report,
        }
    }
}

fn sound_countdown(before: State, now: State, context: &mut Context) {
    let effect = match (before, now) {
        (State::Countdown { beat: old, .. }, State::Countdown { beat, .. }) if beat == old => {
            return;
        }
        (_, State::Countdown { .. }) => BlockEffect::Count,
        (State::Countdown { .. }, State::Playing) => BlockEffect::Go,
        _ => return,
    };
    context.audio.play(Effect::Blocks(SoundSet::Tetris, effect));
}
