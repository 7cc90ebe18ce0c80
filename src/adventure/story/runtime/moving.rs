//! Travel by the table of section 3, and describing where it leads.

use std::rc::Rc;

use super::replies::Reply;
use super::story::Story;
use super::terms::{Detail, Outcome};
use crate::adventure::database::{Destination, Exit, Motion, Room, TextId};
use crate::adventure::engine::{Cue, Event, Externs, Route, Verdict};
use crate::adventure::story::language::Occasion;
use crate::adventure::story::parser::Scope;

impl Story {
    pub(super) fn go(&mut self, motion: Motion, host: &mut dyn Externs) {
        // The old vocabularies have LOOK and BACK as motions, and a room may give them an exit.
        match motion {
            Motion::LOOK if !self.has_way(motion) => return self.describe(Detail::Full, host),
            Motion::BACK if !self.has_way(motion) => return self.go_back(host),
            _ => {}
        }
        match self.run_first(&[Occasion::Going(motion), Occasion::GoingAnyWay], host) {
            // The rule may have moved the player, and the map must know by which way.
            Outcome::Answered => self.events.push(Event::Went(motion)),
            Outcome::Unanswered => self.follow_table(motion, host),
        }
    }

    pub(super) fn go_back(&mut self, host: &mut dyn Externs) {
        let previous = self.state.previous_room;
        match Route::motion_to(&self.database, self.state.world.room, previous) {
            Some(motion) if previous != Room::NOWHERE && motion != Motion::BACK => {
                self.go(motion, host);
            }
            _ => self.reply(Reply::NoWayBack),
        }
    }

    fn follow_table(&mut self, motion: Motion, host: &mut dyn Externs) {
        let database = Rc::clone(&self.database);
        let Some(route) = Route::find(&database, self.state.world.room, motion) else {
            self.reply(Reply::CannotGo);
            return self.list_exits();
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

    pub(super) fn list_exits(&mut self) {
        let ways = Route::ways_out(&self.database, self.state.world.room);
        let words: Vec<String> = ways.into_iter().map(|way| way.word).collect();
        self.reply(if words.is_empty() { Reply::NoExits } else { Reply::Exits(words) });
    }

    pub(super) fn arrive(&mut self, room: Room, host: &mut dyn Externs) {
        if room == Room::NOWHERE {
            self.reply(Reply::FatalMove);
            return self.end(Some(Cue::Death));
        }
        // A forced room sends the player on at once, so it is no place to go back to.
        let from = self.state.world.room;
        if from != room && !self.database.is_forced(from) {
            self.state.previous_room = from;
        }
        self.state.world.room = room;
        if !self.state.visited.contains(room) {
            self.state.visited.insert(room);
            self.state.unseen.insert(room);
        }
        self.describe(Detail::Brief, host);
        self.run_all(&[Occasion::Entering(room), Occasion::EnteringAnyRoom], host);

        let is_still_here = self.state.world.room == room && !self.is_over();
        if is_still_here && self.database.is_forced(room) {
            self.nested(|story| story.follow_table(Motion::FORCED, host));
        }
    }

    pub(super) fn describe(&mut self, detail: Detail, host: &mut dyn Externs) {
        let room = self.state.world.room;
        // A forced room's text tells of something that happens, and needs no light.
        if self.is_dark() && !self.database.is_forced(room) {
            return self.reply(Reply::TooDarkToSee);
        }
        let short_will_do = detail == Detail::Brief
            && !self.state.unseen.contains(room)
            && self.database.has(TextId::Short(room));
        self.state.unseen.remove(room);
        self.show(if short_will_do { TextId::Short(room) } else { TextId::Long(room) });
        self.run_all(&[Occasion::Describing(room), Occasion::DescribingAnyRoom], host);

        let mut objects = self.state.world.contents(room);
        objects.sort();
        for object in objects {
            let state = self.state.world[object].state;
            self.show(TextId::State(object, state as u16));
        }
    }
}
