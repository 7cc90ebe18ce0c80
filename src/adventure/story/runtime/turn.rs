//! One turn: a command is parsed and obeyed, and then time passes.

use super::state::Prompt;
use super::story::Story;
use super::terms::{Cost, Manner};
use crate::adventure::engine::Externs;
use crate::adventure::story::language::{Form, Occasion, ThingId, Verb};
use crate::adventure::story::parser::{Action, Command, Problem, Refusal};

impl Story {
    pub(super) fn take_command(&mut self, line: &str, host: &mut dyn Externs) {
        let words = self.whole_command(line);
        let parsed = self.surroundings().parser().parse(&words);
        match parsed {
            Err(problem @ Problem::Refusal(Refusal::NothingFor(Verb::Take | Verb::Drop)))
                if self.manner == Manner::FirstRelease =>
            {
                self.refuse_all_as_released(problem, host);
            }
            Err(problem) => _ = self.explain(problem),
            // In section 20 each thing that is named takes a turn, on which a timer may count.
            Ok(Command::List(actions)) if self.script.form == Form::Numbered => {
                let things = things_of(actions.iter().flatten());
                for action in actions {
                    self.take_turn(Command::List(vec![action]), host);
                }
                self.mentions.them = things;
            }
            Ok(command) => self.take_turn(command, host),
        }
    }

    /// The words of `line`, or of the command that it completes or corrects.
    fn whole_command(&mut self, line: &str) -> Vec<String> {
        let pending = self.pending.take();
        let last_answer = self.last_answer.take();
        let surroundings = self.surroundings();
        let words = surroundings.parser().words(line);
        let completed = match (pending, last_answer) {
            (Some(question), _) => surroundings.parser().completed(&question, &words),
            // AGAIN sends the same line, which must then mean the same.
            (None, Some((answer, command))) if answer == line => Some(command),
            (None, _) => None,
        };
        let Some(command) = completed else { return words };
        self.last_answer = Some((line.to_owned(), command.clone()));
        command
    }

    fn take_turn(&mut self, command: Command, host: &mut dyn Externs) {
        if self.state.prompt != Prompt::Command {
            return;
        }
        // The turn is counted first, so that a command which ends the game is in the final count.
        self.state.turns += 1;
        match self.obey(command, host) {
            Cost::Turn => self.pass_time(host),
            Cost::Free => self.state.turns -= 1,
            Cost::Paid => {}
        }
    }

    /// Carries out a rule's own command, within the player's turn.
    pub(super) fn take_command_of_rule(&mut self, line: &str, host: &mut dyn Externs) {
        let surroundings = self.surroundings();
        let parser = surroundings.parser();
        match parser.parse(&parser.words(line)) {
            Ok(command) => self.obey(command, host),
            Err(problem) => self.explain(problem),
        };
    }

    fn obey(&mut self, command: Command, host: &mut dyn Externs) -> Cost {
        match command {
            Command::Act(action) => self.act(&action, host),
            Command::Go(motion) => {
                self.go(motion, host);
                Cost::Turn
            }
            Command::LookTowards(motion) => self.look_towards(motion, host),
            Command::All(actions) if self.manner == Manner::FirstRelease => {
                self.act_on_all_as_released(&actions, host)
            }
            Command::All(actions) => self.act_on_each(actions.into_iter().map(Ok).collect(), host),
            Command::List(actions) => self.act_on_each(actions, host),
            Command::OnOneself(verb) => self.act_on_oneself(verb),
            Command::Order { person, order } => self.give_order(&person, order.as_deref(), host),
        }
    }

    fn act_on_each(
        &mut self,
        actions: Vec<Result<Action, Problem>>,
        host: &mut dyn Externs,
    ) -> Cost {
        let things = things_of(actions.iter().flatten());
        let room = self.state.world.room;
        let mut cost = Cost::Free;
        for action in actions {
            if self.is_over() || self.state.world.room != room {
                break;
            }
            let own_cost = match action {
                Ok(action) => self.act_under_heading(&action, host),
                Err(problem) => self.explain(problem),
            };
            if own_cost != Cost::Free {
                cost = Cost::Turn;
            }
            // One question serves for them all, since its answer completes the whole command.
            if self.is_waiting_for_a_noun() {
                break;
            }
        }
        self.mentions.them = things;
        cost
    }

    pub(super) fn pass_time(&mut self, host: &mut dyn Externs) {
        self.run_all(&[Occasion::EveryTurn], host);
        for expiry in self.count_timers_down() {
            self.run_all(&[expiry], host);
        }
        self.notice_topics();
        if self.state.prompt == Prompt::Command {
            self.offer_hint();
        }
    }

    /// Returns an occasion for each timer that has just run out.
    pub(super) fn count_timers_down(&mut self) -> Vec<Occasion> {
        let mut expiries = Vec::new();
        for (timer, turns_left) in self.script.timers.ids().zip(&mut self.state.timers) {
            if *turns_left > 0 {
                *turns_left -= 1;
                if *turns_left == 0 {
                    expiries.push(Occasion::Timer(timer));
                }
            }
        }
        expiries
    }

    /// Marks the topics of the hint book that the player has now met.
    pub(super) fn notice_topics(&mut self) {
        for (index, topic) in self.script.topics.iter().enumerate() {
            if !self.state.topics_met[index] && self.holds_without_drawing(&topic.from) {
                self.state.topics_met[index] = true;
            }
        }
    }
}

fn things_of<'a>(actions: impl Iterator<Item = &'a Action>) -> Vec<ThingId> {
    actions.filter_map(Action::thing).collect()
}
