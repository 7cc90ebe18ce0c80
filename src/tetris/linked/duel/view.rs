//! Draws a linked match: the match's own stage, and over it all that says whose well is whose and
//! what is being waited for.

use retrace_hal::clock::Frames;
use retrace_hal::vga::{Canvas, Point, Rect, WIDTH};

use super::Duel;
use super::menus::{RESULTS_QUESTIONS, WAITING_QUESTION};
use crate::blocks::draw::{BigText, Stage, View};
use crate::blocks::rules::{Contest, opponent_of};
use crate::blocks::session::draw_beat;
use crate::blocks::{PAD_KEYS_IN_PAUSE, PadAction};
use crate::link::protocol::{Link, State};
use crate::settings::ramps::{ACCENT, GOOD};
use crate::tetris::match_stage::WELLS;
use crate::tetris::seats::{self, Seats};
use crate::ui::panel::{self, KEY_BAR};
use crate::ui::text::{BOLD, Pen, SMALL};
use crate::ui::{Context, Input};

/// The gold frame of the player's own well lies over its usual one.
const FRAME_INSET: i32 = -2;
/// The players' names stand on the key bar, each beneath a well.
const NAME_WIDTH: i32 = 104;
const NAME_Y: i32 = KEY_BAR.y + 2;

const WAITING: Rect = Rect::new(72, 44, 176, 110);
const REASON_Y: i32 = WAITING.y + 22;
const SECONDS_Y: i32 = WAITING.y + 38;
const UNIT_Y: i32 = WAITING.y + 58;

/// The cards at the results reach this far above their question, and this far round it.
const VERDICT_RISE: i32 = 24;
const CARD_MARGIN: i32 = 6;
const NOTE_CARD_HEIGHT: i32 = 34;

const QUESTION_KEYS: panel::Keys<'_> = &[("↑ ↓", "Move"), ("Enter", "Choose"), ("Esc", "Leave")];
const PAD_QUESTION_KEYS: panel::Keys<'_> = &[("↑ ↓", "Move"), ("B0", "Choose"), ("Back", "Leave")];
const PAUSE_KEYS: panel::Keys<'_> = &[("↑ ↓", "Move"), ("Enter", "Choose"), ("Esc", "Resume")];

impl Duel {
    pub fn draw(&self, canvas: &mut Canvas, link: &Link, context: &Context) {
        let Some(contest) = link.contest() else { return };
        if self.has_begun {
            self.draw_match(canvas, contest, link, context);
        } else {
            self.draw_lobby(canvas, link);
        }
        if let State::Waiting { frames_left } = self.state {
            self.draw_waiting(canvas, frames_left);
        }
        if let Some(prompt) = &self.prompt {
            prompt.draw(canvas, context);
        }
        let input = &context.input;
        match self.state {
            State::Paused { .. } => {
                panel::key_bar_for(canvas, input, PAUSE_KEYS, PAD_KEYS_IN_PAUSE)
            }
            _ if self.prompt.is_some() => {
                panel::key_bar_for(canvas, input, QUESTION_KEYS, PAD_QUESTION_KEYS);
            }
            _ => self.draw_bar_in_play(canvas, input),
        }
    }

    fn draw_match(&self, canvas: &mut Canvas, contest: &Contest, link: &Link, context: &Context) {
        if self.state == State::Over {
            self.stage.draw_results(canvas, contest);
        } else {
            let hidden = self.prompt.is_some();
            self.stage.draw(canvas, View { contest, hidden, show_next: self.show_next });
        }
        let own_frame = WELLS[self.terms.player].inset(FRAME_INSET);
        panel::bevel(canvas, own_frame, ACCENT.shade(13), ACCENT.shade(9));
        panel::bevel(canvas, own_frame.inset(1), ACCENT.shade(8), ACCENT.shade(11));
        match self.state {
            State::Countdown { beat, .. } => {
                self.draw_cards(canvas, "Your opponent", &context.input);
                for well in WELLS {
                    draw_beat(canvas, well, beat);
                }
            }
            State::Paused { by_other } => {
                let note = if by_other { "Has paused" } else { "Is waiting" };
                self.draw_cards(canvas, note, &context.input);
            }
            State::Playing | State::Over => {
                self.applause.draw(canvas, self.stage.places(), context.settings.calm);
            }
            _ => {}
        }
        if self.state == State::Over {
            self.draw_verdicts(canvas, contest, link);
        }
    }

