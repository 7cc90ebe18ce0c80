//! Celebrates what a player does well, beside the well. It only watches the game, and never holds
//! it up.

use std::fmt::Display;

use retrace_hal::vga::{Canvas, Palette, Point};

use crate::blocks::draw::fireworks::{BURST_FRAMES, Burst, running_lights};
use crate::blocks::draw::{BigText, Places, tint_sky};
use crate::blocks::rules::{Contest, Events, FOUR_LINES};
use crate::settings::ramps::{ACCENT, CYAN, GREEN, Ramp};
use crate::ui::Context;

/// Rockets burst this many frames apart. That is fewer than three a second, so they do not flash.
const FRAMES_PER_ROCKET: i32 = 24;
/// Even a cheer with one rocket shows its words this long, which is 1.4 seconds.
const SHORTEST_FRAMES: i32 = 98;
/// The words spring up from this far beneath their place, by a pixel a frame.
const SPRING: i32 = 6;
const LINE_GAP: i32 = 4;
/// A narrower billboard gets narrow letters.
const WIDE_BILLBOARD: i32 = 96;

/// From the least to the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cheer {
    Level(u32),
    FourLines,
    /// The lines of Game B or C are made, or Dig's rows are gone.
    Goal,
    Record,
    Match,
}

impl Cheer {
    /// What a script's `state` line calls it.
    fn name(self) -> &'static str {
        match self {
            Self::Level(_) => "level",
            Self::FourLines => "four lines",
            Self::Goal => "goal",
            Self::Record => "record",
            Self::Match => "match",
        }
    }

    fn rockets(self) -> i32 {
        match self {
            Self::Level(_) => 1,
            Self::FourLines => 3,
            Self::Goal => 4,
            Self::Record | Self::Match => 8,
        }
    }

    fn frames(self) -> i32 {
        let last_rocket = (self.rockets() - 1) * FRAMES_PER_ROCKET;
        SHORTEST_FRAMES.max(last_rocket + BURST_FRAMES)
    }
}

#[derive(Clone, Copy)]
struct Show {
    cheer: Cheer,
    player: usize,
    age: i32,
    /// The number of its first rocket, so that no two shows look alike.
    first_rocket: i32,
}

pub struct Applause {
    show: Option<Show>,
    /// A lesser cheer that came with the one being shown, and its player.
    waiting: Option<(Cheer, usize)>,
    rockets_fired: i32,
    /// Since the first player's level last rose, for the sky to change by degrees.
    frames_at_level: u16,
}

impl Default for Applause {
    fn default() -> Self {
        // A game starts with its sky settled, as if the level had risen long ago.
        Self { show: None, waiting: None, rockets_fired: 0, frames_at_level: u16::MAX }
    }
}

impl Applause {
    /// Takes a frame's events, which have brought `contest` to where it is.
    pub fn watch(&mut self, events: [Events; 2], contest: &Contest) {
        self.grow_older();
        if events[0].levelled_up {
            self.frames_at_level = 0;
        }
        for (player, game) in contest.games().iter().enumerate() {
            let events = events[player];
            if events.lines == FOUR_LINES {
                self.cheer(Cheer::FourLines, player);
            }
            match contest {
                Contest::Solo(_) if events.won => self.cheer(Cheer::Goal, player),
                Contest::Solo(_) if events.levelled_up => {
                    self.cheer(Cheer::Level(game.level()), player);
                }
                Contest::Match(_) if events.won && contest.is_over() => {
                    self.cheer(Cheer::Match, player);
                }
                _ => {}
            }
        }
    }

    fn grow_older(&mut self) {
        self.frames_at_level = self.frames_at_level.saturating_add(1);
        let Some(show) = &mut self.show else { return };
        show.age += 1;
        if show.age == show.cheer.frames() {
            self.show = None;
            if let Some((cheer, player)) = self.waiting.take() {
                self.cheer(cheer, player);
            }
        }
    }

    /// Starts `cheer`, or has it wait for a greater one to end.
    pub fn cheer(&mut self, cheer: Cheer, player: usize) {
        if self.show.is_some_and(|show| show.cheer > cheer) {
            self.waiting = Some((cheer, player));
            return;
        }
        self.show = Some(Show { cheer, player, age: 0, first_rocket: self.rockets_fired });
        self.rockets_fired += cheer.rockets();
    }

    /// The name of what is being celebrated.
    pub fn occasion(&self) -> Option<&'static str> {
        self.show.map(|show| show.cheer.name())
    }

    /// With `calm` there are words, and nothing that moves.
    pub fn draw(&self, canvas: &mut Canvas, places: Places, calm: bool) {
        let Some(show) = self.show else { return };
        if !calm {
            running_lights(canvas, places.wells[show.player], show.age);
            for rocket in 0..show.cheer.rockets() {
                let number = show.first_rocket + rocket;
                let sky = places.skies[number as usize % places.skies.len()];
                let age = show.age - rocket * FRAMES_PER_ROCKET;
                Burst { number, sky, age }.draw(canvas, places.wells);
            }
        }
        let still_to_rise = if calm { 0 } else { (SPRING - show.age).max(0) };
        let billboard = Billboard { places, still_to_rise };
        match show.cheer {
            Cheer::Level(level) => billboard.draw(canvas, GREEN, "LEVEL", level),
            Cheer::FourLines => billboard.draw(canvas, CYAN, "FOUR", "LINES!"),
            Cheer::Goal => billboard.draw(canvas, ACCENT, "WELL", "DONE!"),
            Cheer::Record => billboard.draw(canvas, ACCENT, "NEW", "RECORD"),
            Cheer::Match => billboard.draw(canvas, ACCENT, "MATCH", "WON!"),
        }
    }

    /// Gives the sky its level's colours, unless the player has chosen a palette.
    pub fn tint(&self, palette: &mut Palette, contest: &Contest, context: &Context) {
        if context.colours.are_original(context.settings.palette) {
            let game = contest.first_game();
            tint_sky(palette, game.level() - game.rules.first_level, self.frames_at_level);
        }
    }
}

struct Billboard {
    places: Places,
    /// In pixels.
    still_to_rise: i32,
}

impl Billboard {
    fn draw(&self, canvas: &mut Canvas, ramp: Ramp, above: &str, beneath: impl Display) {
        let room = self.places.billboard;
        let mut letters = BigText { ramp, ..BigText::GOLD };
        if room.width < WIDE_BILLBOARD {
            letters.dot = Point::new(1, letters.dot.y);
        }
        let middle = room.centre().offset(0, self.still_to_rise);
        letters.centred(canvas, middle.offset(0, -letters.height() - LINE_GAP / 2), above);
        letters.centred(canvas, middle.offset(0, LINE_GAP / 2), beneath);
    }
}
