//! Tetris's playing screen for two: a well on each side, and between them two panels that the
//! players share, with the next pieces and the figures. Player 0 is on the left.

use retrace_hal::vga::{Canvas, Colour, Point, Rect};

use super::art;
use super::rules::{COLUMNS, ROWS};
use crate::blocks::Setup;
use crate::blocks::draw::{CELL, Painter, Stage, View, well_area};
use crate::blocks::rules::{Contest, Game, Match};
use crate::settings::Settings;
use crate::settings::ramps::{ACCENT, ALERT, PANEL, PULSING};
use crate::ui::panel;
use crate::ui::text::{BOLD, HEADING, SMALL};

const SKYLINE_HEIGHT: i32 = 56;
pub const WELLS: [Rect; 2] =
    [well_area(Point::new(6, 5), COLUMNS, ROWS), well_area(Point::new(204, 5), COLUMNS, ROWS)];

const NEXT: Rect = Rect::new(127, 1, 66, 44);
const FIGURES: Rect = Rect::new(127, 48, 66, 82);
const MIDDLE_X: i32 = FIGURES.centre().x;
/// The middle of each player's half of those two panels.
const PLAYER_X: [i32; 2] = [MIDDLE_X - 15, MIDDLE_X + 15];
const SPARE: Point = Point::new(MIDDLE_X, 146);

const NEXT_HOLLOW_Y: i32 = NEXT.y + 19;
const NEXT_HOLLOW_WIDTH: i32 = 28;
const NEXT_HOLLOW_HEIGHT: i32 = 20;

/// The rows of the panel of figures, from the top.
const ROUND_Y: i32 = FIGURES.y + 5;
const WINS_LABEL_Y: i32 = FIGURES.y + 18;
const WINS_Y: i32 = FIGURES.y + 28;
const LINES_LABEL_Y: i32 = FIGURES.y + 38;
const LINES_Y: i32 = FIGURES.y + 47;
const LEVEL_LABEL_Y: i32 = FIGURES.y + 58;
const LEVEL_Y: i32 = FIGURES.y + 67;

/// A player has a lamp for each win that is needed.
const LAMP_WIDTH: i32 = 7;
const LAMP_HEIGHT: i32 = 6;
const LAMP_PITCH: i32 = 8;
const LAMP_ON: Colour = ACCENT.shade(12);
const LAMP_OFF: Colour = PANEL.shade(0);

/// The gauge of incoming rows stands on the inner side of each well.
const GAUGE_WIDTH: i32 = 5;
const GAUGE_GAP: i32 = 5;
const GAUGE_X: [i32; 2] = [WELLS[0].right() + GAUGE_GAP, WELLS[1].x - GAUGE_GAP - GAUGE_WIDTH];
const GAUGE_COLOUR: Colour = ALERT.shade(4);

/// The winner's banner and the top of its text, from the top of the well.
const BANNER_Y: i32 = 60;
const BANNER_TEXT_Y: i32 = 68;
const BANNER_HEIGHT: i32 = 22;
const BANNER_MARGIN: i32 = 4;

pub struct MatchStage {
    backdrop: Canvas,
    painter: Painter,
}

impl MatchStage {
    pub fn new(setup: Setup, settings: &Settings) -> Self {
        let mut backdrop = Canvas::default();
        art::backdrop(&mut backdrop, SKYLINE_HEIGHT);
        for well in WELLS {
            Painter::empty_well(&mut backdrop, well);
        }
        panel::titled(&mut backdrop, NEXT, "Next");
        // Its title is the round, which is drawn in every frame.
        panel::titled(&mut backdrop, FIGURES, "");
        let labels = [(WINS_LABEL_Y, "Wins"), (LINES_LABEL_Y, "Lines"), (LEVEL_LABEL_Y, "Level")];
        for (y, label) in labels {
            SMALL.centred(&mut backdrop, Point::new(MIDDLE_X, y), label);
        }
        Self { backdrop, painter: Painter::new(setup.look, settings) }
    }

    fn draw_player(&self, canvas: &mut Canvas, the_match: &Match, player: usize, view: View<'_>) {
        let game = &the_match.games[player];
        let x = PLAYER_X[player];
        draw_lamps(canvas, the_match, player);
        BOLD.accent().centred(canvas, Point::new(x, LINES_Y), game.lines);
        BOLD.accent().centred(canvas, Point::new(x, LEVEL_Y), game.level());
        draw_gauge(canvas, game, player);
        if view.hidden {
            return;
        }
        let hollow_x = x - NEXT_HOLLOW_WIDTH / 2;
        let hollow = Rect::new(hollow_x, NEXT_HOLLOW_Y, NEXT_HOLLOW_WIDTH, NEXT_HOLLOW_HEIGHT);
        panel::sunken(canvas, hollow);
        if view.show_next {
            Painter::small_shape(canvas, hollow.centre(), game.next());
        }
        self.painter.well(canvas, WELLS[player].origin(), game);
        if game.is_won() {
            let words = if the_match.winner().is_some() { "Match won!" } else { "Round won" };
            draw_banner(canvas, WELLS[player], words);
        }
    }
}

fn draw_lamps(canvas: &mut Canvas, the_match: &Match, player: usize) {
    let row_width = LAMP_PITCH * i32::from(the_match.wins_needed);
    let mut lamp = Rect::new(PLAYER_X[player] - row_width / 2, WINS_Y, LAMP_WIDTH, LAMP_HEIGHT);
    for win in 0..the_match.wins_needed {
        canvas.fill(lamp, if win < the_match.wins[player] { LAMP_ON } else { LAMP_OFF });
        lamp.x += LAMP_PITCH;
    }
}

/// The rows on their way stand beside the well, as high as they will lift its stack.
fn draw_gauge(canvas: &mut Canvas, game: &Game, player: usize) {
    let well = WELLS[player];
    let height = (i32::from(game.incoming) * CELL.y).min(well.height);
    let gauge = Rect::new(GAUGE_X[player], well.bottom() - height, GAUGE_WIDTH, height);
    canvas.fill(gauge, GAUGE_COLOUR);
    canvas.outline(gauge, PULSING);
}

fn draw_banner(canvas: &mut Canvas, well: Rect, words: &str) {
    let banner = Rect { y: well.y + BANNER_Y, height: BANNER_HEIGHT, ..well.inset(BANNER_MARGIN) };
    panel::raised(canvas, banner);
    HEADING.centred(canvas, Point::new(banner.centre().x, well.y + BANNER_TEXT_Y), words);
}

impl Stage for MatchStage {
    fn draw(&self, canvas: &mut Canvas, view: View<'_>) {
        canvas.copy_from(&self.backdrop);
        let Contest::Match(the_match) = view.contest else { return };
        let round = the_match.round;
        HEADING.centred(canvas, Point::new(MIDDLE_X, ROUND_Y), format_args!("Round {round}"));
        for player in 0..the_match.games.len() {
            self.draw_player(canvas, the_match, player, view);
        }
    }

    fn backdrop_mut(&mut self) -> &mut Canvas {
        &mut self.backdrop
    }

    fn spare(&self) -> Point {
        SPARE
    }
}
