//! The menus of a linked match: in its lobby, in a pause, while it waits, and at its results.

use retrace_hal::vga::{Canvas, Rect};

use crate::blocks::session::{Pause, PauseRow};
use crate::link::protocol::State;
use crate::tetris::config::Config;
use crate::tetris::match_stage::WELLS;
use crate::tetris::seats::Seats;
use crate::ui::Context;
use crate::ui::menu::{Act, Menu};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// For the match, or for a rematch.
    Ready,
    Pause,
    /// Pauses, with the arrow on the row that leaves.
    OfferToLeave,
    Resume,
    KeepWaiting,
    Leave,
    ToggleNext,
    Keys,
    SoundCard,
}

/// Where the two rows of each question lie. Those of the results are in the player's own well.
pub const LOBBY_QUESTION: Rect = Rect::new(128, 151, 64, 2 * ROW_HEIGHT);
pub const WAITING_QUESTION: Rect = Rect { y: 122, ..LOBBY_QUESTION };
pub const RESULTS_QUESTIONS: [Rect; 2] = [results_question(WELLS[0]), results_question(WELLS[1])];
const ROW_HEIGHT: i32 = 12;
const LEAVE_LABEL: &str = "Leave";
const LEAVE_ROW: usize = 1;

const PAUSE_ROWS: [PauseRow<Command>; 6] = [
    PauseRow::Command("Resume", Command::Resume),
    PauseRow::Command(LEAVE_LABEL, Command::Leave),
    PauseRow::Volume,
    PauseRow::Music,
    PauseRow::Command("Keys and pad", Command::Keys),
    PauseRow::Command("Sound card", Command::SoundCard),
];

const fn results_question(well: Rect) -> Rect {
    Rect { y: 140, height: 2 * ROW_HEIGHT, ..well.inset(12) }
}

pub enum Prompt {
    Pause(Pause<Command>),
    /// Whether to stay or to leave. The label and the command are those for staying.
    Question(Menu, &'static str, Command),
    /// There is nobody left to stay for.
    Farewell(Menu),
}

impl Prompt {
    pub fn for_state(state: State, player: usize) -> Option<Self> {
        let question = |first_row: Rect, label, command| {
            Self::Question(Menu::new(Rect { height: ROW_HEIGHT, ..first_row }), label, command)
        };
        match state {
            State::Lobby => Some(question(LOBBY_QUESTION, "Ready", Command::Ready)),
            State::Waiting { .. } => Some(question(WAITING_QUESTION, "Wait", Command::KeepWaiting)),
            State::Over => Some(question(RESULTS_QUESTIONS[player], "Rematch", Command::Ready)),
            State::Paused { .. } => Some(Self::Pause(Pause::in_a_match(&PAUSE_ROWS))),
            State::Greeting | State::Countdown { .. } | State::Playing | State::Stopped(_) => None,
        }
    }

    /// The results' menu once the other side has gone.
    pub fn farewell(player: usize) -> Self {
        let rows = RESULTS_QUESTIONS[player];
        Self::Farewell(Menu::new(Rect { y: rows.y + ROW_HEIGHT / 2, height: ROW_HEIGHT, ..rows }))
    }

    pub fn point_at_leaving(&mut self) {
        match self {
            Self::Pause(pause) => pause.point_at(LEAVE_LABEL),
            Self::Question(menu, ..) => menu.row = LEAVE_ROW,
            Self::Farewell(_) => {}
        }
    }

    /// The label of the row under the arrow.
    pub fn option(&self) -> &'static str {
        match self {
            Self::Pause(pause) => pause.option(),
            Self::Question(menu, ..) if menu.row == LEAVE_ROW => LEAVE_LABEL,
            Self::Question(_, label, _) => label,
            Self::Farewell(_) => LEAVE_LABEL,
        }
    }

    /// Moves the arrow, and returns the command that was chosen, if one was.
    pub fn update(&mut self, config: &Config, context: &mut Context) -> Option<Command> {
        let letter = context.input.letter();
        match self {
            Self::Pause(_) if Seats::Alone.asks_to_resume(config, &context.input) => {
                Some(Command::Resume)
            }
            Self::Pause(_) if letter == Some('q') => Some(Command::Leave),
            Self::Pause(pause) => pause.update(context),
            Self::Question(_, _, Command::Ready) if letter == Some('r') => Some(Command::Ready),
            Self::Question(menu, _, stay) => match menu.update(LEAVE_ROW + 1, context)? {
                Act::Execute if menu.row == LEAVE_ROW => Some(Command::Leave),
                Act::Execute => Some(*stay),
                // Esc is also the habit for a pause, so at first it only offers to give up.
                Act::Back if *stay == Command::KeepWaiting && menu.row != LEAVE_ROW => {
                    Some(Command::OfferToLeave)
                }
                Act::Back => Some(Command::Leave),
                Act::Step(_) => None,
            },
            Self::Farewell(menu) => match menu.update(1, context)? {
                Act::Execute | Act::Back => Some(Command::Leave),
                Act::Step(_) => None,
            },
        }
    }

    /// A question's panel must be there already.
    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match self {
            Self::Pause(pause) => pause.draw(canvas, context),
            Self::Question(menu, label, _) => {
                menu.draw_row(canvas, 0, label, "");
                menu.draw_row(canvas, LEAVE_ROW, LEAVE_LABEL, "");
            }
            Self::Farewell(menu) => menu.draw_row(canvas, 0, LEAVE_LABEL, ""),
        }
    }
}
