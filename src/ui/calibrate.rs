//! The screens that calibrate a joystick: centre, upper left, lower right, and a test.
//!
//! A count is the game port's raw reading of one axis. A position is worked out from the counts,
//! and runs from `-FULL_TRAVEL` to `FULL_TRAVEL`. Places on the screen are in pixels.

use retrace_hal::Pc;
use retrace_hal::joystick::{Count, Model, Socket};
use retrace_hal::vga::{Canvas, Colour, Point, Rect, WIDTH};

use super::pad::DEAD_ZONE;
use super::text::{self, BOLD, Pen, SMALL};
use super::{Blip, Context, Nav, Next, Report, Screen, panel, scenery};
use crate::settings::ramps::{ALERT, BACKDROP, BLACK, GOOD, PANEL, PULSING, WHITE};
use crate::settings::{Calibration, FULL_TRAVEL, Theme};

const PANEL_AREA: Rect = Rect::new(12, 12, 296, 166);
/// The box in which a cross shows where the stick is.
const FIELD: Rect = Rect::new(24, 50, 133, 111);
const NAME_AT: Point = Point::new(FIELD.x, 35);
const NAME_WIDTH: i32 = PANEL_AREA.width - 2 * (FIELD.x - PANEL_AREA.x);
const HEADING_AT: Point = Point::new(170, 50);
const INSTRUCTION_AT: Point = Point::new(HEADING_AT.x, 64);
const REFUSAL_AT: Point = Point::new(HEADING_AT.x, 100);
const RAW_AT: Point = Point::new(HEADING_AT.x, 144);
const CALIBRATED_AT: Point = Point::new(HEADING_AT.x, 153);
/// Where the figures of the two axes end.
const AXIS_RIGHTS: [i32; 2] = [250, 280];
const NO_STICK_AT: Point = Point::new(WIDTH / 2, 84);
const ADVICE_AT: Point = Point::new(WIDTH / 2, 100);
/// How far the mark to aim at reaches from its centre. The cross stops that short of the edges.
const MARK_REACH: Point = Point::new(6, 5);
const CROSS_REACH: Point = Point::new(4, 3);
const GRID_PITCH: i32 = 11;
/// The dead zone's label lies this far below its top.
const LABEL_MARGIN: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Centre,
    UpperLeft,
    LowerRight,
    Test,
}

impl Step {
    /// The name in a script's state.
    fn name(self) -> &'static str {
        match self {
            Self::Centre => "centre",
            Self::UpperLeft => "upper-left",
            Self::LowerRight => "lower-right",
            Self::Test => "test",
        }
    }

    fn heading(self) -> &'static str {
        match self {
            Self::Centre => "1. Centre",
            Self::UpperLeft => "2. Upper left",
            Self::LowerRight => "3. Lower right",
            Self::Test => "4. Try it",
        }
    }

    fn instruction(self) -> &'static str {
        match self {
            Self::Centre => "Let go of the stick, and\npress a button.",
            Self::UpperLeft => "Hold the stick in the\nupper left corner, and\npress a button.",
            Self::LowerRight => "Hold the stick in the\nlower right corner, and\npress a button.",
            Self::Test => "The cross should reach\nevery edge, and rest in\nthe dead zone.",
        }
    }

    /// The part of the field that is marked: where to aim, or in the test the dead zone.
    fn mark(self) -> Rect {
        match self {
            Self::Centre => around(in_field([0; 2]), MARK_REACH),
            Self::UpperLeft => around(in_field([-FULL_TRAVEL; 2]), MARK_REACH),
            Self::LowerRight => around(in_field([FULL_TRAVEL; 2]), MARK_REACH),
            Self::Test => around(FIELD.centre(), reach([DEAD_ZONE; 2])),
        }
    }
}

/// The stick being calibrated, as it is in this frame.
struct Stick {
    model: Model,
    /// The model's name, in characters that can be drawn.
    name: String,
    counts: [Count; 2],
}

