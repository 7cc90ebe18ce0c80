//! ATTACK and THROW. The axe is for dwarves, and only bare hands kill the dragon.

use crate::adventure::classic::cave::arriving::dead_dragons_room;
use crate::adventure::classic::cave::names::object::{
    AXE, BEAR, BIRD, CLAM, DRAGON, DWARF, FOOD, OYSTER, SNAKE, TROLL,
};
use crate::adventure::classic::cave::names::{message, motion, state, verb};
use crate::adventure::classic::cave::{Answer, Cave, Edition, Prompt, Step};
use crate::adventure::database::{Fixing, Message, Object};

impl<E: Edition> Cave<E> {
    pub(super) fn faces_dragon(&self) -> bool {
        self.world.is_at(DRAGON) && self.world[DRAGON].state == state::DRAGON_ALIVE
    }

    fn faces_fierce_bear(&self) -> bool {
        self.world.is_here(BEAR) && self.world[BEAR].state == state::BEAR_FIERCE
    }

    pub(super) fn kill_bird(&mut self, how: Message) -> Step {
        self.world.remove(BIRD);
        self.world[BIRD].state = state::BIRD_FREE;
        // Only the bird can drive the snake off, so the treasure behind the snake can no longer be
        // had.
        if self.lies_at_home(SNAKE) || how == message::SNAKE_EATS_BIRD {
            self.lost_treasures += 1;
        }
        self.reply(how)
    }

    /// ATTACK with no object. It goes for a harmless creature only if no enemy is here.
    pub(super) fn attack_something(&mut self) -> Step {
        let mut targets = self.enemies_here();
        if targets.is_empty() {
            targets = self.harmless_creatures_here();
        }
        self.object = None;
        match targets[..] {
            [] => self.reply(message::NOTHING_TO_ATTACK),
            [only] => self.attack(only),
            _ => self.ask_for_object(),
        }
    }

    fn enemies_here(&self) -> Vec<Object> {
        let mut enemies = Vec::new();
        if self.meets_dwarf() {
            enemies.push(DWARF);
        }
        if self.world.is_here(SNAKE) {
            enemies.push(SNAKE);
        }
        if self.faces_dragon() {
            enemies.push(DRAGON);
        }
        if self.world.is_at(TROLL) {
            enemies.push(TROLL);
        }
        if self.faces_fierce_bear() {
            enemies.push(BEAR);
        }
        enemies
    }

    fn harmless_creatures_here(&self) -> Vec<Object> {
        let mut creatures = Vec::new();
        // An axe thrown at nothing in particular spares the bird.
        if self.world.is_here(BIRD) && self.verb != Some(verb::THROW) {
            creatures.push(BIRD);
        }
        // The clam stands for both, since the reply is the same.
        if self.world.is_here(CLAM) || self.world.is_here(OYSTER) {
            creatures.push(CLAM);
        }
        creatures
    }

    pub(super) fn attack(&mut self, target: Object) -> Step {
        match (target, self.world[target].state) {
            (BIRD, _) if self.closing.is_closed => self.reply(message::LEAVE_BIRD_ALONE),
            (BIRD, _) => self.kill_bird(message::BIRD_DEAD),
            (CLAM | OYSTER, _) => self.reply(message::SHELL_TOO_STRONG),
            (SNAKE, _) => self.reply(message::SNAKE_IS_DANGEROUS),
            (TROLL, _) => self.reply(message::TROLL_TOO_TOUGH),
            (DWARF, _) if self.closing.is_closed => self.wake_dwarves(),
            (DWARF, _) => self.reply(E::NUMBERS.attack_on_dwarf),
            (BEAR, state::BEAR_FIERCE) => self.reply(message::BEAR_HANDS),
            (BEAR, state::BEAR_FED | state::BEAR_FREED) => self.reply(message::BEAR_CONFUSED),
            (DRAGON, state::DRAGON_ALIVE) => self.put_dragon_challenge(),
            (BEAR | DRAGON, _) => self.reply(message::ALREADY_DEAD),
            _ => self.reply_by_default(),
        }
    }

    /// Asks whether the player means to fight bare-handed. It sounds like scorn, but a yes kills
    /// the dragon.
    fn put_dragon_challenge(&mut self) -> Step {
        self.say(message::BARE_HANDS);
        self.verb = None;
        self.object = None;
        Step::Await(Prompt::DragonChallenge)
    }

    pub fn answer_dragon_challenge(&mut self, line: &str) -> Step {
        let words = E::split_after_challenge(line);
        if words.first.as_answer() == Answer::Yes {
            self.slay_dragon()
        } else {
            self.take_turn(words)
        }
    }

    /// The two halves of the dragon's room become one, and everything in them moves there.
    fn slay_dragon(&mut self) -> Step {
        self.show(DRAGON, state::DRAGON_DYING_TEXT);
        self.world.room = dead_dragons_room(&self.database);

        self.world[DRAGON].state = state::DRAGON_DEAD;
        self.world[DRAGON].fixing = Fixing::Immovable;
        self.world.put_here(DRAGON);

        let rug = E::NUMBERS.rug;
        self.world[rug].state = state::PLAIN;
        self.world[rug].fixing = Fixing::Free;
        self.world.put_here(rug);

        let [near_half, far_half] = self.database.home(DRAGON).rooms();
        for object in Object::all() {
            if self.world.lies_in(object, near_half) || self.world.lies_in(object, far_half) {
                self.world.put_here(object);
            }
        }
        Step::Move(motion::STAY)
    }

    pub(super) fn throw(&mut self, named: Object) -> Step {
        let thrown = self.carried_meaning_of(named);
        if !self.world.carries(thrown) {
            return self.reply_by_default();
        }
        let is_treasure = E::NUMBERS.treasures.contains(&thrown.0);
        if is_treasure && self.world.is_at(TROLL) {
            self.world.remove(thrown);
            self.troll_leaves();
            return self.reply(message::TROLL_TAKES_TOLL);
        }
        match thrown {
            FOOD if self.world.is_here(BEAR) => self.feed(BEAR),
            AXE => self.throw_axe(),
            _ => self.drop(thrown),
        }
    }

    fn throw_axe(&mut self) -> Step {
        if let Some(dwarf) = self.dwarves.first_in(self.world.room) {
            E::axe_thrown(self, dwarf);
            self.land_axe()
        } else if self.faces_dragon() {
            self.say(message::AXE_BOUNCES);
            self.land_axe()
        } else if self.world.is_at(TROLL) {
            self.say(message::TROLL_CATCHES_AXE);
            self.land_axe()
        } else if self.faces_fierce_bear() {
            self.land_axe_by_bear()
        } else {
            self.attack_something()
        }
    }

    /// The throw counts as a move, so the dwarves get theirs.
    fn land_axe(&mut self) -> Step {
        self.world.put_here(AXE);
        Step::Move(motion::STAY)
    }

    /// It is out of reach there until the bear has been fed.
    fn land_axe_by_bear(&mut self) -> Step {
        self.world.put_here(AXE);
        self.world[AXE].fixing = Fixing::Immovable;
        self.world[AXE].state = state::AXE_BY_BEAR;
        // The axe's text speaks of the bear, so the bear is described first.
        self.world.list_first(BEAR);
        self.reply(message::AXE_NEAR_BEAR)
    }
}
