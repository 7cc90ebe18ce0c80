//! The calibration screens: centre, upper left, lower right, and a test.

use retrace_hal::Pc;
use retrace_hal::joystick::{Count, Model, Socket};
use retrace_hal::vga::{Canvas, Point, Rect};

use super::pad::DEAD_ZONE;
use super::text::{self, BOLD, SMALL};
use super::{Blip, Context, Nav, Next, Report, Screen, panel, scenery};
use crate::settings::ramps::{ALERT, BACKDROP, BLACK, GOOD, PANEL, PULSING, WHITE};
use crate::settings::{Calibration, FULL_TRAVEL, Theme};

const PANEL_AREA: Rect = Rect::new(12, 12, 296, 166);
const FIELD: Rect = Rect::new(24, 50, 133, 111);
const WORDS: Point = Point::new(170, 50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Centre,
    UpperLeft,
    LowerRight,
    Test,
}

impl Step {
    /// The name in a script's state, the heading, and the instruction.
    fn words(self) -> [&'static str; 3] {
        match self {
            Self::Centre => ["centre", "1. Centre", "Let go of the stick, and\npress a button."],
            Self::UpperLeft => [
                "upper-left",
                "2. Upper left",
                "Hold the stick in the\nupper left corner, and\npress a button.",
            ],
            Self::LowerRight => [
                "lower-right",
                "3. Lower right",
                "Hold the stick in the\nlower right corner, and\npress a button.",
            ],
            Self::Test => [
                "test",
                "4. Try it",
                "The cross should reach\nevery edge, and rest in\nthe dead zone.",
            ],
        }
    }
}

pub struct Calibrate {
    backdrop: Canvas,
    step: Step,
    socket: Socket,
    /// The stick being calibrated, and its counts in this frame.
    stick: Option<(Model, [Count; 2])>,
    name: String,
    result: Calibration,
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
            name: String::new(),
            result: Calibration::IDEAL,
            refused: false,
        }
    }
}

impl Calibrate {
    /// Reads the stick. Another device in its place, or none, means starting again.
    fn follow_stick(&mut self, pc: &Pc) {
        if pc.game_port.stick(self.socket).is_none() {
            self.socket = Socket::ALL
                .into_iter()
                .find(|&socket| pc.game_port.stick(socket).is_some())
                .unwrap_or(Socket::A);
        }
        let stick =
            pc.game_port.stick(self.socket).map(|stick| (stick.model().clone(), stick.counts()));
        if stick.as_ref().map(|(model, _)| model) != self.stick.as_ref().map(|(model, _)| model) {
            (self.step, self.refused) = (Step::Centre, false);
            self.name = stick
                .iter()
                .flat_map(|(model, _)| {
                    text::drawable(&model.name).chars().take(54).collect::<Vec<_>>()
                })
                .collect();
        }
        self.stick = stick;
    }

    fn confirm(&mut self, counts: [Count; 2]) {
        for (range, count) in self.result.0.iter_mut().zip(counts) {
            match self.step {
                Step::Centre => range.centre = count,
                Step::UpperLeft => range.low = count,
                Step::LowerRight | Step::Test => range.high = count,
            }
        }
        let next = match self.step {
            Step::Centre => Some(Step::UpperLeft),
            Step::UpperLeft => {
                self.result.0.iter().all(|range| range.low_moved()).then_some(Step::LowerRight)
            }
            Step::LowerRight | Step::Test => {
                self.result.0.iter().all(|range| range.is_sound()).then_some(Step::Test)
            }
        };
        self.refused = next.is_none();
        self.step = next.unwrap_or(self.step);
    }

    /// The raw position until the test, and then the calibrated one.
    fn position(&self, counts: [Count; 2]) -> [i32; 2] {
        (if self.step == Step::Test { self.result } else { Calibration::IDEAL }).position(counts)
    }

