//! The hardware screen, which reports what is really plugged in.

use retrace_hal::Pc;
use retrace_hal::joystick::Socket;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::{Title, art};
use crate::settings::Theme;
use crate::settings::ramps::{ALERT, GOOD};
use crate::ui::text::{self, BOLD};
use crate::ui::{Context, Next, Report, Screen, panel};

pub struct Hardware {
    backdrop: Canvas,
    joystick: Option<String>,
    mouse: bool,
    sound: bool,
    /// What comes next, until it has.
    title: Option<Title>,
}

impl Hardware {
    pub fn new(title: Title) -> Self {
        let mut backdrop = Canvas::default();
        art::backdrop(&mut backdrop, 36.0, 14);
        Self { backdrop, joystick: None, mouse: false, sound: true, title: Some(title) }
    }
}

impl Screen for Hardware {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        let stick = Socket::ALL.into_iter().find_map(|socket| pc.game_port.stick(socket));
        self.joystick =
            stick.map(|stick| text::drawable(&stick.model().name).chars().take(20).collect());
        (self.mouse, self.sound) = (pc.mouse.is_present(), pc.is_heard());
        self.title.take_if(|_| context.input.any()).map_or(Next::Stay, Next::replace)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        let inside = panel::titled(canvas, Rect::new(24, 68, 272, 106), "Hardware");
        let devices = [
            ("Video", Some("VGA, 256 colours")),
            ("Sound", self.sound.then_some("PC speaker")),
            ("Joystick", self.joystick.as_deref()),
            ("Mouse", self.mouse.then_some("Detected")),
        ];
        for (row, (device, found)) in (0..).zip(devices) {
            let hollow = Rect::new(inside.x + 76, inside.y + 3 + 20 * row, inside.width - 78, 13);
            BOLD.left(canvas, Point::new(inside.x + 4, hollow.y + 3), device);
            panel::sunken(canvas, hollow);
            let (lamp, words) = found.map_or((ALERT, "Not detected"), |words| (GOOD, words));
            BOLD.ink(lamp.shade(4)).left(canvas, hollow.origin().offset(4, 3), '■');
            BOLD.ink(lamp.shade(6)).left(canvas, hollow.origin().offset(15, 3), words);
        }
        panel::go_on_bar(canvas, &context.input);
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::CoTris
    }

    fn report(&self) -> Report {
        Report::new("cotris", "hardware")
            .with("joystick", self.joystick.is_some())
            .with("mouse", self.mouse)
    }
}