pub struct Calibrate {
    backdrop: Canvas,
    step: Step,
    socket: Socket,
    stick: Option<Stick>,
    result: Calibration,
    /// The last corner was not accepted.
    refused: bool,
}

impl Default for Calibrate {
    fn default() -> Self {
        let mut backdrop = Canvas::default();
        scenery::horizon(&mut backdrop, Rect::SCREEN, BACKDROP);
        panel::titled(&mut backdrop, PANEL_AREA, "Joystick calibration");
        Self {
            backdrop,
            step: Step::Centre,
            socket: Socket::A,
            stick: None,
            result: Calibration::IDEAL,
            refused: false,
        }
    }
}

impl Calibrate {
    /// Reads the stick. Another device in its place, or none, means starting again.
    fn follow_stick(&mut self, pc: &Pc) {
        let is_plugged = |socket: &Socket| pc.game_port.stick(*socket).is_some();
        if !is_plugged(&self.socket) {
            self.socket = Socket::ALL.into_iter().find(is_plugged).unwrap_or(Socket::A);
        }
        match (&mut self.stick, pc.game_port.stick(self.socket)) {
            (Some(stick), Some(plugged)) if stick.model == *plugged.model() => {
                stick.counts = plugged.counts();
            }
            (_, plugged) => {
                self.step = Step::Centre;
                self.refused = false;
                self.stick = plugged.map(|plugged| Stick {
                    model: plugged.model().clone(),
                    name: text::drawable(&plugged.model().name),
                    counts: plugged.counts(),
                });
            }
        }
    }

    /// Takes `counts` as this step's position, and goes on unless an axis has not moved.
    fn confirm(&mut self, counts: [Count; 2]) {
        let [x, y] = &mut self.result.0;
        let next = match self.step {
            Step::Centre => {
                [x.centre, y.centre] = counts;
                self.refused = false;
                Step::UpperLeft
            }
            Step::UpperLeft => {
                [x.low, y.low] = counts;
                self.refused = !x.low_moved() || !y.low_moved();
                Step::LowerRight
            }
            Step::LowerRight | Step::Test => {
                [x.high, y.high] = counts;
                self.refused = !x.is_sound() || !y.is_sound();
                Step::Test
            }
        };
        if !self.refused {
            self.step = next;
        }
    }

    /// The raw position until the test, and then the calibrated one.
    fn position(&self, stick: &Stick) -> [i32; 2] {
        let calibration = if self.step == Step::Test { self.result } else { Calibration::IDEAL };
        calibration.position(stick.counts)
    }

    fn draw_field(&self, canvas: &mut Canvas, stick: &Stick) {
        let mark = self.step.mark();
        panel::sunken(canvas, FIELD);
        canvas.fill(mark, GOOD.shade(0));
        canvas.paint(FIELD, |at, colour| {
            let is_on_grid =
                (at.x - FIELD.x) % GRID_PITCH == 0 && (at.y - FIELD.y) % GRID_PITCH == 0;
            if is_on_grid { PANEL.shade(7) } else { colour }
        });
        if self.step == Step::Test {
            canvas.outline(mark, GOOD.shade(3));
            let label_at = Point::new(FIELD.centre().x, mark.y + LABEL_MARGIN);
            SMALL.ink(GOOD.shade(5)).centred(canvas, label_at, "dead zone");
        } else {
            canvas.outline(mark, PULSING);
        }
        let at = in_field(self.position(stick));
        canvas.line(FIELD.centre(), at, PANEL.shade(9));
        draw_cross(canvas, at.offset(1, 1), BLACK);
        draw_cross(canvas, at, WHITE);
    }

    fn draw_words(&self, canvas: &mut Canvas, stick: &Stick) {
        BOLD.bright().left(canvas, HEADING_AT, self.step.heading());
        SMALL.lines(canvas, INSTRUCTION_AT, self.step.instruction());
        if self.refused {
            let refusal = "An axis did not move that\nway. Push the stick fully\ninto the corner.";
            SMALL.ink(ALERT.shade(6)).lines(canvas, REFUSAL_AT, refusal);
        }
        let [Count(x), Count(y)] = stick.counts;
        draw_axes(canvas, SMALL.dim(), RAW_AT, "Raw", [x.into(), y.into()]);
        if self.step == Step::Test {
            draw_axes(canvas, SMALL.accent(), CALIBRATED_AT, "Calibrated", self.position(stick));
        }
    }
}

