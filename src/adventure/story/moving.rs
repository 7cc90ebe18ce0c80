//! Travel by section 3, and describing where it leads.

use std::rc::Rc;

use super::language::Heading;
use super::{Prompt, Story};
use crate::adventure::database::{Destination, Motion, Room, TextId};
use crate::adventure::engine::{Cue, Event, Externs, Route, Verdict};

fn fits<T: PartialEq>(listed: &[T], actual: T) -> bool {
    listed.is_empty() || listed.contains(&actual)
}

impl Story {
    pub(super) fn has_way(&self, motion: Motion) -> bool {
        Route::find(&self.database, self.world.room, motion).is_some()
    }

    pub(super) fn go(&mut self, motion: Motion, host: &mut dyn Externs) {
        match motion {
            Motion::LOOK if !self.has_way(motion) => self.describe(true, host),
            Motion::BACK if !self.has_way(motion) => self.go_back(host),
            _ if self.run_first(
                |heading| matches!(heading, Heading::Go(motions) if fits(motions, motion)),
                host,
            ) =>
            {
                self.out.push(Event::Went(motion))
            }
            _ => self.follow(motion, host),
        }
    }

    pub(super) fn go_back(&mut self, host: &mut dyn Externs) {
        match Route::motion_to(&self.database, self.world.room, self.previous)
            .filter(|&motion| self.previous != Room::NOWHERE && motion != Motion::BACK)
        {
            Some(motion) => self.go(motion, host),
            None => self.say("There is no plain way back from here."),
        }
    }

    fn follow(&mut self, motion: Motion, host: &mut dyn Externs) {
        let database = Rc::clone(&self.database);
        let Some(route) = Route::find(&database, self.world.room, motion) else {
            self.say("You cannot go that way.");
            return self.list_exits();
        };
        self.out.push(Event::Went(motion));
        for exit in route {
            let is_open = match self.world.judge(exit.condition()) {
                Verdict::Holds => true,
                Verdict::Fails => false,
                Verdict::LeftToChance { percent } => {
                    exit.is_certain() || self.draw("travel", 100) < percent.into()
                }
            };
            if !is_open {
                continue;
            }
            match exit.destination() {
                Destination::Room(room) => return self.arrive(room, host),
                Destination::Message(message) => return self.out.message(message),
                Destination::Special(number) => {
                    let fits = |heading: &Heading| matches!(heading, Heading::Special(own) if *own == number);
                    if self.run_first(fits, host) {
                        return;
                    }
                }
            }
        }
        self.out.broken_travel();
    }

    pub(super) fn list_exits(&mut self) {
        let leads_out = |motion| {
            Route::find(&self.database, self.world.room, motion).is_some_and(|mut route| {
                // Rows after one that cannot fail belong to other motions.
                route
                    .find(|exit| exit.is_certain() || exit.room().is_some())
                    .is_some_and(|exit| !matches!(exit.destination(), Destination::Message(_)))
            })
        };
        let ways: Vec<&str> = Motion::directions()
            .filter(|&(motion, _)| leads_out(motion))
            .map(|(_, name)| name)
            .collect();
        self.say(if ways.is_empty() {
            "No way out is obvious.".to_owned()
        } else {
            format!("Ways to try: {}.", ways.join(", "))
        });
    }

    pub(super) fn arrive(&mut self, room: Room, host: &mut dyn Externs) {
        if room == Room::NOWHERE {
            self.say("That was the end of you.");
            return self.end(Some(Cue::Death));
        }
        if !self.database.is_forced(self.world.room) && room != self.world.room {
            self.previous = self.world.room;
        }
        self.world.room = room;
        let is_new = !std::mem::replace(&mut self.visited[usize::from(room.0)], true);
        self.unseen[usize::from(room.0)] |= is_new;
        self.describe(false, host);
        self.run_every(
            |heading| matches!(heading, Heading::Entering(rooms) if fits(rooms, room)),
            host,
        );
        if self.database.is_forced(room) && self.world.room == room && self.prompt != Prompt::Over {
            self.nested(|story| story.follow(Motion::FORCED, host));
        }
    }

    pub(super) fn describe(&mut self, at_length: bool, host: &mut dyn Externs) {
        let room = self.world.room;
        if self.is_dark() && !self.database.is_forced(room) {
            return self.say("It is too dark to see.");
        }
        let is_first_sight = std::mem::take(&mut self.unseen[usize::from(room.0)]);
        self.out.text(if at_length || is_first_sight || !self.database.has(TextId::Short(room)) {
            TextId::Long(room)
        } else {
            TextId::Short(room)
        });
        self.run_every(
            |heading| matches!(heading, Heading::Describing(rooms) if fits(rooms, room)),
            host,
        );
        let mut contents = self.world.contents(room);
        contents.sort();
        for object in contents {
            self.out.text(TextId::State(object, self.world[object].state as u16));
        }
    }
}
