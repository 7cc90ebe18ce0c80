//! Measures the render loop: real scenes through the real shell, scan-out and synthesiser.

mod render_loop;
mod report;
mod scenes;
mod screen;
mod times;

pub use render_loop::{HeadlessLoop, TimedScene, USUAL_SIZE, fill_time, run_headless};
pub use report::{Pacing, Results, SceneResult};
pub use scenes::{SCENES, Scene};
pub use screen::BenchScreen;
pub use times::Times;
