//! The one screen that holds a link, from the call to the parting. It changes its scene without a
//! fade, since the other side would not wait for one.

use anyhow::anyhow;
use retrace_hal::Pc;
use retrace_hal::clock::Frames;
use retrace_hal::joystick::Button;
use retrace_hal::vga::{Canvas, Palette};

use super::calling;
use super::connection::{Break, Connection};
use super::dialling::Progress;
use super::duel::{Duel, Wish};
use super::failure::Failure;
use super::side::{Origin, Side};
use super::stopwatch::Stopwatch;
use crate::link::protocol::{Link, State, Stop};
use crate::settings::Theme;
use crate::tetris::art;
use crate::ui::switchboard::{Address, Call};
use crate::ui::{Audibility, Blip, Context, Input, Nav, Need, Next, Report, Screen, Wants, panel};

enum Scene {
    Calling(Progress),
    Duel(Box<Duel>),
    Failed(Failure),
}

pub struct LinkedMatch {
    backdrop: Canvas,
    side: Side,
    connection: Connection,
    scene: Scene,
    /// The player has left, and the other side is being told.
    is_leaving: bool,
    stopwatch: Stopwatch,
    /// Real time, since the last frame was run.
    time_since_frame: Frames,
}

impl LinkedMatch {
    pub fn new(call: Call, side: Side) -> Self {
        let mut backdrop = Canvas::default();
        art::backdrop_with_logo(&mut backdrop);
        let connection = Connection::new(call);
        let scene = Scene::Calling(Progress { stage: connection.stage(), time: Frames(0) });
        Self {
            backdrop,
            side,
            connection,
            scene,
            is_leaving: false,
            stopwatch: Stopwatch::start(),
            time_since_frame: Frames(0),
        }
    }

    fn exchange(&mut self, context: &mut Context) {
        let is_scripted = self.side.origin == Origin::Script;
        let elapsed = if is_scripted { self.stopwatch.lap() } else { Frames(1) };
        self.time_since_frame.0 += elapsed.0;
        self.connection.exchange(elapsed, &self.side, context);
    }

    fn leave(&mut self, context: &mut Context) {
        self.is_leaving = true;
        self.connection.leave(context);
    }

    /// Moves on to the scene that the connection has come to.
    fn change_scene(&mut self, context: &mut Context) {
        if matches!(self.scene, Scene::Failed(_)) {
            return;
        }
        if let Some(broken) = self.connection.broken(&self.side) {
            return self.take_break(&broken, context);
        }
        let Some(link) = &self.connection.link else { return };
        let Some(terms) = link.terms() else { return };
        // A rematch has another seed.
        if !matches!(&self.scene, Scene::Duel(duel) if duel.terms.seed == terms.seed) {
            self.scene = Scene::Duel(Box::new(Duel::new(terms, &self.side, context)));
            self.connection.has_kept_replay = false;
        }
    }

    /// Takes a break that is a failure even if no further frame is run.
    fn take_failure(&mut self, context: &mut Context) {
        if matches!(self.scene, Scene::Failed(_)) {
            return;
        }
        if self.connection.link.as_ref().is_some_and(Link::has_differed) {
            self.take_break(&Break::Link(Stop::Difference), context);
        } else if let Some(broken) = self.connection.broken(&self.side)
            && !broken.is_goodbye()
        {
            self.take_break(&broken, context);
        }
    }

    fn take_break(&mut self, broken: &Break, context: &mut Context) {
        let is_complete = self.connection.link.as_ref().is_some_and(Link::is_match_complete);
        let is_in_doubt = matches!(broken, Break::Link(Stop::Difference));
        self.connection.leave(context);
        let has_begun = match &mut self.scene {
            // To leave after the results is no failure.
            Scene::Duel(duel) if is_complete && !is_in_doubt => {
                duel.is_deserted = true;
                return;
            }
            Scene::Duel(duel) => duel.has_begun,
            Scene::Calling(_) | Scene::Failed(_) => false,
        };
        let message = broken.message().to_string();
        if self.side.origin != Origin::Menu {
            context.failure = Some(anyhow!("{message}"));
        }
        context.audio.stop();
        context.blip(Blip::Refuse);
        self.scene = Scene::Failed(Failure::new(message, has_begun));
        self.is_leaving = self.side.is_unattended();
    }

    fn play_scene(&mut self, pc: &Pc, context: &mut Context) -> Wish {
        let outage = self.connection.outage();
        match (&mut self.scene, &mut self.connection.link) {
            (Scene::Duel(duel), Some(link)) => duel.update(link, outage, pc, context),
            (Scene::Calling(progress), _) => {
                progress.follow(self.connection.stage());
                if let Call::Serial { manner, .. } = &self.connection.call {
                    progress.sound(manner, &mut context.audio);
                }
                if asks_to_cancel(&context.input) { Wish::Leave } else { Wish::Stay }
            }
            (Scene::Failed(failure), _) => {
                if failure.is_dismissed(&context.input) {
                    Wish::Leave
                } else {
                    Wish::Stay
                }
            }
            (Scene::Duel(_), None) => Wish::Leave,
        }
    }

