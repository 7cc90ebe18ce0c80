//! The places and exits found so far. Rooms that read alike are one place, so a maze stays a maze.

use std::collections::BTreeMap;

use crate::adventure::Adventure;
use crate::adventure::database::{Motion, Room};
use crate::adventure::engine::{Event, Light, Status};

/// A place as a save holds it: its key, and for each exit the motion and the key of where it led.
type StoredPlace = (String, Vec<(u16, String)>);

/// An exit that the player has taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Link {
    pub from: Room,
    pub motion: Motion,
    pub to: Room,
}

/// How a place was first reached.
#[derive(Clone, Copy)]
pub enum Finding {
    Through(Link),
    /// At the start, or by no exit.
    Alone(Room),
}

#[derive(Default)]
pub struct Atlas {
    /// Each place with its known exits. A place goes by the lowest of the rooms that read like it.
    pub places: BTreeMap<Room, BTreeMap<Motion, Room>>,
    /// One for each place, the oldest first. The map is laid out in this order, so nothing moves.
    pub findings: Vec<Finding>,
    /// Where the player is, unless it is too dark to tell or not on the map.
    pub here: Option<Room>,
    /// The place and the motion that led into this room, kept until there is light to see it by.
    way_in: Option<(Room, Motion)>,
}

impl Atlas {
    pub fn links(&self) -> Vec<Link> {
        let mut links = Vec::new();
        for (&from, exits) in &self.places {
            for (&motion, &to) in exits {
                links.push(Link { from, motion, to });
            }
        }
        links
    }

    /// Takes note of where a command, which gave `events`, has left the player.
    pub(super) fn follow(
        &mut self,
        adventure: &Adventure,
        room_before: Room,
        events: &[Event],
        status: Status,
    ) {
        if status.room != room_before {
            self.way_in = self.here.zip(first_motion(events));
        } else if self.here.is_some() && status.light != Light::Dark {
            // Nothing has changed, and finding a place means comparing the rooms' texts.
            return;
        }
        self.locate(adventure, status);
    }

    /// Takes note of where the player is after a start, a restore or an undo, by no way at all.
    pub(super) fn relocate(&mut self, adventure: &Adventure, status: Status) {
        self.way_in = None;
        self.locate(adventure, status);
    }

    fn locate(&mut self, adventure: &Adventure, status: Status) {
        self.here =
            if status.light == Light::Dark { None } else { adventure.place_of(status.room) };
        let Some(here) = self.here else { return };
        match self.way_in.take() {
            Some((from, motion)) if from != here => self.add_link(Link { from, motion, to: here }),
            _ => self.add_place(here, Finding::Alone(here)),
        }
    }

    fn add_place(&mut self, place: Room, finding: Finding) {
        self.places.entry(place).or_insert_with(|| {
            self.findings.push(finding);
            BTreeMap::new()
        });
    }

    fn add_link(&mut self, link: Link) {
        self.add_place(link.to, Finding::Through(link));
        self.places.entry(link.from).or_default().insert(link.motion, link.to);
    }

    /// Each place with its exits. Before them an authored game has its findings, as entries of the
    /// same form, so that its map is laid out as before. A classic game's save never changes.
    pub(super) fn to_stored(&self, adventure: &Adventure) -> Vec<StoredPlace> {
        let stored_exit = |motion: Motion, to: Room| (motion.0, adventure.room_key(to));
        let mut stored = Vec::new();
        if adventure.script.is_some() {
            stored.extend(self.findings.iter().map(|&finding| match finding {
                Finding::Through(link) => {
                    (adventure.room_key(link.from), vec![stored_exit(link.motion, link.to)])
                }
                Finding::Alone(place) => (adventure.room_key(place), Vec::new()),
            }));
        }
        for (&place, exits) in &self.places {
            let exits = exits.iter().map(|(&motion, &to)| stored_exit(motion, to));
            stored.push((adventure.room_key(place), exits.collect()));
        }
        stored
    }

    /// Adds a save's map to this one. The player has still seen what was found since the save, and
    /// UNDO may lead back there. Rooms that the game no longer has are left out.
    pub(super) fn add_stored(&mut self, stored: &[StoredPlace], adventure: &Adventure) {
        for (key, exits) in stored {
            let Some(from) = adventure.room_for_key(key) else { continue };
            self.add_place(from, Finding::Alone(from));
            for (motion, to_key) in exits {
                if let Some(to) = adventure.room_for_key(to_key) {
                    self.add_link(Link { from, motion: Motion(*motion), to });
                }
            }
        }
    }
}

fn first_motion(events: &[Event]) -> Option<Motion> {
    // A walk through several rooms shows no single link.
    if events.iter().any(|event| matches!(event, Event::Arrived(_))) {
        return None;
    }
    events.iter().find_map(|event| match event {
        Event::Went(motion) => Some(*motion),
        _ => None,
    })
}
