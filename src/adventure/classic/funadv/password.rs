//! The four questions by which a wizard proves himself. They open the game, and SAY QUESTION asks
//! them again.
//!
//! A wizard is a player of FunAdv to whom many of its rules do not apply. The answers are the
//! original program's. The name beside each text, such as "wiz-ask", is what a trace calls it.

use super::FunAdv;
use crate::adventure::classic::cave::{Cave, Prompt, Question, Step};
use crate::adventure::database::Room;
use crate::adventure::engine::BuiltIn;

const PASSWORD: &str = "ORCS ARE SCUM";

/// In the order of asking.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WizardQuestion {
    Claim,
    Password,
    /// The game pretends that the password was wrong.
    Bluff,
    Oath,
}

impl WizardQuestion {
    fn text(self) -> BuiltIn {
        match self {
            Self::Claim => BuiltIn::new("wiz-ask", "Before we begin: do you claim to be a wizard?"),
            Self::Password => BuiltIn::new("wiz-prove", "Then give the password."),
            Self::Bluff => BuiltIn::new("wiz-ask2", "I was expecting another. Do you know which?"),
            Self::Oath => BuiltIn::new("wiz-ask3", "Repeat after me: Wazu."),
        }
    }

    fn is_passed_by(self, answer: &str) -> bool {
        match self {
            Self::Claim => matches!(answer, "Y" | "YES" | "MAYBE" | "SAVE"),
            Self::Password => answer == PASSWORD || Decoy::spelt(answer).is_some(),
            Self::Bluff => matches!(answer, "N" | "NO"),
            Self::Oath => answer == "WAZU",
        }
    }

    fn next(self) -> Option<Self> {
        match self {
            Self::Claim => Some(Self::Password),
            Self::Password => Some(Self::Bluff),
            Self::Bluff => Some(Self::Oath),
            Self::Oath => None,
        }
    }
}

/// The password of another Adventure. It gets through all the questions, and is then laughed at.
#[derive(Clone, Copy)]
pub enum Decoy {
    Dwarf,
    Dwarves,
}

impl Decoy {
    fn spelt(answer: &str) -> Option<Self> {
        match answer {
            "DWARF" => Some(Self::Dwarf),
            "DWARVES" => Some(Self::Dwarves),
            _ => None,
        }
    }

    fn joke(self) -> BuiltIn {
        match self {
            Self::Dwarf => {
                BuiltIn::new("wiz-joke1", "Nearly! That password belongs to another cave.")
            }
            Self::Dwarves => {
                BuiltIn::new("wiz-joke2", "Nearly! Making it plural does not make it ours.")
            }
        }
    }
}

/// Starts from the first question. Even a wizard has to prove himself anew.
pub fn begin(cave: &mut Cave<FunAdv>) -> Step {
    cave.edition.is_wizard = false;
    cave.edition.wizard_question = WizardQuestion::Claim;
    ask(cave)
}

pub fn ask(cave: &mut Cave<FunAdv>) -> Step {
    cave.out.built_in(cave.edition.wizard_question.text());
    Step::Await(Prompt::EditionsQuestion)
}

/// Takes the answer to the current question: a whole line, in upper case.
pub fn hear(cave: &mut Cave<FunAdv>, answer: &str) -> Step {
    let question = cave.edition.wizard_question;
    if !question.is_passed_by(answer) {
        let verdict = match question {
            WizardQuestion::Claim => BuiltIn::new("wiz-no", "An ordinary adventurer, then."),
            _ => BuiltIn::new("wiz-fail", "No wizard would have said that."),
        };
        return conclude(cave, verdict);
    }
    if let Some(decoy) = Decoy::spelt(answer) {
        cave.edition.decoy = Some(decoy);
    }
    if let Some(next) = question.next() {
        cave.edition.wizard_question = next;
        return ask(cave);
    }
    // As in the original, a decoy given on any earlier attempt spoils this one too.
    if let Some(decoy) = cave.edition.decoy {
        return conclude(cave, decoy.joke());
    }
    cave.edition.is_wizard = true;
    conclude(cave, BuiltIn::new("wiz-yes", "Welcome, wizard. The cave is at your service."))
}

/// Gives the verdict, and starts or goes on with the game.
fn conclude(cave: &mut Cave<FunAdv>, verdict: BuiltIn) -> Step {
    cave.out.built_in(verdict);
    let is_under_way = cave.turns != 0;
    if is_under_way {
        Step::Finish
    } else if cave.edition.is_wizard {
        Step::Arrive(Room::FIRST)
    } else {
        cave.ask(Question::Instructions)
    }
}
