//! The playing screen for two.

use retrace_hal::vga::{Canvas, Point, Rect};

use super::art;
use super::rules::{COLUMNS, ROWS};
use crate::blocks::Setup;
use crate::blocks::draw::{CELL, Painter, Stage, View, well_area};
use crate::blocks::rules::{Contest, Match};
use crate::settings::Settings;
use crate::settings::ramps::{ACCENT, ALERT, PANEL, PULSING};
use crate::ui::panel;
use crate::ui::text::{BOLD, HEADING, SMALL};

pub const WELLS: [Rect; 2] = [well_area(6, 5, COLUMNS, ROWS), well_area(204, 5, COLUMNS, ROWS)];
const NEXT: Rect = Rect::new(127, 1, 66, 44);
const FIGURES: Rect = Rect::new(127, 48, 66, 82);

pub struct MatchStage {
    backdrop: Canvas,
    painter: Painter,
}

/// The middle of a player's half of the panel of figures.
fn column(player: usize) -> i32 {
    FIGURES.centre().x + [-15, 15][player]
}

impl MatchStage {
    pub fn new(setup: Setup, settings: &Settings) -> Self {
        let mut backdrop = Canvas::default();
        art::backdrop(&mut backdrop, 56);
        WELLS.into_iter().for_each(|well| Painter::empty_well(&mut backdrop, well));
        panel::titled(&mut backdrop, NEXT, "Next");
        panel::titled(&mut backdrop, FIGURES, "");
        for (row, label) in (0..).zip(["Wins", "Lines", "Level"]) {
            SMALL.centred(
                &mut backdrop,
                Point::new(FIGURES.centre().x, FIGURES.y + 18 + 20 * row),
                label,
            );
        }
        Self { backdrop, painter: Painter::new(setup.look, settings) }
    }

    fn draw_player(&self, canvas: &mut Canvas, pair: &Match, player: usize, view: View<'_>) {
        let (game, well, x) = (&pair.games[player], WELLS[player], column(player));
        for win in 0..pair.wins_needed {
            let lamp = Rect::new(
                x - 4 * i32::from(pair.wins_needed) + 8 * i32::from(win),
                FIGURES.y + 28,
                7,
                6,
            );
            canvas.fill(
                lamp,
                if win < pair.wins[player] { ACCENT.shade(12) } else { PANEL.shade(0) },
            );
        }
        BOLD.accent().centred(canvas, Point::new(x, FIGURES.y + 47), game.lines);
        BOLD.accent().centred(canvas, Point::new(x, FIGURES.y + 67), game.level());
        // The rows on their way stand beside the well, as high as they will lift it.
        let threat = (i32::from(game.incoming) * CELL.y).min(well.height);
        let gauge =
            Rect::new([well.right() + 5, well.x - 10][player], well.bottom() - threat, 5, threat);
        canvas.fill(gauge, ALERT.shade(4));
        canvas.outline(gauge, PULSING);
        if view.hidden {
            return;
        }
        let hollow = Rect::new(x - 14, NEXT.y + 19, 28, 20);
        panel::sunken(canvas, hollow);
        if view.show_next {
            self.painter.small_shape(canvas, hollow.centre(), game.next);
        }
        self.painter.well(canvas, well.origin(), game);
        if game.is_won() {
            let banner = Rect::new(well.x + 4, well.y + 60, well.width - 8, 22);
            panel::raised(canvas, banner);
            HEADING.centred(
                canvas,
                banner.centre().offset(0, -3),
                if pair.winner().is_some() { "Match won!" } else { "Round won" },
            );
        }
    }
}

impl Stage for MatchStage {
    fn backdrop_mut(&mut self) -> &mut Canvas {
        &mut self.backdrop
    }

    fn draw(&self, canvas: &mut Canvas, view: View<'_>) {
        canvas.copy_from(&self.backdrop);
        if let Contest::Match(pair) = view.contest {
            HEADING.centred(
                canvas,
                Point::new(FIGURES.centre().x, FIGURES.y + 5),
                format_args!("Round {}", pair.round),
            );
            (0..2).for_each(|player| self.draw_player(canvas, pair, player, view));
        }
    }

    fn spare(&self) -> Point {
        Point::new(FIGURES.centre().x, 146)
    }
}
