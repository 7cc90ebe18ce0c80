//! Tetris's playing screen for two: a well on each side, and between them the panels that the
//! players share, with their pieces to come and their figures. Player 0 is on the left.

use retrace_hal::vga::{Canvas, Colour, Point, Rect};

use super::art;
use super::rules::{COLUMNS, ROWS};
use crate::blocks::Setup;
use crate::blocks::draw::{BigText, CELL, Figure, Painter, Places, Stage, View, well_area};
use crate::blocks::rules::{Contest, Game, Match, Phase, QUEUE_LENGTH, RuleSet};
use crate::settings::Settings;
use crate::settings::ramps::{ACCENT, ALERT, PANEL, PULSING, RED};
use crate::ui::panel;
use crate::ui::text::{HEADING, SMALL};

pub const WELLS: [Rect; 2] =
    [well_area(Point::new(6, 5), COLUMNS, ROWS), well_area(Point::new(204, 5), COLUMNS, ROWS)];

/// The shared panels stand in a column that starts like this.
const COLUMN: Rect = Rect::new(127, 1, 66, 0);
const MIDDLE_X: i32 = COLUMN.centre().x;
/// The middle of each player's half of a panel.
const PLAYER_X: [i32; 2] = [MIDDLE_X - 15, MIDDLE_X + 15];
const PANEL_GAP: i32 = 3;
const SKYLINE_HEIGHT: i32 = 42;
const BILLBOARD: Rect = Rect { y: 146, height: 40, ..COLUMN };
const SKY: Rect = Rect { y: 150, height: 20, ..COLUMN.inset(15) };

/// The hollows of the panel of pieces, from its top. The modern rules add one for the held piece.
const QUEUE_TOP: i32 = 18;
const PIECE_PITCH: i32 = 13;
const HOLLOW_WIDTH: i32 = 28;
const HOLD_LABEL_TOP: i32 = 61;
const HOLD_TOP: i32 = 70;
const CLASSIC_PIECES: Rect = Rect { height: 37, ..COLUMN };
const MODERN_PIECES: Rect = Rect { height: 89, ..COLUMN };

/// The rows of the panel of figures, from its top.
const FIGURES_HEIGHT: i32 = 52;
const ROUND_TOP: i32 = 5;
const LAMPS_TOP: i32 = 20;
const LINES_TOP: i32 = 29;
const LEVEL_TOP: i32 = 39;
const FIGURE_MARGIN: i32 = 5;

/// The results have a label over each pair of figures.
const RESULTS: Rect = Rect { height: 132, ..COLUMN };
const RESULT_ROWS_TOP: i32 = 42;
const RESULT_PITCH: i32 = 21;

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

/// The words that say how a round has ended, from the top of a well.
const VERDICT_TOP: i32 = 40;
const VERDICT_PITCH: i32 = 19;
const WORDS_OF_A_LOSS: BigText = BigText { ramp: RED, ..BigText::GOLD };
/// The full well is darker behind them.
const LOSS_BAND: Rect = Rect { y: WELLS[0].y + VERDICT_TOP - 5, height: 44, ..WELLS[0] };
const BAND_EIGHTHS: i32 = 3;

pub struct MatchStage {
    backdrop: Canvas,
    /// The backdrop without the shared panels, for a pause or the results to take their place.
    bare: Canvas,
    figures: Rect,
    painter: Painter,
}

impl MatchStage {
    pub fn new(setup: Setup, settings: &Settings) -> Self {
        let mut bare = Canvas::default();
        art::backdrop(&mut bare, SKYLINE_HEIGHT);
        for well in WELLS {
            Painter::empty_well(&mut bare, well);
        }
        let mut backdrop = bare.clone();
        let pieces = draw_panel_of_pieces(&mut backdrop, setup.rule_set);
        let figures = Rect { y: pieces.bottom() + PANEL_GAP, height: FIGURES_HEIGHT, ..COLUMN };
        // Its title is the round, which is drawn in every frame.
        panel::titled(&mut backdrop, figures, "");
        Self { backdrop, bare, figures, painter: Painter::new(setup.look, settings) }
    }

    fn draw_figures(&self, canvas: &mut Canvas, the_match: &Match) {
        let top = self.figures.y;
        let round = the_match.round;
        HEADING.centred(
            canvas,
            Point::new(MIDDLE_X, top + ROUND_TOP),
            format_args!("Round {round}"),
        );
        for player in 0..the_match.games.len() {
            draw_lamps(canvas, the_match, player, top + LAMPS_TOP);
        }
        let games = the_match.games.each_ref();
        draw_pair(canvas, top + LINES_TOP, "Lines", games.map(|game| game.lines));
        draw_pair(canvas, top + LEVEL_TOP, "Level", games.map(Game::level));
    }

    fn draw_wells(&self, canvas: &mut Canvas, the_match: &Match) {
        for (game, well) in the_match.games.iter().zip(WELLS) {
            self.painter.well(canvas, well.origin(), game);
            let top = Point::new(well.centre().x, well.y + VERDICT_TOP);
            let is_match_over = the_match.winner().is_some();
            if is_match_over && game.is_won() {
                BigText::GOLD.centred(canvas, top, "WINNER");
            } else if game.is_won() {
                draw_round_verdict(canvas, top, BigText::GOLD, "WON");
            } else if !is_match_over && has_lost_round(game) {
                panel::shade(canvas, Rect { x: well.x, ..LOSS_BAND }, BAND_EIGHTHS);
                draw_round_verdict(canvas, top, WORDS_OF_A_LOSS, "LOST");
            }
        }
    }
}

