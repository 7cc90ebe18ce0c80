//! Sound that was sent while the sound card was closed.

use retrace_hal::host::Headless;
use retrace_hal::speaker::{Feed, Follower, Priority, Tune};
use retrace_hal::{Flow, Pc, Program};

/// Three notes of a tenth of a second.
const TUNE: &str = "T150 ML L16 O3 C E G";
const TUNE_MILLIS: usize = 300;
/// 300 ms at 70.086 frames a second, rounded up.
const FRAMES_OF_TUNE: usize = 22;
/// A sample above this share of full scale counts as sound.
const AUDIBLE: f32 = 0.02;

/// Plays the tune once, from its first frame.
struct Jingle;

impl Program for Jingle {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        if pc.frames().0 == 0 {
            pc.speaker.play(&TUNE.parse::<Tune>().unwrap(), Priority::default());
        }
        Flow::Continue
    }
}

struct Game {
    host: Headless,
    feed: Feed,
    follower: Follower,
}

impl Game {
    /// The game after so many frames of which none has been played.
    fn unheard_for(frames: usize) -> Self {
        let (feed, follower) = Follower::new(48_000);
        let mut game = Self { host: Headless::new(), feed, follower };
        for _ in 0..frames {
            game.run_frame();
        }
        game
    }

    fn run_frame(&mut self) {
        self.host.step(&mut Jingle);
        self.feed.send(&self.host.pc);
    }

    /// Opens a sound card, plays for a second, and returns how many milliseconds the sound lasted.
    fn listen(&mut self, rate_hz: usize) -> usize {
        self.follower.resume(rate_hz as u32);
        let mut samples = vec![0.0; rate_hz];
        for frame in samples.chunks_mut(rate_hz / 70) {
            self.run_frame();
            self.follower.render(frame);
        }
        let end = samples.iter().rposition(|sample| sample.abs() > AUDIBLE);
        end.unwrap_or(0) * 1000 / rate_hz
    }
}

#[test]
fn a_sound_that_waited_for_the_card_is_played_whole_at_any_rate() {
    for frames_waited in [1, 4, FRAMES_OF_TUNE + 10] {
        for rate_hz in [44_100, 48_000, 96_000] {
            let length = Game::unheard_for(frames_waited).listen(rate_hz);
            assert!(
                length.abs_diff(TUNE_MILLIS) < 10,
                "{length} ms at {rate_hz} Hz, after {frames_waited} frames"
            );
        }
    }
}

#[test]
fn a_backlog_that_is_skipped_is_not_heard() {
    let mut game = Game::unheard_for(FRAMES_OF_TUNE + 10);
    game.follower.skip_backlog();
    assert_eq!(game.listen(48_000), 0);
    assert!(game.follower.is_silent());
}