fn draw_axes(canvas: &mut Canvas, pen: Pen, at: Point, label: &str, axes: [i32; 2]) {
    pen.left(canvas, at, label);
    for (figure, right) in axes.into_iter().zip(AXIS_RIGHTS) {
        pen.right(canvas, Point::new(right, at.y), figure);
    }
}

/// How many pixels from the field's centre a position lies.
fn reach([x, y]: [i32; 2]) -> Point {
    Point::new(
        x * (FIELD.width / 2 - MARK_REACH.x) / FULL_TRAVEL,
        y * (FIELD.height / 2 - MARK_REACH.y) / FULL_TRAVEL,
    )
}

fn in_field(position: [i32; 2]) -> Point {
    let reach = reach(position);
    FIELD.centre().offset(reach.x, reach.y)
}

fn around(centre: Point, reach: Point) -> Rect {
    Rect::new(centre.x - reach.x, centre.y - reach.y, 2 * reach.x + 1, 2 * reach.y + 1)
}

fn draw_cross(canvas: &mut Canvas, at: Point, colour: Colour) {
    canvas.fill(around(at, Point::new(CROSS_REACH.x, 0)), colour);
    canvas.fill(around(at, Point::new(0, CROSS_REACH.y)), colour);
}

fn draw_waiting(canvas: &mut Canvas) {
    let advice = "Plug in a joystick or gamepad, and this will go on.";
    BOLD.bright().centred(canvas, NO_STICK_AT, "No joystick found");
    SMALL.ink(PULSING).centred(canvas, ADVICE_AT, advice);
    panel::key_bar(canvas, &[("Esc", "Leave")]);
}

impl Screen for Calibrate {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        let nav = context.input.nav();
        if nav == Some(Nav::Back) || (self.stick.is_none() && context.input.clicked()) {
            return Next::Pop;
        }
        let pressed_on = context.input.press().map(|(socket, _)| socket);
        // With two sticks, the first button pressed says which one is meant.
        if let Some(socket) = pressed_on
            && self.step == Step::Centre
        {
            self.socket = socket;
        }
        self.follow_stick(pc);
        let Some(stick) = &self.stick else { return Next::Stay };
        let is_confirmed = match pressed_on {
            Some(socket) => socket == self.socket,
            None => nav == Some(Nav::Execute),
        };
        if !is_confirmed {
            return Next::Stay;
        }
        if self.step == Step::Test {
            context.calibrations.keep(&context.store, &stick.model, self.result);
            context.notices.show("Calibration kept.");
            return Next::Pop;
        }
        self.confirm(stick.counts);
        context.blip(if self.refused { Blip::Refuse } else { Blip::Accept });
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        canvas.copy_from(&self.backdrop);
        let Some(stick) = &self.stick else { return draw_waiting(canvas) };
        SMALL.left(canvas, NAME_AT, SMALL.fitted(&stick.name, NAME_WIDTH));
        self.draw_field(canvas, stick);
        self.draw_words(canvas, stick);
        let action = if self.step == Step::Test { "Keep it" } else { "Confirm" };
        panel::key_bar(canvas, &[("Button or Enter", action), ("Esc or Back", "Leave, unchanged")]);
    }

    fn is_still(&self) -> bool {
        self.stick.is_none()
    }

    fn theme(&self) -> Theme {
        Theme::Launcher
    }

    fn report(&self) -> Report {
        let Some(stick) = &self.stick else { return Report::new("calibrate", "waiting") };
        let report = Report::new("calibrate", self.step.name());
        // A script's `stick` is the first one, and in the test it follows the new calibration.
        if self.step == Step::Test && self.socket == Socket::A {
            report.with("stick", self.position(stick).to_vec())
        } else {
            report
        }
    }
}
