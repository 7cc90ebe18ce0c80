//! Which keys or buttons the bar names at each moment of play.

use retrace_hal::keyboard::{Key, Layout};

use super::{Overlay, Play};
use crate::adventure::window::key_bar::{ARROWS, Action, KeyBar};
use crate::ui::{Input, KeyLabel};

/// The keys that a crowded bar can best do without, in that order.
const DISPENSABLE: [&str; 4] = ["bar-word", "bar-size", "bar-picture", "bar-map"];

impl Play {
    pub(super) fn key_bar(&self, input: &Input) -> KeyBar<'_> {
        let mut bar = KeyBar::new(&self.session.phrasebook);
        let choosing_key = if input.prefers_pad { "key-first-button" } else { "key-enter" };
        let backing_key = if input.prefers_pad { "key-second-button" } else { "key-escape" };
        match self.overlay {
            Overlay::Map(_) => {
                bar.add(ARROWS, "bar-move", None);
                bar.add(backing_key, "bar-play-on", Some(Action::Back));
            }
            Overlay::Leaving(_) => {
                bar.add(choosing_key, "bar-choose", None);
                bar.add(backing_key, "bar-play-on", Some(Action::Back));
            }
            Overlay::None if self.lists.is_open => {
                bar.add(ARROWS, "bar-move", None);
                bar.add(choosing_key, "bar-choose", None);
                bar.add(backing_key, "bar-back", Some(Action::Back));
                if !input.prefers_pad {
                    self.add_scrolling_keys(&mut bar, "bar-scroll");
                    bar.drop_if_crowded("bar-move");
                }
            }
            Overlay::None if input.prefers_pad => {
                bar.add("↑ ↓", "bar-scroll", None);
                bar.add(choosing_key, "bar-lists", Some(Action::SwitchLists));
                bar.add(backing_key, "bar-map", Some(Action::Map));
            }
            Overlay::None => self.add_typing_keys(&mut bar, &input.layout),
        }
        bar
    }

    /// PgDn comes first, so that PgUp stays under a pointer that is clicking on it.
    fn add_scrolling_keys(&self, bar: &mut KeyBar<'_>, up_label: &str) {
        if self.page.is_scrolled_back() {
            bar.add("key-page-down", "bar-down", Some(Action::PageDown));
        }
        bar.add("key-page-up", up_label, Some(Action::PageUp));
    }

    fn add_typing_keys(&self, bar: &mut KeyBar<'_>, layout: &Layout) {
        let name = |key: Key| KeyLabel::of(key, layout).to_string();
        if self.session.offers_hints() {
            bar.add(&name(Key::F1), "bar-hint", Some(Action::Hint));
        }
        bar.add(&name(Key::F2), "bar-map", Some(Action::Map));
        bar.add(&name(Key::F3), "bar-size", Some(Action::SwitchSize));
        if self.illustration.has_scenes() {
            bar.add(&name(Key::F4), "bar-picture", Some(Action::SwitchPictures));
        }
        bar.add(&name(Key::F5), "bar-lists", Some(Action::SwitchLists));
        bar.add("key-tab", "bar-word", None);
        self.add_scrolling_keys(bar, "bar-back");
        bar.add("key-escape", "bar-leave", Some(Action::Leave));
        for label in DISPENSABLE {
            bar.drop_if_crowded(label);
        }
    }
}
