//! The ways that the player knows, and GO TO, which follows them until something happens.

use std::collections::{HashMap, HashSet, VecDeque};

use super::state::Prompt;
use super::story::Story;
use super::terms::{Cost, Detail};
use crate::adventure::database::{Database, Motion, Room, TextId};
use crate::adventure::engine::{self, Event, Externs, Route, Verdict};
use crate::adventure::story::language::{Form, Leads, Occasion, Script, Sense, Step, ThingId, Way};

/// The rooms that are `unmapped`, or that read just like another.
pub fn mazes(database: &Database, script: &Script) -> HashSet<Room> {
    let mut mazes = HashSet::new();
    let mut first_to_read = HashMap::new();
    for id in script.rooms.ids() {
        let named = &script.rooms[id];
        if named.is_unmapped {
            mazes.insert(named.room);
        }
        if script.form == Form::Numbered
            && let Some(twin) =
                first_to_read.insert(database.text(TextId::Long(named.room)), named.room)
        {
            mazes.extend([twin, named.room]);
        }
    }
    mazes
}

impl Story {
    pub(super) fn knows_room(&self, room: Room) -> bool {
        self.state.visited.contains(room)
            && !self.state.unseen.contains(room)
            && !self.mazes.contains(&room)
    }

    fn is_passable(&self, way: &Way) -> bool {
        way.condition.as_ref().is_none_or(|condition| self.holds_without_drawing(condition))
    }

    /// The `exit` line that would answer the motion now.
    pub(super) fn current_way(&self, room: Room, motion: Motion) -> Option<&Way> {
        let ways = &self.script.room(room)?.ways;
        let answers = |way: &&Way| way.refusal.is_some() || self.is_passable(way);
        ways.iter().filter(|way| way.motions.contains(&motion)).find(answers)
    }

    pub(super) fn has_way(&self, motion: Motion) -> bool {
        let room = self.state.world.room;
        match self.script.form {
            Form::Named => self.current_way(room, motion).is_some(),
            Form::Numbered => Route::find(&self.database, room, motion).is_some(),
        }
    }

    /// Where a motion leads, or would lead if it were not barred.
    pub(super) fn destination(&self, room: Room, motion: Motion) -> Option<Room> {
        if self.script.form == Form::Named {
            return match self.current_way(room, motion)?.leads {
                Leads::To { room, .. } => Some(room),
                Leads::Nowhere(_) => None,
            };
        }
        let mut route = Route::find(&self.database, room, motion)?;
        let taken =
            route.find(|exit| self.state.world.judge(exit.condition()) != Verdict::Fails)?;
        let is_sure =
            taken.is_certain() || self.state.world.judge(taken.condition()) == Verdict::Holds;
        if is_sure { taken.room() } else { None }
    }

    fn is_barred(&self, room: Room, motion: Motion) -> bool {
        let Some(way) = self.current_way(room, motion) else { return false };
        let Leads::To { door, .. } = way.leads else { return true };
        let door = door.and_then(|door| self.script.thing_of(door));
        !self.is_passable(way)
            || door.is_some_and(|door| {
                self.sense(door) == Some(Sense::Locked) && self.key_at_hand(door).is_none()
            })
    }

    /// An exit with several directions is listed by its first.
    pub(super) fn ways_out(&self, room: Room) -> Vec<engine::Way> {
        let mut motions: Vec<Motion> = Motion::directions().map(|(motion, _)| motion).collect();
        match self.script.form {
            Form::Named => motions.retain(|&motion| {
                let way = self.current_way(room, motion);
                way.is_some_and(|way| {
                    way.motions[0] == motion && matches!(way.leads, Leads::To { .. })
                })
            }),
            Form::Numbered => {
                motions =
                    Route::ways_out(&self.database, room).iter().map(|way| way.motion).collect();
            }
        }
        let way_for = |motion| {
            let known = self.destination(room, motion).filter(|&beyond| self.knows_room(beyond));
            let leads_to = if self.mazes.contains(&room) { None } else { known };
            Some(engine::Way { motion, word: self.direction_word(motion)?, leads_to })
        };
        motions.into_iter().filter_map(way_for).collect()
    }

