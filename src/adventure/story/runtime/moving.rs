//! Travel by a room's `exit` lines, or by the table of section 3.

use std::rc::Rc;

use super::story::Story;
use super::terms::{Cost, Detail, Outcome};
use crate::adventure::database::{Destination, Exit, Motion, Room};
use crate::adventure::engine::{Cue, Event, Externs, Route, Verdict};
use crate::adventure::story::language::{Form, Leads, Occasion, Small, Verb};
use crate::adventure::story::parser::{Action, Presence, Scope};

impl Story {
    pub(super) fn go(&mut self, motion: Motion, host: &mut dyn Externs) {
        let is_rising = [Motion::OUT, Motion::UP, Motion::DOWN].contains(&motion);
        // The old vocabularies have LOOK and BACK as motions, and a room may give them an exit.
        match motion {
            Motion::LOOK if !self.has_way(motion) => return self.describe(Detail::Full, host),
            Motion::BACK if !self.has_way(motion) => return self.go_back(host),
            _ => {}
        }
        if self.run_first(&[Occasion::Going(motion), Occasion::GoingAnyWay], host)
            == Outcome::Answered
        {
            // The rule may have moved the player, and the map must know by which way.
            return self.events.push(Event::Went(motion));
        }
        if self.state.seat.is_some()
            && (motion == Motion::OUT || (is_rising && !self.has_way(motion)))
        {
            return self.get_off();
        }
        match self.script.form {
            Form::Named => self.follow_exit(motion, host),
            Form::Numbered => self.follow_table(motion, host),
        }
    }

    pub(super) fn go_back(&mut self, host: &mut dyn Externs) {
        let previous = self.state.previous_room;
        let motion = match self.script.form {
            Form::Named => self.way_to_any(&[previous]),
            Form::Numbered => Route::motion_to(&self.database, self.state.world.room, previous),
        };
        match motion {
            Some(motion) if previous != Room::NOWHERE && motion != Motion::BACK => {
                self.go(motion, host);
            }
            _ => self.reply("no-way-back"),
        }
    }

    fn follow_exit(&mut self, motion: Motion, host: &mut dyn Externs) {
        let script = Rc::clone(&self.script);
        let ways = script.room(self.state.world.room).map_or(&[][..], |room| &room.ways);
        for way in ways.iter().filter(|way| way.motions.contains(&motion)) {
            if way.condition.as_ref().is_some_and(|condition| !self.holds(condition)) {
                match &way.refusal {
                    Some(refusal) => return self.say_text(refusal),
                    None => continue,
                }
            }
            let (room, door) = match way.leads {
                Leads::Nowhere(ref text) => return self.say_text(text),
                Leads::To { room, door } => (room, door),
            };
            if let Some(door) = door.and_then(|door| script.thing_of(door))
                && !self.open_first(&Action::of(Verb::Open), door, host)
            {
                return;
            }
            self.get_off();
            self.events.push(Event::Went(way.motions[0]));
            return self.arrive(room, host);
        }
        if motion == Motion::IN
            && let Some(entering) = self.obvious_entrance()
        {
            return self.nested(|story| _ = story.act(&entering, host));
        }
        // OUT of a room with one exit can mean only that.
        match &self.ways_out(self.state.world.room)[..] {
            [only] if motion == Motion::OUT && only.motion != motion => self.go(only.motion, host),
            _ => self.refuse_way(),
        }
    }

    /// Entering the one door or enterable thing in view.
    fn obvious_entrance(&self) -> Option<Action> {
        let surroundings = self.surroundings();
        let mut things = self.objects_in_sight();
        things.retain(|&thing| {
            surroundings.suits(Verb::Enter, thing) && self.way_through(thing) != Some(Motion::IN)
        });
        match things[..] {
            [thing] => Some(Action::of(Verb::Enter).on(Verb::Enter, thing)),
            _ => None,
        }
    }

    fn refuse_way(&mut self) {
        self.reply("cannot-go");
        self.list_exits();
    }

    fn follow_table(&mut self, motion: Motion, host: &mut dyn Externs) {
        let database = Rc::clone(&self.database);
        let Some(route) = Route::find(&database, self.state.world.room, motion) else {
            return self.refuse_way();
        };
        self.events.push(Event::Went(motion));
        for exit in route {
            if !self.is_open(exit) {
                continue;
            }
            match exit.destination() {
                Destination::Room(room) => return self.arrive(room, host),
                Destination::Message(message) => return self.show_message(message),
                // If no rule answers, the table's next row is tried.
                Destination::Special(number) => {
                    if self.run_first(&[Occasion::Special(number)], host) == Outcome::Answered {
                        return;
                    }
                }
            }
        }
        self.events.broken_travel();
    }