    /// The player's keys in their own well, and the other's name and `note` in theirs.
    fn draw_cards(&self, canvas: &mut Canvas, note: &str, input: &Input) {
        let player = self.terms.player;
        if self.computer.is_none() {
            Seats::Alone.draw_card(canvas, player, &self.config, input);
        }
        self.draw_others_card(canvas, seats::CARDS[opponent_of(player)], SMALL.accent(), note);
    }

    fn draw_others_card(&self, canvas: &mut Canvas, place: Rect, pen: Pen, note: &str) {
        let card = Rect { height: NOTE_CARD_HEIGHT, ..place };
        let name = self.name(opponent_of(self.terms.player));
        let title = BOLD.fitted(name, card.inset(CARD_MARGIN).width).to_string();
        let inside = panel::titled(canvas, card, &title);
        pen.centred(canvas, Point::new(card.centre().x, inside.y), note);
    }

    fn draw_verdicts(&self, canvas: &mut Canvas, contest: &Contest, link: &Link) {
        let player = self.terms.player;
        let has_won = contest.games()[player].is_won();
        let title = if has_won { "You have won" } else { "You have lost" };
        panel::titled(canvas, verdict_card(player), title);
        let (pen, note) = if self.is_deserted {
            (SMALL.dim(), "Has left")
        } else if link.is_other_ready() {
            (SMALL.ink(GOOD.shade(6)), "Wants a rematch")
        } else if link.is_ready() {
            (SMALL.accent(), "Has your offer")
        } else {
            (SMALL, "Is still here")
        };
        self.draw_others_card(canvas, verdict_card(opponent_of(player)), pen, note);
    }

    fn draw_waiting(&self, canvas: &mut Canvas, frames_left: Frames) {
        let at = |y: i32| Point::new(WIDTH / 2, y);
        panel::titled(canvas, WAITING, "Waiting");
        SMALL.bright().centred(canvas, at(REASON_Y), self.reason_for_waiting());
        BigText::GOLD.centred(canvas, at(SECONDS_Y), whole_seconds(frames_left));
        SMALL.centred(canvas, at(UNIT_Y), "seconds left for it to come back");
        panel::sunken(canvas, WAITING_QUESTION);
    }

    /// Names the key that pauses, and the player of each well beneath it.
    fn draw_bar_in_play(&self, canvas: &mut Canvas, input: &Input) {
        let button = input.pad_make.name(self.config.buttons.number(PadAction::Pause));
        panel::key_bar(canvas, &[(if input.prefers_pad { button } else { "Esc" }, "Pause")]);
        for (player, well) in WELLS.into_iter().enumerate() {
            let at = Point::new(well.centre().x, NAME_Y);
            if player == self.terms.player {
                BOLD.accent().centred(canvas, at, "↑ You ↑");
            } else {
                SMALL.centred(canvas, at, SMALL.fitted(self.name(player), NAME_WIDTH));
            }
        }
    }
}

fn verdict_card(player: usize) -> Rect {
    let around = RESULTS_QUESTIONS[player].inset(-CARD_MARGIN);
    let rise = VERDICT_RISE - CARD_MARGIN;
    Rect { y: around.y - rise, height: around.height + rise, ..around }
}

/// Rounded to the nearest, so that a wait starts at 30.
pub(super) fn whole_seconds(frames: Frames) -> u64 {
    frames.duration().as_secs_f64().round() as u64
}
