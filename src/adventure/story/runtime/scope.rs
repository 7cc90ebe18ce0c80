//! What the parser is told of the player's surroundings.

use super::story::Story;
use crate::adventure::database::Motion;
use crate::adventure::engine::Route;
use crate::adventure::story::language::{Kind, ThingId};
use crate::adventure::story::parser::{Parser, Presence, Scope};

impl Story {
    pub(super) fn parser(&self) -> Parser<'_> {
        Parser { script: &self.script, scope: self }
    }
}

impl Scope for Story {
    /// In the dark, the player can name only subjects and what is carried.
    fn presence(&self, thing: ThingId) -> Presence {
        let world = &self.state.world;
        let is_in_this_room = match &self.script.things[thing].kind {
            Kind::Subject => return Presence::Nearby,
            Kind::Object(object) if world.carries(*object) => return Presence::Carried,
            Kind::Object(object) => world.is_at(*object),
            Kind::Scenery(rooms) => rooms.contains(&world.room),
            Kind::SceneryEverywhere => true,
        };
        if is_in_this_room && !self.is_dark() { Presence::Nearby } else { Presence::Absent }
    }

    fn is_dark(&self) -> bool {
        Story::is_dark(self)
    }

    fn has_way(&self, motion: Motion) -> bool {
        Route::find(&self.database, self.state.world.room, motion).is_some()
    }

    fn last_thing(&self) -> Option<ThingId> {
        self.last_thing
    }
}
