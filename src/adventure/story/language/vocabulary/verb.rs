//! The verbs that the program treats in ways of their own. Their words are in the phrasebook, and
//! so are the verbs that have nothing but a stock answer.

/// Declares [`Verb`], and the table of the names by which the lists of words and the rules know
/// them.
macro_rules! verbs {
    ($($variant:ident $name:literal),* $(,)?) => {
        /// What a command asks for, whichever of the verb's words the player used.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Verb {
            $($variant,)*
            /// Any other, with a number that tells it from the rest.
            Declared(usize),
        }

        pub const NAMED: &[(Verb, &str)] = &[$((Verb::$variant, $name)),*];
    };
}

verbs! {
    // About the game.
    Score "score", Help "help", Quit "quit", About "about", Verbose "verbose", Brief "brief",
    Topics "topics", Exits "exits", Pronouns "pronouns",
    // Looking.
    Look "look", Inventory "inventory", Examine "examine", Read "read", Search "search",
    LookUnder "look-under", LookUp "look-up", Find "find", Think "think", WhatIs "what-is",
    // Going.
    Back "back", GoTo "go-to", Enter "enter", Exit "exit", Climb "climb", ClimbDown "climb-down",
    Follow "follow", Sit "sit", Lie "lie", Stand "stand", Wait "wait", Swim "swim",
    // Handling.
    Take "take", Remove "remove", Drop "drop", Put "put", Throw "throw", Wear "wear", Doff "doff",
    Use "use", Open "open", Close "close", Unlock "unlock", Lock "lock", Push "push", Pull "pull",
    Lift "lift", Turn "turn", Light "light", Burn "burn", Extinguish "extinguish",
    SwitchOn "switch-on", SwitchOff "switch-off", Switch "switch", Eat "eat", Taste "taste",
    Tie "tie", Fill "fill", Pour "pour", Empty "empty", Play "play", Blow "blow", Wave "wave",
    Shake "shake", Break "break", Tear "tear", Attack "attack",
    // With people.
    Give "give", Feed "feed", Show "show", Talk "talk", Ask "ask", Tell "tell",
    Request "request", Say "say", Shout "shout",
}

impl Verb {
    /// The verb whose rules answer for this one when it has none. In section 20 the two are one.
    pub fn broader(self) -> Option<Self> {
        Some(match self {
            Self::Remove => Self::Take,
            Self::SwitchOn | Self::Burn => Self::Light,
            Self::SwitchOff => Self::Extinguish,
            Self::Taste => Self::Eat,
            Self::Tell | Self::Request => Self::Ask,
            Self::Shout => Self::Say,
            Self::LookUnder => Self::Search,
            Self::LookUp => Self::Read,
            Self::ClimbDown => Self::Climb,
            Self::Lie => Self::Sit,
            Self::Lift => Self::Pull,
            Self::Empty => Self::Pour,
            Self::Blow => Self::Play,
            Self::Shake => Self::Wave,
            Self::Tear => Self::Break,
            _ => return None,
        })
    }

    /// Whether what follows it is words, and not a thing.
    pub fn is_speech(self) -> bool {
        matches!(self, Self::Say | Self::Shout)
    }

    /// Whether it takes a person, and then a topic.
    pub fn is_conversation(self) -> bool {
        matches!(self, Self::Ask | Self::Tell | Self::Request | Self::Talk)
    }

    /// Whether its first thing must be in the player's hands.
    pub fn needs_holding(self) -> bool {
        matches!(self, Self::Put | Self::Give | Self::Show | Self::Throw | Self::Wear)
    }
}