/// Between two computers a full well may yet win. It stands at its first frame until that is decided.
fn has_lost_round(game: &Game) -> bool {
    matches!(game.phase, Phase::Over { won: false, frames } if frames > 0)
}

fn draw_round_verdict(canvas: &mut Canvas, top: Point, letters: BigText, verdict: &str) {
    letters.centred(canvas, top, "ROUND");
    letters.centred(canvas, top.offset(0, VERDICT_PITCH), verdict);
}

/// Draws it empty, and returns its area.
fn draw_panel_of_pieces(canvas: &mut Canvas, rule_set: RuleSet) -> Rect {
    let is_modern = rule_set == RuleSet::Modern;
    let area = if is_modern { MODERN_PIECES } else { CLASSIC_PIECES };
    let pieces_shown = if is_modern { QUEUE_LENGTH as i32 } else { 1 };
    panel::titled(canvas, area, "Next");
    for x in PLAYER_X {
        panel::sunken(canvas, hollow(x, QUEUE_TOP, pieces_shown));
        if is_modern {
            panel::sunken(canvas, hollow(x, HOLD_TOP, 1));
        }
    }
    if is_modern {
        SMALL.centred(canvas, Point::new(MIDDLE_X, COLUMN.y + HOLD_LABEL_TOP), "Hold");
    }
    area
}

/// Room for so many `pieces`, one above another.
fn hollow(middle_x: i32, top: i32, pieces: i32) -> Rect {
    Rect::new(middle_x - HOLLOW_WIDTH / 2, COLUMN.y + top, HOLLOW_WIDTH, pieces * PIECE_PITCH + 1)
}

fn draw_queue(canvas: &mut Canvas, game: &Game, middle_x: i32) {
    let mut centre = hollow(middle_x, QUEUE_TOP, 1).centre();
    for &shape in game.queue() {
        Painter::small_piece(canvas, centre, game.rules.entering(shape));
        centre.y += PIECE_PITCH;
    }
}

/// Each player's figure, at their own side of the column. The label makes way for long ones.
fn draw_pair(canvas: &mut Canvas, y: i32, label: &str, [left, right]: [u32; 2]) {
    let room = COLUMN.width - 2 * (FIGURE_MARGIN + SMALL.measure(left.max(right)));
    if SMALL.measure(label) < room {
        SMALL.centred(canvas, Point::new(MIDDLE_X, y), label);
    }
    SMALL.accent().left(canvas, Point::new(COLUMN.x + FIGURE_MARGIN, y), left);
    SMALL.accent().right(canvas, Point::new(COLUMN.right() - FIGURE_MARGIN, y), right);
}

fn draw_lamps(canvas: &mut Canvas, the_match: &Match, player: usize, y: i32) {
    let row_width = LAMP_PITCH * i32::from(the_match.wins_needed);
    let mut lamp = Rect::new(PLAYER_X[player] - row_width / 2, y, LAMP_WIDTH, LAMP_HEIGHT);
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

impl Stage for MatchStage {
    fn draw(&self, canvas: &mut Canvas, view: View<'_>) {
        let Contest::Match(the_match) = view.contest else { return };
        if view.hidden {
            return canvas.copy_from(&self.bare);
        }
        canvas.copy_from(&self.backdrop);
        self.draw_figures(canvas, the_match);
        for (player, game) in the_match.games.iter().enumerate() {
            draw_gauge(canvas, game, player);
            if view.show_next {
                draw_queue(canvas, game, PLAYER_X[player]);
            }
            Painter::small_held(canvas, hollow(PLAYER_X[player], HOLD_TOP, 1).centre(), game);
        }
        self.draw_wells(canvas, the_match);
    }

    fn draw_results(&self, canvas: &mut Canvas, contest: &Contest) {
        let Contest::Match(the_match) = contest else { return };
        canvas.copy_from(&self.bare);
        self.draw_wells(canvas, the_match);
        let inside = panel::titled(canvas, RESULTS, "Results");
        let [left_wins, right_wins] = the_match.wins;
        let score = format_args!("{left_wins}-{right_wins}");
        BigText::GOLD.centred(canvas, Point::new(MIDDLE_X, inside.y + 1), score);
        let mut y = RESULTS.y + RESULT_ROWS_TOP;
        for figure in Figure::ALL {
            SMALL.centred(canvas, Point::new(MIDDLE_X, y), figure.label());
            for (player, x) in PLAYER_X.into_iter().enumerate() {
                let at = Point::new(x, y + SMALL.line_height());
                SMALL.accent().centred(canvas, at, figure.of(contest.tally(player)));
            }
            y += RESULT_PITCH;
        }
    }

    fn backdrop_mut(&mut self) -> &mut Canvas {
        &mut self.backdrop
    }

    fn spare(&self) -> Point {
        BILLBOARD.centre()
    }

    fn places(&self) -> Places {
        Places { wells: &WELLS, billboard: BILLBOARD, skies: [SKY; 2] }
    }
}
