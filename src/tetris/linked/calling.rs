//! What a player sees from the start of a call until the other side has spoken.

use retrace_hal::clock::Frames;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::art::{self, Wire};
use super::dialling::Progress;
use crate::blocks::draw::BigText;
use crate::settings::ramps::{CYAN, GREEN};
use crate::ui::switchboard::{Address, Baud, Call, Code, Hosting, Manner, Stage};
use crate::ui::text::{BOLD, LARGE, SMALL};
use crate::ui::{Context, panel};

pub const KEYS: panel::Keys<'_> = &[("Esc", "Cancel")];
const PAD_KEYS: panel::Keys<'_> = &[("B1", "Cancel")];

const AREA: Rect = Rect::new(20, 32, 280, 151);
const MIDDLE: i32 = AREA.centre().x;
const TEXT_WIDTH: i32 = AREA.width - 20;
const DISPLAY_HEIGHT: i32 = 22;
const DISPLAY_MARGIN: i32 = 4;

// The host's page, from the top down.
const HOST_AREA: Rect = Rect::new(12, 3, 296, 182);
const INSTRUCTION_Y: i32 = 23;
const LABEL_X: i32 = HOST_AREA.x + 10;
const ADDRESS: Rect = Rect::new(LABEL_X + 56, 36, 220, DISPLAY_HEIGHT);
const CODE: Rect = Rect { y: 63, ..ADDRESS };
const NOTES: Rect = Rect::new(LABEL_X, 94, HOST_AREA.width - 20, 36);
const NOTE_PITCH: i32 = 12;
const HOST_PICTURE: Rect = Rect::new(LABEL_X + 16, 138, NOTES.width - 32, 38);
const HOST_STATUS_Y: i32 = 152;

// A guest's page, and a cable's.
const PICTURE: Rect = Rect::new(AREA.x + 36, AREA.y + 28, AREA.width - 72, 38);
const WHERE: Rect = Rect::new(AREA.x + 20, AREA.y + 80, AREA.width - 40, DISPLAY_HEIGHT);
const STATUS_Y: i32 = AREA.y + 115;
const DETAIL_Y: i32 = AREA.y + 130;

// A modem's page.
const NUMBER: Rect = Rect::new(AREA.x + 20, AREA.y + 30, 166, DISPLAY_HEIGHT);
const MODEM: Point = Point::new(NUMBER.centre().x - art::MODEM.width / 2, AREA.y + 62);
const KEYPAD: Point = Point::new(NUMBER.right() + 12, AREA.y + 30);

pub fn draw(
    canvas: &mut Canvas,
    call: &Call,
    hosting: Option<&Hosting>,
    progress: Progress,
    context: &Context,
) {
    let calm = context.settings.calm;
    let wire = Wire::Calling(if calm { Frames(0) } else { progress.time });
    match call {
        Call::Host { code, .. } => draw_host(canvas, code, hosting, wire),
        Call::Join { address, .. } => {
            draw_two_computers(canvas, "Join a match", &address.to_string(), wire);
            draw_status(canvas, "Calling the host…", "Its screen must be showing the code.");
        }
        Call::Serial { device, speed, manner: Manner::Cable } => {
            draw_two_computers(canvas, "Cable", &format!("{speed} BPS"), wire);
            draw_status(canvas, "Waiting for the other end…", device);
        }
        Call::Serial { device, speed, manner } => {
            draw_modem(canvas, manner, progress, calm);
            draw_status(canvas, modem_status(progress.stage), &port_and_speed(device, *speed));
        }
    }
    panel::key_bar_for(canvas, &context.input, KEYS, PAD_KEYS);
}

