//! ATTACK, THROW, FEED and EAT.

use crate::adventure::classic::cave::names::object::*;
use crate::adventure::classic::cave::names::{message, motion, state, verb};
use crate::adventure::classic::cave::{Cave, Edition, Prompt, Step};
use crate::adventure::database::{Fixing, Message, Object, Room};

impl<E: Edition> Cave<E> {
    pub(super) fn faces_dragon(&self) -> bool {
        self.world.is_at(DRAGON) && self.world[DRAGON].state == state::DRAGON_ALIVE
    }

    fn faces_fierce_bear(&self) -> bool {
        self.world.is_here(BEAR) && self.world[BEAR].state == state::BEAR_FIERCE
    }

    /// Without the bird the snake stays, and the treasure behind it is lost.
    pub(super) fn lose_bird(&mut self, how: Message) -> Step {
        self.world.remove(BIRD);
        self.world[BIRD].state = state::BIRD_FREE;
        self.lost += i32::from(how == message::SNAKE_EATS_BIRD || self.is_at_home(SNAKE));
        self.reply(how)
    }

    pub(super) fn attack_something(&mut self) -> Step {
        let world = &self.world;
        let present = |candidates: &[(Object, bool)]| {
            candidates
                .iter()
                .filter(|(_, is_here)| *is_here)
                .map(|(target, _)| *target)
                .collect::<Vec<_>>()
        };
        let enemies = present(&[
            (DWARF, self.meets_dwarf()),
            (SNAKE, world.is_here(SNAKE)),
            (DRAGON, self.faces_dragon()),
            (TROLL, world.is_at(TROLL)),
            (BEAR, self.faces_fierce_bear()),
        ]);
        let victims = present(&[
            (BIRD, world.is_here(BIRD) && self.verb != Some(verb::THROW)),
            (CLAM, world.is_here(CLAM) || world.is_here(OYSTER)),
        ]);
        self.object = None;
        match (if enemies.is_empty() { victims } else { enemies })[..] {
            [] => self.reply(message::NOTHING_TO_ATTACK),
            [target] => self.attack(target),
            _ => self.ask_for_object(),
        }
    }

    pub(super) fn attack(&mut self, target: Object) -> Step {
        let reply = match (target, self.world[target].state) {
            (BIRD, _) if self.closing.is_closed => message::LEAVE_BIRD_ALONE,
            (BIRD, _) => return self.lose_bird(message::BIRD_DEAD),
            (CLAM | OYSTER, _) => message::SHELL_TOO_STRONG,
            (SNAKE, _) => message::SNAKE_IS_DANGEROUS,
            (TROLL, _) => message::TROLL_TOO_TOUGH,
            (BEAR, state::BEAR_FIERCE) => message::BEAR_HANDS,
            (BEAR, state::BEAR_FED | state::BEAR_FREED) => message::BEAR_CONFUSED,
            (DWARF, _) if self.closing.is_closed => return self.wake_dwarves(),
            (DWARF, _) => E::SITE.attack_on_dwarf,
            (DRAGON, state::DRAGON_ALIVE) => {
                self.say(message::BARE_HANDS);
                (self.verb, self.object) = (None, None);
                return Step::Await(Prompt::Challenge);
            }
            (BEAR | DRAGON, _) => message::ALREADY_DEAD,
            _ => self.default_reply,
        };
        self.reply(reply)
    }

    /// The dragon's two rooms become the one numbered between them.
    pub(in super::super) fn take_up_challenge(&mut self, line: &str) -> Step {
        let words = E::split_after_challenge(line);
        if !words.0.is_yes() {
            return self.take_turn(words);
        }
        let ([first, second], rug) = (self.both_homes(DRAGON), E::SITE.rug);
        self.show(DRAGON, state::DRAGON_DYING);
        self.world.room = Room(first.0.midpoint(second.0));
        for (object, state, fixing) in
            [(DRAGON, state::DRAGON_DEAD, Fixing::Immovable), (rug, state::PLAIN, Fixing::Free)]
        {
            (self.world[object].state, self.world[object].fixing) = (state, fixing);
            self.world.put_here(object);
        }
        for object in Object::all() {
            if self.world.lies_in(object, first) || self.world.lies_in(object, second) {
                self.world.put_here(object);
            }
        }
        Step::Move(motion::STAY)
    }

    pub(super) fn throw(&mut self, named: Object) -> Step {
        let thrown = self.rod_meant_by(named);
        match thrown {
            _ if !self.world.carries(thrown) => self.reply_by_default(),
            _ if E::SITE.treasures.contains(&thrown.0) && self.world.is_at(TROLL) => {
                self.world.remove(thrown);
                self.troll_leaves();
                self.reply(message::TROLL_TAKES_TOLL)
            }
            FOOD if self.world.is_here(BEAR) => self.feed(BEAR),
            AXE => self.throw_axe(),
            _ => self.drop(thrown),
        }
    }

    fn throw_axe(&mut self) -> Step {
        if let Some(dwarf) = self.dwarves.in_room(self.world.room) {
            E::axe_thrown(self, dwarf);
        } else if self.faces_dragon() {
            self.say(message::AXE_BOUNCES);
        } else if self.world.is_at(TROLL) {
            self.say(message::TROLL_CATCHES_AXE);
        } else if self.faces_fierce_bear() {
            self.world.put_here(AXE);
            (self.world[AXE].fixing, self.world[AXE].state) =
                (Fixing::Immovable, state::AXE_BY_BEAR);
            self.world.list_first(BEAR);
            return self.reply(message::AXE_NEAR_BEAR);
        } else {
            return self.attack_something();
        }
        self.world.put_here(AXE);
        Step::Move(motion::STAY)
    }

    pub(super) fn feed(&mut self, fed: Object) -> Step {
        let has_food = self.world.is_here(FOOD);
        let reply = match (fed, self.world[fed].state) {
            (BIRD, _) => message::BIRD_NOT_HUNGRY,
            (TROLL, _) => message::TROLL_NO_GLUTTON,
            (SNAKE, _) if !self.closing.is_closed && self.world.is_here(BIRD) => {
                return self.lose_bird(message::SNAKE_EATS_BIRD);
            }
            (DWARF, _) if has_food => {
                self.dwarves.anger += 1;
                message::DWARVES_EAT_COAL
            }
            (BEAR, _) if has_food => {
                self.world.remove(FOOD);
                self.world[BEAR].state = state::BEAR_FED;
                (self.world[AXE].fixing, self.world[AXE].state) = (Fixing::Free, 0);
                message::BEAR_EATS
            }
            (SNAKE, _) | (DRAGON, state::DRAGON_ALIVE) | (BEAR, state::BEAR_FIERCE) => {
                message::NOTHING_IT_EATS
            }
            (DRAGON, _) | (BEAR, state::BEAR_DEAD) => message::RIDICULOUS,
            (DWARF | BEAR, _) => self.default_reply,
            _ => message::EXPLAIN_HOW,
        };
        self.reply(reply)
    }

    pub(super) fn eat(&mut self, eaten: Object) -> Step {
        match eaten {
            FOOD => {
                self.world.remove(FOOD);
                self.reply(message::DELICIOUS)
            }
            BIRD | SNAKE | CLAM | OYSTER | DWARF | DRAGON | TROLL | BEAR => {
                self.reply(message::LOST_APPETITE)
            }
            _ => self.reply_by_default(),
        }
    }
}