    fn is_open(&mut self, exit: Exit) -> bool {
        match self.state.world.judge(exit.condition()) {
            Verdict::Holds => true,
            Verdict::Fails => false,
            Verdict::LeftToChance { percent } => {
                exit.is_certain() || self.chance("travel", percent)
            }
        }
    }

    pub(super) fn arrive(&mut self, room: Room, host: &mut dyn Externs) {
        if room == Room::NOWHERE {
            self.reply("fatal-move");
            return self.end(Some(Cue::Death));
        }
        // A forced room sends the player on at once, so it is no place to go back to.
        let from = self.state.world.room;
        if from != room && !self.database.is_forced(from) {
            self.state.previous_room = from;
        }
        self.state.world.room = room;
        self.state.seat = self.state.seat.filter(|&seat| self.is_here(seat));
        if !self.state.visited.contains(room) {
            self.state.visited.insert(room);
            self.state.unseen.insert(room);
        }
        if self.passing == Some(room) && !self.is_dark() {
            self.events.push(Event::Arrived(room));
        } else {
            self.describe(self.memory.detail, host);
        }
        self.run_all(&[Occasion::Entering(room), Occasion::EnteringAnyRoom], host);

        let is_still_here = self.state.world.room == room && !self.is_over();
        if is_still_here && self.database.is_forced(room) {
            self.nested(|story| story.follow_table(Motion::FORCED, host));
        }
    }

    pub(super) fn list_exits(&mut self) {
        let mut items = Vec::new();
        for way in self.ways_out(self.state.world.room) {
            let room = way.leads_to.map(|room| self.title_of(room)).unwrap_or_default();
            let values = [("way", way.word.into()), ("room", room.into())];
            items.push(self.phrasebook.reply("exit-item", &values));
        }
        if items.is_empty() {
            return self.reply("no-exits");
        }
        self.reply_with("exits", &[("list", items.join(", ").into())]);
    }

    /// LOOK NORTH tells where that way leads. LOOK UP and LOOK DOWN may be at the sky or the floor.
    pub(super) fn look_towards(&mut self, motion: Motion, host: &mut dyn Externs) -> Cost {
        if self.is_dark() {
            self.reply("too-dark-to-see");
            return Cost::Turn;
        }
        let script = Rc::clone(&self.script);
        let room = self.state.world.room;
        let way = ("way", self.direction_word(motion).unwrap_or_default().into());
        let leads = self.current_way(room, motion).map(|way| &way.leads);
        let door = match leads {
            Some(&Leads::To { door: Some(door), .. }) => script.thing_of(door),
            _ => None,
        };
        let is_exit = matches!(leads, Some(Leads::To { .. }))
            || self.ways_out(room).iter().any(|way| way.motion == motion);
        let known = self.destination(room, motion).filter(|&room| self.knows_room(room));
        if let Some(door) = door.filter(|&door| self.is_closed(door)) {
            self.reply_with("look-way-door", &[way, ("noun", self.noun(door).into())]);
        } else if let Some(beyond) = known.filter(|&room| !self.title_of(room).is_empty()) {
            self.reply_with("look-way-known", &[way, ("room", self.title_of(beyond).into())]);
        } else if is_exit {
            self.reply_with("look-way-untried", &[way]);
        } else if let Some(looking) = self.looking_above_or_below(motion) {
            return self.act(&looking, host);
        } else {
            self.reply_with("look-way-nothing", &[way]);
        }
        Cost::Turn
    }

    fn looking_above_or_below(&self, motion: Motion) -> Option<Action> {
        let kind = match motion {
            Motion::UP => Small::Overhead,
            Motion::DOWN => Small::Floor,
            _ => return None,
        };
        let vocabulary = &self.script.vocabulary;
        let surroundings = self.surroundings();
        let things = vocabulary.small_words(kind).flat_map(|word| vocabulary.things.called(word));
        let thing =
            things.filter(|&thing| surroundings.presence(thing) == Presence::Nearby).min()?;
        Some(Action::of(Verb::Examine).on(Verb::Examine, thing))
    }
}
