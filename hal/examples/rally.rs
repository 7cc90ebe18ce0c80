//! A whole game on the emulated PC: keep the ball up with Left and Right. Esc leaves.
//!
//! `cargo run --release -p retrace-hal --example rally`

use retrace_hal::host::Window;
use retrace_hal::keyboard::Key;
use retrace_hal::speaker::{Priority, Tune};
use retrace_hal::vga::{Colour, Font, HEIGHT, Point, Rect, WIDTH};
use retrace_hal::{Flow, Pc, Program};

const BLUE: Colour = Colour(1);
const YELLOW: Colour = Colour(14);
const WHITE: Colour = Colour(15);

struct Rally {
    ball: Point,
    speed: Point,
    bat: Rect,
    hits: u32,
    blip: Tune,
}

impl Program for Rally {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        let push =
            i32::from(pc.keyboard.is_down(Key::Right)) - i32::from(pc.keyboard.is_down(Key::Left));
        self.bat.x = (self.bat.x + 4 * push).clamp(0, WIDTH - self.bat.width);
        self.ball = self.ball.offset(self.speed.x, self.speed.y);
        if !(0..WIDTH).contains(&self.ball.x) {
            self.speed.x = -self.speed.x;
        }
        if self.speed.y > 0 && self.bat.contains(self.ball) {
            (self.speed.y, self.hits) = (-2, self.hits + 1);
            pc.speaker.play(&self.blip, Priority(0));
        } else if self.ball.y <= 0 {
            self.speed.y = 2;
        } else if self.ball.y >= HEIGHT {
            (self.ball.y, self.hits) = (0, 0);
        }

        let screen = &mut pc.vga.memory;
        screen.fill(Rect::SCREEN, BLUE);
        screen.fill(self.bat, WHITE);
        screen.fill(Rect::new(self.ball.x - 2, self.ball.y - 2, 5, 4), YELLOW);
        screen.text(Point::new(8, 8), Font::bios(), WHITE, format_args!("Hits: {}", self.hits));
        if pc.keyboard.was_pressed(Key::Esc) { Flow::Exit } else { Flow::Continue }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (ball, speed, bat) = (Point::new(20, 0), Point::new(2, 2), Rect::new(140, 188, 40, 4));
    let mut rally = Rally { ball, speed, bat, hits: 0, blip: "T255 O3 L32 C G".parse()? };
    Ok(Window::new("Rally").run(&mut rally)?)
}
