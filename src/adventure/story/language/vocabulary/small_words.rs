//! The words that are not verbs, motions, prepositions or nouns. Each kind is a `word` list of
//! the phrasebook.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Small {
    /// Dropped from every command.
    Article,
    /// Dropped too, unless the game has a use for it: QUICKLY, PLEASE.
    Idle,
    /// May open a command, and adds nothing: TRY TO.
    Preamble,
    /// Is written with a full stop: MRS.
    Abbreviation,
    /// May join the words of a noun, as in BUCKET OF BRINE.
    Of,
    /// Makes ASK a request.
    For,
    And,
    Then,
    All,
    Except,
    It,
    Them,
    Him,
    Her,
    Me,
    /// The person who is being asked.
    Oneself,
    /// May come before a motion.
    Go,
    /// The room itself.
    Here,
    Floor,
    Overhead,
    /// What any room may be supposed to have.
    Surroundings,
    /// What CLIMB takes the player up or down.
    Stairs,
    /// Opens a question to a person.
    Question,
    First,
    Second,
    Yes,
    No,
    Oops,
}

impl Small {
    /// The name of its list.
    pub fn name(self) -> &'static str {
        match self {
            Self::Article => "the",
            Self::Idle => "please",
            Self::Preamble => "try-to",
            Self::Abbreviation => "mrs",
            Self::Of => "of",
            Self::For => "for",
            Self::And => "and",
            Self::Then => "then",
            Self::All => "all",
            Self::Except => "except",
            Self::It => "it",
            Self::Them => "them",
            Self::Him => "him",
            Self::Her => "her",
            Self::Me => "me",
            Self::Oneself => "himself",
            Self::Go => "go",
            Self::Here => "here",
            Self::Floor => "floor",
            Self::Overhead => "sky",
            Self::Surroundings => "wall",
            Self::Stairs => "stairs",
            Self::Question => "what",
            Self::First => "first",
            Self::Second => "second",
            Self::Yes => "yes",
            Self::No => "no",
            Self::Oops => "oops",
        }
    }
}
