//! What play draws over its stage: the cards of keys and of the record, and the key bar.

use retrace_hal::keyboard::Layout;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::Play;
use crate::blocks::rules::{Contest, Match};
use crate::blocks::session::draw_results_bar;
use crate::blocks::{PAD_KEYS_IN_PAUSE, Strength, draw_pad_bar_in_play};
use crate::settings::Choice;
use crate::tetris::match_stage::WELLS;
use crate::tetris::seats::Seats;
use crate::tetris::stage::card_area;
use crate::ui::text::{BOLD, SMALL};
use crate::ui::{Input, panel};

/// A match's cards are gone by this frame, which is before the first piece starts to fall.
const CARD_FRAMES: u64 = 70;
/// Says in the player's well what a match against the computer has come to.
const VERDICT: Rect = Rect { y: 96, height: 42, ..WELLS[0].inset(6) };
const VERDICT_TOPS: [i32; 3] = [VERDICT.y + 6, VERDICT.y + 16, VERDICT.y + 28];

const PAD_KEYS_WITH_JOYSTICK_OFF: panel::Keys<'_> =
    &[("", "The control type is Keyboard."), ("Back", "Pause")];
const QUESTION_KEYS: panel::Keys<'_> = &[("Y", "Quit the match"), ("N or Esc", "Play on")];

impl Play {
    pub(super) fn draw_cards(&self, canvas: &mut Canvas, input: &Input) {
        match &self.session.live.contest {
            Contest::Match(the_match) => self.draw_match_cards(canvas, the_match, input),
            Contest::Solo(game) if game.is_over() => {}
            Contest::Solo(game) => {
                let area = card_area(game.rules.rule_set);
                if self.session.are_keys_learnt() && !self.session.is_paused() {
                    self.session.draw_record(canvas, area);
                } else {
                    self.seats.list_keys(canvas, area, 0, &self.config, input);
                }
            }
        }
    }

    /// Each player sees their keys before the first piece falls, and in a pause.
    fn draw_match_cards(&self, canvas: &mut Canvas, the_match: &Match, input: &Input) {
        if let (Some(winner), &Seats::Against(_, strength)) = (the_match.winner(), &self.seats) {
            return draw_verdict(canvas, winner == 0, strength);
        }
        let is_starting = self.session.live.recording.length.0 < CARD_FRAMES;
        for (player, has_pressed) in self.has_pressed.into_iter().enumerate() {
            if (is_starting && !has_pressed) || self.session.is_paused() {
                self.seats.draw_card(canvas, player, &self.config, input);
            }
        }
    }

    pub(super) fn draw_key_bar(&self, canvas: &mut Canvas, input: &Input) {
        let again = if self.is_match() { "Rematch" } else { "Retry" };
        if self.session.is_over() {
            let go_on = if self.session.placing.is_some() { "High scores" } else { "Go on" };
            draw_results_bar(canvas, input, again, go_on);
        } else if self.is_asking() {
            panel::key_bar_for(canvas, input, QUESTION_KEYS, PAD_KEYS_IN_PAUSE);
        } else if !input.prefers_pad {
            self.draw_keyboard_bar(canvas, again, &input.layout);
        } else if self.session.is_paused() {
            panel::key_bar_for(canvas, input, &[], PAD_KEYS_IN_PAUSE);
        } else if self.seats.use_sticks(&self.config) {
            draw_pad_bar_in_play(canvas, self.config.buttons, input.pad_make);
        } else {
            panel::key_bar_for(canvas, input, &[], PAD_KEYS_WITH_JOYSTICK_OFF);
        }
    }

    /// Names only what works: the letters may have been given other jobs.
    fn draw_keyboard_bar(&self, canvas: &mut Canvas, again: &str, layout: &Layout) {
        let works = |cap| layout.key_with_cap(cap).is_some_and(|key| self.can_be_command(key));
        let is_paused = self.session.is_paused();
        let offers = [
            (true, ("Esc", if is_paused { "Resume" } else { "Pause" })),
            (works('r') && (is_paused || self.retries_in_play()), ("R", again)),
            (works('q'), ("Q", "Quit game")),
            (works('n'), ("N", "Next box")),
        ];
        // An array, since play allocates nothing.
        let mut keys = offers.map(|(_, key)| key);
        let mut count = 0;
        for (is_offered, key) in offers {
            if is_offered {
                keys[count] = key;
                count += 1;
            }
        }
        panel::key_bar(canvas, &keys[..count]);
    }
}

fn draw_verdict(canvas: &mut Canvas, has_won: bool, opponent: Strength) {
    let [first, second, third] = VERDICT_TOPS.map(|y| Point::new(VERDICT.centre().x, y));
    panel::raised(canvas, VERDICT);
    SMALL.centred(canvas, first, if has_won { "You have beaten" } else { "You were beaten by" });
    BOLD.accent().centred(canvas, second, opponent.label());
    match Strength::from_number(opponent.number() + 1) {
        _ if !has_won => SMALL.dim().centred(canvas, third, "Have another go!"),
        Some(next) => SMALL.dim().centred(canvas, third, format_args!("Next: {}", next.label())),
        None => SMALL.dim().centred(canvas, third, "None is stronger."),
    }
}