    /// The way from here to the first of `rooms` that is next door.
    pub(super) fn way_to_any(&self, rooms: &[Room]) -> Option<Motion> {
        let here = self.state.world.room;
        let mut neighbours = HashMap::new();
        for way in self.ways_out(here) {
            neighbours.entry(self.destination(here, way.motion)).or_insert(way.motion);
        }
        rooms.iter().find_map(|&room| neighbours.get(&Some(room)).copied())
    }

    pub(super) fn way_through(&self, thing: ThingId) -> Option<Motion> {
        let object = self.script.object_of(thing)?;
        let is_through =
            |way: &&Way| matches!(way.leads, Leads::To { door, .. } if door == Some(object));
        let way = self.script.room(self.state.world.room)?.ways.iter().find(is_through)?;
        way.motions.first().copied()
    }

    /// The shortest walk by known and open ways, as each motion with the room that it leads to.
    fn path_to(&self, goal: Room) -> Option<Vec<(Motion, Room)>> {
        let start = self.state.world.room;
        let mut reached_by: HashMap<Room, (Motion, Room)> = HashMap::new();
        let mut frontier = VecDeque::from([start]);
        while let Some(room) = frontier.pop_front() {
            for way in self.ways_out(room) {
                let Some(next) = way.leads_to else { continue };
                if next != start
                    && !reached_by.contains_key(&next)
                    && !self.is_barred(room, way.motion)
                {
                    reached_by.insert(next, (way.motion, room));
                    frontier.push_back(next);
                }
            }
        }
        let mut path = Vec::new();
        let mut room = goal;
        while room != start {
            let &(motion, before) = reached_by.get(&room)?;
            path.push((motion, room));
            room = before;
        }
        path.reverse();
        Some(path)
    }

    /// Each step takes a turn.
    pub(super) fn walk_to(&mut self, goal: Room, host: &mut dyn Externs) -> Cost {
        let Some(path) = self.path_to(goal) else {
            self.reply_with("no-known-way", &[("room", self.title_of(goal).into())]);
            return Cost::Free;
        };
        let mut passed = Vec::new();
        for (motion, room) in path {
            if room == goal || self.is_eventful(room) {
                if !passed.is_empty() {
                    let list = self.joined(passed, "list-and");
                    self.reply_with("by-way-of", &[("list", list.into())]);
                }
                self.go(motion, host);
                return Cost::Turn;
            }
            if !self.pass_through(motion, room, host) {
                return Cost::Paid;
            }
            passed.push(self.title_of(room));
            self.state.turns += 1;
        }
        Cost::Free
    }

    /// Whether describing the room may do more than say something, so that it cannot be left out.
    fn is_eventful(&self, room: Room) -> bool {
        let rules = self.script.rules.rules_for(&[Occasion::Describing(room)]);
        let mut steps = rules.iter().flat_map(|rule| rule.branches.iter().flatten());
        !steps.all(|step| {
            matches!(step, Step::If(_) | Step::Say(_) | Step::SayMessage(_) | Step::Continue)
        })
    }

    /// Takes one step and lets its turn pass. Returns whether the walk can go on.
    fn pass_through(&mut self, motion: Motion, room: Room, host: &mut dyn Externs) -> bool {
        let start = self.events.list.len();
        self.passing = Some(room);
        self.go(motion, host);
        self.pass_time(host);
        self.passing = None;
        let arrival =
            self.events.list[start..].iter().position(|event| *event == Event::Arrived(room));
        let Some(arrival) = arrival else { return false };
        let mut since = self.events.list.split_off(start + arrival + 1);
        let is_news = |event: &Event| !matches!(event, Event::Draw { .. } | Event::Cue(_));
        let is_still_here = self.state.world.room == room && self.state.prompt == Prompt::Command;
        let has_stopped = !is_still_here || since.iter().any(is_news);
        // The player is told where it happened, and then what it was.
        if has_stopped && is_still_here {
            self.describe(Detail::Full, host);
        }
        self.events.list.append(&mut since);
        if has_stopped && is_still_here {
            self.reply("walk-stopped");
        }
        !has_stopped
    }
}
