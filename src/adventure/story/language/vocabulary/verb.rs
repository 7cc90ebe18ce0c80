//! The verbs that every game has, and the words for them.

/// What a command asks for, whichever of the verb's words the player used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verb {
    Take,
    Drop,
    Examine,
    Look,
    Inventory,
    Score,
    Wait,
    Help,
    Quit,
    Exits,
    Back,
    Read,
    Search,
    Put,
    Give,
    Show,
    Use,
    Open,
    Close,
    Unlock,
    Lock,
    Push,
    Pull,
    Turn,
    Light,
    Extinguish,
    Climb,
    Enter,
    Eat,
    Drink,
    Wear,
    Doff,
    Throw,
    Break,
    Attack,
    Cut,
    Tie,
    Untie,
    Fill,
    Pour,
    Dig,
    Rub,
    Ring,
    Play,
    Wave,
    Knock,
    Touch,
    Smell,
    Listen,
    Talk,
    Ask,
    Say,
    Jump,
    Swim,
    Sit,
    Sleep,
    Sing,
    /// One of the game's own, with a number that tells it from the others.
    Declared(usize),
}

impl Verb {
    /// Whether the verb makes sense with no thing after it, though no rule gives it a meaning.
    pub fn can_stand_alone(self) -> bool {
        matches!(
            self,
            Self::Wait
                | Self::Help
                | Self::Dig
                | Self::Wave
                | Self::Knock
                | Self::Smell
                | Self::Listen
                | Self::Talk
                | Self::Jump
                | Self::Swim
                | Self::Sit
                | Self::Sleep
                | Self::Sing
        )
    }
}

/// Each built-in verb with its phrases. The first is its name in a rule's heading.
pub const BUILT_IN: &[(Verb, &[&str])] = &[
    (
        Verb::Take,
        &[
            "take", "get", "pick up", "pick", "grab", "carry", "collect", "fetch", "catch",
            "steal", "remove", "take out",
        ],
    ),
    (Verb::Drop, &["drop", "put down", "discard", "set down", "let go"]),
    (
        Verb::Examine,
        &[
            "examine",
            "x",
            "look at",
            "l at",
            "inspect",
            "study",
            "check",
            "describe",
            "watch",
            "look through",
            "look out",
            "look out of",
        ],
    ),
    (Verb::Look, &["look", "l", "look around", "look round"]),
    (Verb::Inventory, &["inventory", "i", "inv"]),
    (Verb::Score, &["score", "points"]),
    (Verb::Wait, &["wait", "z"]),
    (Verb::Help, &["help", "instructions", "info", "?"]),
    (Verb::Quit, &["quit", "q"]),
    (Verb::Exits, &["exits", "ways"]),
    (Verb::Back, &["back", "go back", "return", "retreat"]),
    (Verb::Read, &["read", "consult"]),
    (
        Verb::Search,
        &[
            "search",
            "look in",
            "look inside",
            "look into",
            "look under",
            "look beneath",
            "look behind",
            "rummage",
        ],
    ),
    (Verb::Put, &["put", "place", "insert", "hang", "fit", "lay"]),
    (Verb::Give, &["give", "offer", "hand", "pay"]),
    (Verb::Show, &["show", "present"]),
    (Verb::Use, &["use", "apply", "operate"]),
    (Verb::Open, &["open"]),
    (Verb::Close, &["close", "shut"]),
    (Verb::Unlock, &["unlock"]),
    (Verb::Lock, &["lock"]),
    (Verb::Push, &["push", "press", "move", "shove", "slide", "shift"]),
    (Verb::Pull, &["pull", "tug", "haul", "drag", "lift", "raise"]),
    (Verb::Turn, &["turn", "twist", "rotate", "spin"]),
    (Verb::Light, &["light", "turn on", "switch on", "ignite", "burn"]),
    (
        Verb::Extinguish,
        &["extinguish", "turn off", "switch off", "put out", "blow out", "douse", "snuff"],
    ),
    (Verb::Climb, &["climb", "scale", "climb up", "climb down", "climb on", "ascend", "descend"]),
    (
        Verb::Enter,
        &[
            "enter",
            "get in",
            "get into",
            "get on",
            "go in",
            "go into",
            "go through",
            "climb in",
            "climb into",
        ],
    ),
    (Verb::Eat, &["eat", "taste", "bite", "lick"]),
    (Verb::Drink, &["drink", "sip"]),
    (Verb::Wear, &["wear", "put on", "don"]),
    (Verb::Doff, &["doff", "take off"]),
    (Verb::Throw, &["throw", "toss", "hurl"]),
    (Verb::Break, &["break", "smash"]),
    (Verb::Attack, &["attack", "hit", "kill", "kick", "fight", "punch"]),
    (Verb::Cut, &["cut", "slice", "chop"]),
    (Verb::Tie, &["tie", "attach", "fasten"]),
    (Verb::Untie, &["untie", "unfasten", "detach", "free"]),
    (Verb::Fill, &["fill"]),
    (Verb::Pour, &["pour", "empty", "tip"]),
    (Verb::Dig, &["dig"]),
    (Verb::Rub, &["rub", "polish", "clean", "wipe"]),
    (Verb::Ring, &["ring"]),
    (Verb::Play, &["play", "blow"]),
    (Verb::Wave, &["wave", "shake", "swing"]),
    (Verb::Knock, &["knock", "tap"]),
    (Verb::Touch, &["touch", "feel", "stroke", "pat", "pet"]),
    (Verb::Smell, &["smell", "sniff"]),
    (Verb::Listen, &["listen", "hear"]),
    (Verb::Talk, &["talk", "speak", "greet", "hello", "chat"]),
    (Verb::Ask, &["ask", "tell", "question"]),
    (Verb::Say, &["say", "shout", "call", "answer"]),
    (Verb::Jump, &["jump", "leap"]),
    (Verb::Swim, &["swim", "dive", "wade"]),
    (Verb::Sit, &["sit", "sit down", "rest"]),
    (Verb::Sleep, &["sleep", "nap"]),
    (Verb::Sing, &["sing", "hum", "whistle"]),
];
