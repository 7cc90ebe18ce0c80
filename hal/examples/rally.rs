//! A whole game on the emulated PC: keep the ball up with Left and Right. Esc leaves.
//!
//! `cargo run --release -p retrace-hal --example rally`

use retrace_hal::host::Window;
use retrace_hal::keyboard::Key;
use retrace_hal::speaker::{Priority, Tune};
use retrace_hal::vga::{Colour, Font, HEIGHT, Point, Rect, WIDTH};
use retrace_hal::{Flow, Pc, Program};

// Entries of the palette that the machine starts with.
const BLUE: Colour = Colour(1);
const YELLOW: Colour = Colour(14);
const WHITE: Colour = Colour(15);
/// In pixels a frame.
const BALL_SPEED: i32 = 2;
const BAT_SPEED: i32 = 4;
const SCORE_AT: Point = Point::new(8, 8);

struct Rally {
    ball: Rect,
    velocity: Point,
    bat: Rect,
    hits: u32,
    blip: Tune,
}

impl Program for Rally {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        if pc.keyboard.is_down(Key::Left) && self.bat.x > 0 {
            self.bat.x -= BAT_SPEED;
        }
        if pc.keyboard.is_down(Key::Right) && self.bat.right() < WIDTH {
            self.bat.x += BAT_SPEED;
        }

        self.ball.x += self.velocity.x;
        self.ball.y += self.velocity.y;
        if self.ball.x <= 0 || self.ball.right() >= WIDTH {
            self.velocity.x = -self.velocity.x;
        }
        // The ball bounces off the bat or the top. If it leaves at the bottom, the count restarts.
        if self.velocity.y > 0 && self.bat.contains(self.ball.centre()) {
            self.velocity.y = -BALL_SPEED;
            self.hits += 1;
            pc.speaker.play(&self.blip, Priority(0));
        } else if self.ball.y <= 0 {
            self.velocity.y = BALL_SPEED;
        } else if self.ball.y >= HEIGHT {
            self.ball.y = 0;
            self.hits = 0;
        }

        let screen = &mut pc.vga.memory;
        screen.fill(Rect::SCREEN, BLUE);
        screen.fill(self.bat, WHITE);
        screen.fill(self.ball, YELLOW);
        screen.text(SCORE_AT, Font::bios(), WHITE, format_args!("Hits: {}", self.hits));
        if pc.keyboard.was_pressed(Key::Esc) { Flow::Exit } else { Flow::Continue }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut rally = Rally {
        ball: Rect::new(20, 0, 5, 4),
        velocity: Point::new(BALL_SPEED, BALL_SPEED),
        bat: Rect::new(140, 188, 40, 4),
        hits: 0,
        // GW-BASIC's PLAY language: at tempo 255 in octave 3, the 32nd notes C and G.
        blip: "T255 O3 L32 C G".parse()?,
    };
    Window::new("Rally").run(&mut rally)?;
    Ok(())
}
