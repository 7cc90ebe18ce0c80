//! Making a command with a mouse or a pad, a word at a time, from lists above the text.

mod board;
mod offers;

use retrace_hal::vga::Canvas;

use super::editor::LONGEST_LINE;
use super::key_bar::Action;
use super::nearest::nearest_ahead;
use crate::ui::{Input, Nav, Report};
use board::Board;
pub use offers::Offers;
use offers::{Pick, Step};

/// What the player's input came to.
pub enum Outcome {
    Nothing,
    /// The command so far has changed.
    Changed,
    Command(String),
    Act(Action),
}

/// A step that the player has come to, and can come back to.
struct Stage {
    step: Step,
    /// The command so far.
    line: String,
    /// The position of the button that a press would choose.
    focus: usize,
    page_turns: Vec<usize>,
}

impl Stage {
    fn new(step: Step, line: String) -> Self {
        Self { step, line, focus: 0, page_turns: Vec::new() }
    }
}

pub struct Lists {
    pub is_open: bool,
    stage: Stage,
    /// The stages before that one, the first of them first.
    trail: Vec<Stage>,
    board: Board,
}

impl Lists {
    pub fn new() -> Self {
        let stage = Stage::new(Step::Start, String::new());
        Self { is_open: false, stage, trail: Vec::new(), board: Board::default() }
    }

    pub fn line(&self) -> &str {
        &self.stage.line
    }

    /// Brings the buttons up to date with the game and the step.
    pub fn refresh(&mut self, offers: &Offers<'_>) {
        let more = offers.session.phrasebook.text("list-more");
        self.board = Board::new(offers.panes(&self.stage.step), &self.stage.page_turns, &more);
        // Every step has a pane of controls, so there is always a button.
        self.stage.focus = self.stage.focus.min(self.board.buttons.len() - 1);
    }

    /// Drops the command so far.
    pub fn start_again(&mut self) {
        while self.go_back() {}
    }

    /// Takes back the last choice, and returns whether there was one.
    pub fn go_back(&mut self) -> bool {
        let Some(earlier) = self.trail.pop() else { return false };
        self.stage = earlier;
        true
    }

    pub fn update(&mut self, input: &Input, offers: &Offers<'_>) -> Outcome {
        let buttons = &self.board.buttons;
        let pointed =
            input.pointer.and_then(|at| buttons.iter().position(|button| button.area.contains(at)));
        let focus = pointed.unwrap_or(self.stage.focus);
        self.stage.focus = focus;
        match input.nav() {
            Some(Nav::Go(direction)) => {
                let middles = buttons.iter().map(|button| button.area.centre()).enumerate();
                let ahead = nearest_ahead(buttons[focus].area.centre(), direction, middles);
                self.stage.focus = ahead.unwrap_or(focus);
                Outcome::Nothing
            }
            Some(Nav::Pick | Nav::Back) => Outcome::Act(Action::Back),
            Some(Nav::Execute) => self.choose(offers),
            None if input.clicked() && pointed.is_some() => self.choose(offers),
            None => Outcome::Nothing,
        }
    }

    fn choose(&mut self, offers: &Offers<'_>) -> Outcome {
        let line = self.stage.line.clone();
        match self.board.buttons[self.stage.focus].pick.clone() {
            Pick::Act(action) => return Outcome::Act(action),
            Pick::Finish(words) => {
                // The puzzles stay, so that the next hint is one press away.
                if self.stage.step != Step::Puzzle {
                    self.start_again();
                }
                return Outcome::Command(format!("{line}{words}").trim().to_owned());
            }
            Pick::Then(words, step) if words.is_empty() => self.go_on(Stage::new(step, line)),
            Pick::Then(words, step) => self.go_on(Stage::new(step, format!("{line}{words} "))),
            Pick::Letter(_) if line.chars().count() >= LONGEST_LINE => {}
            Pick::Letter(letter) => {
                let stage = Stage::new(Step::Letter, format!("{line}{letter}"));
                self.go_on(Stage { focus: self.stage.focus, ..stage });
            }
            Pick::TurnPage(pane) => self.turn_page(pane, offers),
        }
        self.refresh(offers);
        Outcome::Changed
    }

    fn go_on(&mut self, next: Stage) {
        self.trail.push(std::mem::replace(&mut self.stage, next));
    }

    /// The focus stays on the button that turns the page, however long the new page is.
    fn turn_page(&mut self, pane: usize, offers: &Offers<'_>) {
        let turner = self.board.buttons[self.stage.focus].area;
        self.stage.page_turns.push(pane);
        self.refresh(offers);
        let buttons = &self.board.buttons;
        self.stage.focus = buttons.iter().position(|button| button.area == turner).unwrap_or(0);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.board.draw(canvas, self.stage.focus);
    }

    /// Adds the buttons, and which has the focus.
    pub fn report(&self, report: Report) -> Report {
        report.with("buttons", self.board.describe_buttons()).with("focus", self.stage.focus)
    }
}