    /// Whether a script's next frame would have nothing to do but wait.
    fn is_held_up(&self) -> bool {
        if self.is_leaving {
            return !self.connection.is_closed();
        }
        if self.connection.broken(&self.side).is_some() {
            return false;
        }
        let Some(link) = &self.connection.link else { return true };
        // The other side's pause passes at the real rate, or it would use the script up at once.
        if link.state() == (State::Paused { by_other: true }) {
            return self.time_since_frame == Frames(0);
        }
        link.is_held_up()
    }

    fn report_call(&self, progress: Progress) -> Report {
        let report = Report::new("tetris", "calling").with("stage", progress.name());
        let (Call::Host { code, .. }, Some(hosting)) =
            (&self.connection.call, self.connection.hosting())
        else {
            return report;
        };
        let addresses: Vec<String> = hosting.addresses.iter().map(Address::with_port).collect();
        report.with("addresses", addresses).with("code", code.to_string())
    }
}

fn asks_to_cancel(input: &Input) -> bool {
    let is_clicked = panel::clicked_key(input, calling::KEYS).is_some();
    is_clicked || input.nav() == Some(Nav::Back) || input.button() == Some(Button::B1)
}

impl Screen for LinkedMatch {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        self.time_since_frame = Frames(0);
        if !self.is_leaving {
            self.change_scene(context);
        }
        if !self.is_leaving {
            match self.play_scene(pc, context) {
                Wish::Stay => {}
                Wish::Visit(screen) => return Next::Push(screen),
                Wish::Leave => self.leave(context),
            }
        }
        self.connection.send();
        self.connection.keep_replay(context);
        if self.is_leaving && self.connection.is_closed() { Next::Pop } else { Next::Stay }
    }

    fn keep_in_touch(&mut self, is_covered: bool, context: &mut Context) {
        self.exchange(context);
        // The other side may resume while the player is on another page.
        if is_covered && let Some(link) = &mut self.connection.link {
            link.pause();
        }
    }

    fn attend(&mut self, need: Need, context: &mut Context) -> bool {
        if self.side.origin != Origin::Script && !matches!(need, Need::Parting) {
            return true;
        }
        self.exchange(context);
        self.take_failure(context);
        match need {
            Need::NextFrame => !self.is_held_up(),
            Need::CatchingUp => {
                let link = self.connection.link.as_ref();
                self.connection.is_closed() || link.is_none_or(Link::has_other_caught_up)
            }
            Need::Parting => {
                self.leave(context);
                self.connection.is_closed()
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        match (&self.scene, &self.connection.link) {
            (Scene::Calling(progress), _) => {
                let connection = &self.connection;
                calling::draw(canvas, &connection.call, connection.hosting(), *progress, context);
            }
            (Scene::Duel(duel), Some(link)) => duel.draw(canvas, link, context),
            (Scene::Failed(failure), _) => {
                failure.draw(canvas, self.connection.has_kept_replay, &context.input)
            }
            (Scene::Duel(_), None) => {}
        }
        if self.is_leaving {
            panel::key_bar(canvas, &[("", "Hanging up…")]);
        }
    }

    fn theme(&self) -> Theme {
        Theme::Tetris
    }

    fn report(&self) -> Report {
        match (&self.scene, &self.connection.link) {
            (Scene::Calling(progress), _) => self.report_call(*progress),
            (Scene::Duel(duel), Some(link)) => duel.report(link),
            (Scene::Failed(failure), _) => Report::new("tetris", "failed")
                .with("message", failure.message.as_str())
                .with("replay", self.connection.has_kept_replay),
            (Scene::Duel(_), None) => Report::new("tetris", "failed"),
        }
    }

    fn wants(&self) -> Wants {
        match &self.scene {
            Scene::Duel(duel) if duel.has_begun => Wants::Steering(vec![self.side.config.keys.0]),
            _ => Wants::Choice,
        }
    }

    fn safeguard(&mut self, context: &mut Context) {
        self.connection.safeguard(context);
    }

    fn tint(&self, palette: &mut Palette, context: &Context) {
        if let (Scene::Duel(duel), Some(link)) = (&self.scene, &self.connection.link) {
            duel.tint(palette, link, context);
        }
    }

    fn audibility(&self) -> Audibility {
        Audibility::from_switch(self.side.config.sound)
    }

    fn is_still(&self) -> bool {
        matches!(self.scene, Scene::Failed(_))
    }

    fn is_timed(&self) -> bool {
        matches!(&self.scene, Scene::Duel(duel) if duel.has_begun)
    }

    fn enter(&mut self, pc: &mut Pc, context: &mut Context) {
        self.side.config.take_up_new_bindings(&context.store);
        self.side.config.place_keys(&pc.keyboard);
        if let Scene::Duel(duel) = &mut self.scene {
            duel.come_back(self.side.config, context);
        }
    }

    fn close(&mut self, context: &mut Context) {
        self.take_failure(context);
        self.connection.close(context);
        // Settling the replay runs the other well on, which may yet show a difference.
        self.take_failure(context);
    }
}