    fn draw_field(&self, canvas: &mut Canvas, counts: [Count; 2]) {
        let place = |[x, y]: [i32; 2]| {
            FIELD.centre().offset(
                x * (FIELD.width / 2 - 6) / FULL_TRAVEL,
                y * (FIELD.height / 2 - 5) / FULL_TRAVEL,
            )
        };
        panel::sunken(canvas, FIELD);
        let (corner, far) = (place([-DEAD_ZONE; 2]), place([DEAD_ZONE; 2]));
        let target = match self.step {
            Step::Test => Rect::new(corner.x, corner.y, far.x - corner.x + 1, far.y - corner.y + 1),
            step => {
                let at = place([[0, -FULL_TRAVEL, FULL_TRAVEL][step as usize]; 2]);
                Rect::new(at.x - 6, at.y - 5, 13, 11)
            }
        };
        canvas.fill(target, GOOD.shade(0));
        canvas.paint(FIELD, |at, colour| {
            if (at.x - FIELD.x) % 11 == 0 && (at.y - FIELD.y) % 11 == 0 {
                PANEL.shade(7)
            } else {
                colour
            }
        });
        canvas.outline(target, if self.step == Step::Test { GOOD.shade(3) } else { PULSING });
        if self.step == Step::Test {
            SMALL.ink(GOOD.shade(5)).centred(
                canvas,
                Point::new(FIELD.centre().x, target.y + 3),
                "dead zone",
            );
        }
        let at = place(self.position(counts));
        canvas.line(FIELD.centre(), at, PANEL.shade(9));
        for (shift, colour) in [(1, BLACK), (0, WHITE)] {
            canvas.fill(Rect::new(at.x - 4 + shift, at.y + shift, 9, 1), colour);
            canvas.fill(Rect::new(at.x + shift, at.y - 3 + shift, 1, 7), colour);
        }
    }
}

impl Screen for Calibrate {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        let (nav, press) = (context.input.nav(), context.input.press());
        if nav == Some(Nav::Back) || (self.stick.is_none() && context.input.clicked()) {
            return Next::Pop;
        }
        // With two sticks, the first button pressed says which one is meant.
        if let (Step::Centre, Some((socket, _))) = (self.step, press) {
            self.socket = socket;
        }
        self.follow_stick(pc);
        let confirmed =
            press.map_or(nav == Some(Nav::Execute), |(socket, _)| socket == self.socket);
        let Some((model, counts)) = self.stick.clone().filter(|_| confirmed) else {
            return Next::Stay;
        };
        if self.step == Step::Test {
            context.calibrations.keep(&context.store, &model, self.result);
            context.notices.show("Calibration kept.");
            return Next::Pop;
        }
        self.confirm(counts);
        context.blip(if self.refused { Blip::Refuse } else { Blip::Accept });
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        canvas.copy_from(&self.backdrop);
        let Some((_, counts)) = self.stick else {
            BOLD.bright().centred(canvas, Point::new(160, 84), "No joystick found");
            SMALL.ink(PULSING).centred(
                canvas,
                Point::new(160, 100),
                "Plug in a joystick or gamepad, and this will go on.",
            );
            return panel::key_bar(canvas, &[("Esc", "Leave")]);
        };
        SMALL.left(canvas, Point::new(FIELD.x, 35), &self.name);
        self.draw_field(canvas, counts);
        let [_, heading, instruction] = self.step.words();
        BOLD.bright().left(canvas, WORDS, heading);
        SMALL.lines(canvas, WORDS.offset(0, 14), instruction);
        if self.refused {
            SMALL.ink(ALERT.shade(6)).lines(
                canvas,
                WORDS.offset(0, 50),
                "An axis did not move that\nway. Push the stick fully\ninto the corner.",
            );
        }
        SMALL.dim().left(
            canvas,
            WORDS.offset(0, 94),
            format_args!("Raw       {:5} {:5}", counts[0].0, counts[1].0),
        );
        if self.step == Step::Test {
            let [x, y] = self.position(counts);
            SMALL.accent().left(
                canvas,
                WORDS.offset(0, 103),
                format_args!("Calibrated{x:5} {y:5}"),
            );
        }
        let action = if self.step == Step::Test { "Keep it" } else { "Confirm" };
        panel::key_bar(canvas, &[("Button or Enter", action), ("Esc or Back", "Leave, unchanged")]);
    }

    fn theme(&self) -> Theme {
        Theme::Launcher
    }

    fn report(&self) -> Report {
        let Some((_, counts)) = self.stick else { return Report::new("calibrate", "waiting") };
        let report = Report::new("calibrate", self.step.words()[0]);
        if self.step == Step::Test && self.socket == Socket::A {
            report.with("stick", self.position(counts).to_vec())
        } else {
            report
        }
    }
}
