//! The rows of the three pages that make a call: what each is called, and what it is for.

use crate::ui::switchboard::CallKind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Call(Way),
    Text(Text),
    Change(Setting),
    Back,
}

/// A way to reach the other player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Host,
    Join,
    Dial,
    Answer,
    Cable,
}

/// Something that is typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Text {
    Name,
    Address,
    Code,
    Port,
    Number,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Speed,
    Handicap,
    Rules,
    Level,
    MatchLength,
}

pub struct Row {
    pub item: Item,
    pub label: &'static str,
    /// Shown on the card while the arrow is on the row.
    pub note: &'static str,
}

pub struct Page {
    pub title: &'static str,
    /// What a script's `state` line calls it.
    pub screen: &'static str,
    pub rows: &'static [Row],
    /// A line is drawn above each of these rows.
    pub group_starts: &'static [usize],
}

const fn row(item: Item, label: &'static str, note: &'static str) -> Row {
    Row { item, label, note }
}

/// It heads every page.
const NAME: Row =
    row(Item::Text(Text::Name), "Your name", "Type the name that the other player will see.");
const HANDICAP: Row = row(
    Item::Change(Setting::Handicap),
    "Your handicap",
    "Obstacles in your own well, from 0 to 9. Each player chooses their own.",
);
const RULES: Row = row(
    Item::Change(Setting::Rules),
    "Rules",
    "The manual's, or modern ones with hold and wall kicks. The host's choice counts.",
);
const LEVEL: Row = row(
    Item::Change(Setting::Level),
    "Starting level",
    "It goes up every 15 seconds. The host's choice counts.",
);
const LENGTH: Row = row(
    Item::Change(Setting::MatchLength),
    "Match",
    "The last well standing wins a round. The host's choice counts.",
);
const BACK: Row = row(Item::Back, "Back", "To the extras.");

#[rustfmt::skip]
const HOST: Page = Page { title: "Host a match", screen: "host", group_starts: &[1, 2, 6], rows: &[
    NAME,
    row(Item::Call(Way::Host), "Start hosting",
        "Shows this computer's address and a code, for the other player to type. \
         Over the internet you need a forwarded port or a VPN."),
    HANDICAP, RULES, LEVEL, LENGTH, BACK,
]};

#[rustfmt::skip]
const JOIN: Page = Page { title: "Join a match", screen: "join", group_starts: &[1, 4, 5], rows: &[
    NAME,
    row(Item::Text(Text::Address), "Address",
        "Type the address on the host's screen, or paste it with Ctrl+V."),
    row(Item::Text(Text::Code), "Code",
        "Type the code on the host's screen. Small letters will do."),
    row(Item::Call(Way::Join), "Join", "Calls the host. You see the rules before you start."),
    HANDICAP, BACK,
]};

#[rustfmt::skip]
const SERIAL: Page = Page { title: "Modem or cable", screen: "serial", group_starts: &[1, 4, 7, 11], rows: &[
    NAME,
    row(Item::Call(Way::Dial), "Dial", "Has your modem call the number. The other player chooses Answer."),
    row(Item::Call(Way::Answer), "Answer", "Waits for the other player to dial. You are the host."),
    row(Item::Call(Way::Cable), "Cable",
        "Both choose this, at the same speed, with a null-modem cable. One of you becomes the host."),
    row(Item::Text(Text::Port), "Port",
        "Left and Right go through the serial ports that were found. You can type another."),
    row(Item::Change(Setting::Speed), "Speed", "In bits a second. 2400 is enough for a match."),
    row(Item::Text(Text::Number), "Number", "The number to dial. A comma makes a pause."),
    HANDICAP, RULES, LEVEL, LENGTH, BACK,
]};

impl Page {
    pub fn of(kind: CallKind) -> &'static Self {
        match kind {
            CallKind::Host => &HOST,
            CallKind::Join => &JOIN,
            CallKind::Serial => &SERIAL,
        }
    }

    /// The index of the row for `text`, if this page has one.
    pub fn row_of(&self, text: Text) -> Option<usize> {
        self.rows.iter().position(|row| row.item == Item::Text(text))
    }
}
