//! Draws the lobby: a card for each player, on the side of their well, and the terms between them.

use retrace_hal::vga::{Canvas, Point, Rect, WIDTH};

use super::Duel;
use super::menus::LOBBY_QUESTION;
use crate::blocks::draw::BigText;
use crate::link::protocol::{Link, State};
use crate::settings::Choice;
use crate::settings::ramps::GOOD;
use crate::tetris::art as tetris_art;
use crate::tetris::linked::art;
use crate::ui::panel;
use crate::ui::text::{BOLD, SMALL};

const CARDS: [Rect; 2] = [Rect::new(8, 32, 108, 112), Rect::new(204, 32, 108, 112)];
// From the top of a card.
const COMPUTER_TOP: i32 = 23;
const NAME_TOP: i32 = 67;
const HANDICAP_TOP: i32 = 79;
const READINESS_TOP: i32 = 94;
const READINESS_HEIGHT: i32 = 11;

const TERMS: Rect = Rect::new(120, 32, 80, 151);
const VERSUS_Y: i32 = TERMS.y + 26;
const FIRST_TERM_Y: i32 = TERMS.y + 50;
const TERM_PITCH: i32 = 22;

/// The towers stand beneath the cards.
const SKYLINE_HEIGHT: i32 = 40;

pub(super) fn backdrop() -> Canvas {
    let mut canvas = Canvas::default();
    tetris_art::backdrop(&mut canvas, SKYLINE_HEIGHT);
    tetris_art::small_logo(&mut canvas);
    canvas
}

impl Duel {
    pub(super) fn draw_lobby(&self, canvas: &mut Canvas, link: &Link) {
        canvas.copy_from(&self.lobby_backdrop);
        // The panel that says so takes the cards' place while the other side is away.
        if self.state != State::Lobby {
            return;
        }
        for (player, card) in CARDS.into_iter().enumerate() {
            let is_own = player == self.terms.player;
            let is_ready = if is_own { link.is_ready() } else { link.is_other_ready() };
            self.draw_player(canvas, card, player, is_ready);
        }
        self.draw_terms(canvas);
    }

    fn draw_player(&self, canvas: &mut Canvas, card: Rect, player: usize, is_ready: bool) {
        let title = if player == self.terms.player { "You" } else { "Opponent" };
        let inside = panel::titled(canvas, card, title);
        let at = |top: i32| Point::new(card.centre().x, card.y + top);
        art::computer(canvas, at(COMPUTER_TOP).offset(-art::COMPUTER.width / 2, 0), true);
        BOLD.bright().centred(canvas, at(NAME_TOP), BOLD.fitted(self.name(player), inside.width));
        match self.terms.setup.heights[player] {
            0 => SMALL.centred(canvas, at(HANDICAP_TOP), "No handicap"),
            height => SMALL.centred(canvas, at(HANDICAP_TOP), format_args!("Handicap {height}")),
        }
        panel::sunken(
            canvas,
            Rect { y: card.y + READINESS_TOP, height: READINESS_HEIGHT, ..inside },
        );
        let in_hollow = at(READINESS_TOP).offset(0, 2);
        if is_ready {
            BOLD.ink(GOOD.shade(6)).centred(canvas, in_hollow, "Ready");
        } else {
            SMALL.dim().centred(canvas, in_hollow, "Not ready yet");
        }
    }

    fn draw_terms(&self, canvas: &mut Canvas) {
        let setup = self.terms.setup;
        panel::titled(canvas, TERMS, "Match");
        BigText::GOLD.centred(canvas, Point::new(WIDTH / 2, VERSUS_Y), "VS");
        let terms = [
            ("Rules", setup.rule_set.label().to_owned()),
            ("Starting level", setup.level.to_string()),
            ("Rounds", format!("Best of {}", setup.most_rounds())),
        ];
        let mut at = Point::new(WIDTH / 2, FIRST_TERM_Y);
        for (label, value) in terms {
            SMALL.dim().centred(canvas, at, label);
            BOLD.accent().centred(canvas, at.offset(0, SMALL.line_height()), value);
            at.y += TERM_PITCH;
        }
        panel::sunken(canvas, LOBBY_QUESTION);
    }
}
