//! Fades a title in on the headless host, and writes the last frame to `still.png`.

use std::error::Error;
use std::fs::File;

use retrace_hal::host::Headless;
use retrace_hal::vga::{Colour, Fade, Font, HEIGHT, Palette, Point, Rect, Vga, WIDTH};
use retrace_hal::{Flow, Pc, Program};

const FADE_FRAMES: u16 = 35;
const BLUE: Colour = Colour(1);
const YELLOW: Colour = Colour(14);
const TITLE_AT: Point = Point::new(108, 96);

struct Title {
    fade: Fade,
}

impl Program for Title {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        pc.vga.memory.fill(Rect::SCREEN, BLUE);
        pc.vga.memory.text(TITLE_AT, Font::bios(), YELLOW, "A fourth game");
        self.fade.step(&mut pc.vga.dac);
        if self.fade.is_done() { Flow::Exit } else { Flow::Continue }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut title = Title { fade: Fade::from_black(Palette::bios(), FADE_FRAMES) };
    let mut host = Headless::new();
    while host.step(&mut title) == Flow::Continue {}
    write_png(&host.pc.vga, File::create("still.png")?)?;
    Ok(())
}

/// Video memory is the PNG's pixels, and the DAC is its palette.
fn write_png(vga: &Vga, file: File) -> Result<(), png::EncodingError> {
    let colours = (0..=u8::MAX).map(|entry| vga.dac.shown(Colour(entry)));
    let palette: Vec<u8> = colours.flat_map(|colour| colour.to_8_bit()).collect();
    let mut encoder = png::Encoder::new(file, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(vga.memory.bytes())?;
    writer.finish()
}
