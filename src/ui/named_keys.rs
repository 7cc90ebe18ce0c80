//! The keys that a screen's key bar names, for a host that offers them as buttons.
//!
//! They are taken from the bar as it is drawn, so the two can never disagree.

use std::cell::RefCell;

use retrace_hal::keyboard::{Key, Layout};

const ARROWS: [(&str, Key); 4] =
    [("←", Key::Left), ("↑", Key::Up), ("↓", Key::Down), ("→", Key::Right)];
/// Bars shorten these names.
const SHORT_NAMES: [(&str, Key); 3] =
    [("PgUp", Key::PageUp), ("PgDn", Key::PageDown), ("BkSp", Key::Backspace)];

thread_local! {
    /// There is a bar here only during [`KeyBar::drawn_by`]. Screens draw on a bare canvas, which
    /// has nowhere to keep one.
    static WATCHED: RefCell<Option<KeyBar>> = const { RefCell::new(None) };
}

/// A key bar's entries: what it calls each key or group of keys, and what that does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyBar(pub Vec<(String, String)>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedKey {
    pub key: Key,
    /// What the bar calls it.
    pub cap: String,
    pub meaning: String,
}

impl KeyBar {
    /// The last bar that `draw` draws, if it draws one.
    pub fn drawn_by(draw: impl FnOnce()) -> Option<Self> {
        WATCHED.set(Some(Self::default()));
        draw();
        WATCHED.take().filter(|bar| !bar.0.is_empty())
    }

    pub(super) fn note(keys: &[(&str, &str)]) {
        WATCHED.with_borrow_mut(|watched| {
            if let Some(Self(entries)) = watched {
                entries.clear();
                entries.extend(keys.iter().map(|&(key, action)| (key.into(), action.into())));
            }
        });
    }

    /// Chords and a pad's buttons are left out.
    pub fn keys(&self, layout: &Layout) -> Vec<NamedKey> {
        let mut named = Vec::new();
        for (label, meaning) in &self.0 {
            for (cap, key) in keys_in(label, layout) {
                named.push(NamedKey { key, cap: cap.to_owned(), meaning: meaning.clone() });
            }
        }
        named
    }
}

/// "← →" names two keys. "N or Esc" and "Alt+P/F4" name two ways, of which one is enough.
fn keys_in<'a>(label: &'a str, layout: &Layout) -> Vec<(&'a str, Key)> {
    match label {
        "Arrows" => return ARROWS.to_vec(),
        "Any key" => return vec![("Enter", Key::Enter)],
        _ => {}
    }
    for way in label.split(" or ").flat_map(|way| way.split('/')) {
        let caps = way.split_whitespace();
        let keys: Vec<_> = caps.filter_map(|cap| Some((cap, key_called(cap, layout)?))).collect();
        if !keys.is_empty() {
            return keys;
        }
    }
    Vec::new()
}

fn key_called(cap: &str, layout: &Layout) -> Option<Key> {
    if let Some(&(_, key)) = ARROWS.iter().chain(&SHORT_NAMES).find(|(name, _)| *name == cap) {
        return Some(key);
    }
    let printed = cap.to_lowercase().parse().ok().and_then(|cap| layout.key_with_cap(cap));
    let named = printed.or(Key::from_name(cap))?;
    // A bar names a key's stand-in, but the screen waits for the key itself.
    let stood_for = Key::ALL.iter().copied().find(|&key| layout.stand_in(key) == Some(named));
    Some(stood_for.unwrap_or(named))
}