fn draw_host(canvas: &mut Canvas, code: &Code, hosting: Option<&Hosting>, wire: Wire) {
    panel::titled(canvas, HOST_AREA, "Host a match");
    let instruction = "The other player chooses Join a match, and types these:";
    SMALL.centred(canvas, Point::new(MIDDLE, INSTRUCTION_Y), instruction);
    for (label, area) in [("Address", ADDRESS), ("Code", CODE)] {
        BOLD.left(canvas, Point::new(LABEL_X, area.centre().y - BOLD.line_height() / 2), label);
    }
    display(canvas, CODE, BigText { ramp: CYAN, ..BigText::GOLD }, &code.to_string());
    art::two_computers(canvas, HOST_PICTURE, wire);
    SMALL.bright().centred(
        canvas,
        Point::new(MIDDLE, HOST_STATUS_Y),
        "Waiting for the other player…",
    );

    let Some(hosting) = hosting else { return };
    let Some((likeliest, others)) = hosting.addresses.split_first() else { return };
    display(canvas, ADDRESS, BigText::GOLD, &likeliest.to_string());
    let mut at = Point::new(MIDDLE, NOTES.y);
    for note in notes_for_host(likeliest, others, hosting.serves_page) {
        SMALL.centred(canvas, at, SMALL.fitted(note, NOTES.width));
        at.y += NOTE_PITCH;
    }
}

fn notes_for_host(likeliest: &Address, others: &[Address], serves_page: bool) -> Vec<String> {
    let mut notes = Vec::new();
    if !others.is_empty() {
        let others: Vec<String> = others.iter().map(Address::to_string).collect();
        notes.push(format!("Or try {}", others.join(", ")));
    }
    if serves_page {
        notes.push(format!("A browser can join at http://{}", likeliest.with_port()));
    } else {
        notes.push("This copy of Retrace has no page to give a browser.".to_owned());
    }
    notes.push(format!("The internet needs a VPN, or port {} forwarded.", likeliest.port()));
    notes
}

fn draw_two_computers(canvas: &mut Canvas, title: &str, displayed: &str, wire: Wire) {
    panel::titled(canvas, AREA, title);
    art::two_computers(canvas, PICTURE, wire);
    display(canvas, WHERE, BigText::GOLD, displayed);
}

fn draw_modem(canvas: &mut Canvas, manner: &Manner, progress: Progress, calm: bool) {
    let letters = BigText { ramp: GREEN, ..BigText::GOLD };
    if let Manner::Dial(number) = manner {
        let number = number.to_string();
        panel::titled(canvas, AREA, "Dial");
        display(canvas, NUMBER, letters, progress.dialled(&number));
        art::keypad(canvas, KEYPAD, progress.key_down(&number));
    } else {
        panel::titled(canvas, AREA, "Answer");
        let word = match progress.stage {
            Stage::Answering => "RING",
            Stage::Greeting => "CONNECT",
            Stage::WaitingForRing => "OK",
            _ => "AT",
        };
        display(canvas, NUMBER, letters, word);
        art::keypad(canvas, KEYPAD, None);
    }
    art::modem(canvas, MODEM, progress.lamps(calm));
}

fn modem_status(stage: Stage) -> &'static str {
    match stage {
        Stage::Dialling => "Dialling…",
        Stage::WaitingForRing => "Waiting for the other player to dial…",
        Stage::Answering => "Answering…",
        Stage::Greeting => "Connected. Greeting the other side…",
        Stage::WakingModem | Stage::Listening | Stage::Connecting => "Waking the modem…",
    }
}

fn port_and_speed(device: &str, speed: Baud) -> String {
    format!("{device} at {speed} bps")
}

fn draw_status(canvas: &mut Canvas, status: &str, detail: &str) {
    BOLD.bright().centred(canvas, Point::new(MIDDLE, STATUS_Y), status);
    SMALL.dim().centred(canvas, Point::new(MIDDLE, DETAIL_Y), SMALL.fitted(detail, TEXT_WIDTH));
}

/// Shows `text` in a hollow, in the largest letters that fit.
fn display(canvas: &mut Canvas, area: Rect, letters: BigText, text: &str) {
    panel::sunken(canvas, area);
    let inside = area.inset(DISPLAY_MARGIN);
    let top = Point::new(inside.centre().x, inside.y);
    let pen = LARGE.ink(letters.ramp.dithered(1.0, top));
    if letters.measure(text) <= inside.width {
        letters.centred(canvas, top, text);
    } else if pen.measure(text) <= inside.width {
        pen.centred(canvas, top, text);
    } else {
        let middle = top.offset(0, (inside.height - SMALL.line_height()) / 2);
        SMALL.accent().centred(canvas, middle, SMALL.fitted(text, inside.width));
    }
}
