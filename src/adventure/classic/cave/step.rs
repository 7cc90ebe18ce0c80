//! The cave's rules as a machine of steps. Each rule does its part and returns the [`Step`] that
//! follows, until one waits for the player at a [`Prompt`].

use crate::adventure::database::{Message, Motion, Room};

/// What the game does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Looks up the current word of the command, and acts on it.
    Word,
    /// Finds where a motion leads.
    Move(Motion),
    /// Puts the player in a room unless something bars the way, and moves the dwarves.
    Arrive(Room),
    /// Describes the player's room and what lies in it.
    Describe,
    /// Forgets the pending verb and object, and listens.
    Finish,
    /// Offers any hint that is due, and waits for a command. A pending verb or object is kept, so
    /// that the next word can complete it.
    Listen,
    /// The player dies, and may be offered another life.
    Die,
    /// Gives the final score.
    End,
    /// Stops until the next line.
    Await(Prompt),
}

/// What the next line will be taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Command,
    Question(Question),
    /// Will the player fight the dragon bare-handed? Anything but a yes is taken as a command.
    DragonChallenge,
    /// A question that only one edition asks, and that it handles itself.
    EditionsQuestion,
    Suspended,
    Over,
}

/// A question that needs a yes or a no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Instructions,
    /// Is the player stuck on the puzzle of the hint with this number?
    NeedHint(u8),
    /// Is that hint worth its price?
    WantHint(u8),
    Quit,
    QuitAfterScore,
    AnotherLife,
    /// Is the writing on the oyster worth its price?
    OysterClue,
    Suspend,
}

/// The messages of a question.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wording {
    pub question: Message,
    pub after_yes: Message,
}

/// What a line comes to as the answer to a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    /// Neither: the player is told so, and asked again.
    Unclear,
    /// Neither: the game waits for another line, and says nothing.
    Ignored,
}
