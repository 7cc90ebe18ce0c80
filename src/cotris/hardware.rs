//! The hardware screen, which reports what is really plugged in until any key is pressed.

use retrace_hal::Pc;
use retrace_hal::joystick::Socket;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::art::{self, LogoPlace};
use super::title::Title;
use crate::settings::ramps::{ALERT, GOOD};
use crate::settings::{Choice, Theme};
use crate::ui::text::{self, BOLD};
use crate::ui::{Context, Next, Report, Screen, panel};

const LOGO_PLACE: LogoPlace = LogoPlace { top: 14, height: 36.0 };
const PANEL: Rect = Rect::new(24, 68, 272, 106);
/// Each row has a device's name, and a hollow that holds a lamp and what was found.
const FIRST_HOLLOW: Rect = Rect::new(PANEL.x + 84, PANEL.y + 23, 178, 13);
const ROW_PITCH: i32 = 20;
const DEVICE_X: i32 = PANEL.x + 12;
const LAMP_X: i32 = FIRST_HOLLOW.x + 4;
const FINDING_X: i32 = FIRST_HOLLOW.x + 15;
/// From the top of a hollow down to its row's text.
const TEXT_MARGIN: i32 = 3;
const LAMP_SHADE: i32 = 4;
const FINDING_SHADE: i32 = 6;
/// The characters of a joystick's name that fit in a hollow.
const NAME_ROOM: usize = 20;

pub struct Hardware {
    backdrop: Canvas,
    joystick_name: Option<String>,
    has_mouse: bool,
    has_sound: bool,
    /// The screen that comes next, until it is handed to the shell.
    title: Option<Title>,
}

impl Hardware {
    pub fn new(title: Title) -> Self {
        let mut backdrop = Canvas::default();
        art::backdrop(&mut backdrop, LOGO_PLACE);
        Self {
            backdrop,
            joystick_name: None,
            has_mouse: false,
            has_sound: true,
            title: Some(title),
        }
    }
}

/// The name of the first joystick that is plugged in, cut to fit.
fn joystick_name(pc: &Pc) -> Option<String> {
    let stick = Socket::ALL.into_iter().find_map(|socket| pc.game_port.stick(socket))?;
    let name = text::drawable(&stick.model().name);
    Some(name.chars().take(NAME_ROOM).collect())
}

fn draw_row(canvas: &mut Canvas, hollow: Rect, device: &str, found: Option<&str>) {
    let y = hollow.y + TEXT_MARGIN;
    let ramp = if found.is_some() { GOOD } else { ALERT };
    let finding = found.unwrap_or("Not detected");
    BOLD.left(canvas, Point::new(DEVICE_X, y), device);
    panel::sunken(canvas, hollow);
    BOLD.ink(ramp.shade(LAMP_SHADE)).left(canvas, Point::new(LAMP_X, y), '■');
    BOLD.ink(ramp.shade(FINDING_SHADE)).left(canvas, Point::new(FINDING_X, y), finding);
}

impl Screen for Hardware {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        self.joystick_name = joystick_name(pc);
        self.has_mouse = pc.mouse.is_present();
        self.has_sound = pc.is_heard();
        if context.input.any()
            && let Some(title) = self.title.take()
        {
            return Next::replace(title);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        panel::titled(canvas, PANEL, "Hardware");
        let devices = [
            ("Video", Some("VGA, 256 colours")),
            ("Sound", if self.has_sound { Some(context.sound.device.label()) } else { None }),
            ("Joystick", self.joystick_name.as_deref()),
            ("Mouse", if self.has_mouse { Some("Detected") } else { None }),
        ];
        let mut hollow = FIRST_HOLLOW;
        for (device, found) in devices {
            draw_row(canvas, hollow, device, found);
            hollow.y += ROW_PITCH;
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
            .with("joystick", self.joystick_name.is_some())
            .with("mouse", self.has_mouse)
    }
}
