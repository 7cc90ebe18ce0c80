//! Each stage of the render loop in each scene, and scan-out beside a plain fill.
//!
//! Scan-out enlarges the 320x200 picture to a window's pixels. Filling as many pixels with zeros is
//! the fastest that it could be.

use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use retrace::bench::{HeadlessLoop, SCENES, Times, USUAL_SIZE};
use retrace::settings::Settings;
use retrace_hal::host::Size;

/// The most frames that one sample runs. Criterion asks for enough of a quick stage to fill its
/// time, but each costs a whole frame. So fewer are run, and their time is scaled up.
const MOST_FRAMES: u64 = 500;

fn stages(criterion: &mut Criterion) {
    for scene in SCENES {
        let mut group = criterion.benchmark_group(scene.name);
        for (stage, name) in Times::STAGES.into_iter().enumerate().take(Times::HEADLESS_STAGES) {
            group.bench_function(name, |bencher| {
                bencher.iter_custom(|wanted| {
                    let mut render_loop = HeadlessLoop::new(scene, USUAL_SIZE, Settings::default());
                    let frames = wanted.min(MOST_FRAMES);
                    let time: Duration =
                        (0..frames).map(|_| render_loop.frame().stages()[stage]).sum();
                    time.mul_f64(wanted as f64 / frames as f64)
                });
            });
        }
    }
}

fn whole_frames(criterion: &mut Criterion) {
    let fade = SCENES[SCENES.len() - 1];
    for size in [Size { width: 1280, height: 960 }, USUAL_SIZE, Size { width: 3840, height: 2160 }]
    {
        let mut group = criterion.benchmark_group(format!("{}x{}", size.width, size.height));
        let mut buffer = vec![1_u32; size.width * size.height];
        group.bench_function("fill", |bencher| {
            bencher.iter(|| std::hint::black_box(&mut buffer).fill(0))
        });
        for (name, scan_lines) in [("scan-out", false), ("scan-out with scan lines", true)] {
            let mut render_loop =
                HeadlessLoop::new(fade, size, Settings { scan_lines, ..Settings::default() });
            group.bench_function(name, |bencher| {
                bencher
                    .iter_custom(|frames| (0..frames).map(|_| render_loop.frame().scan_out).sum())
            });
        }
    }
}

fn short_runs() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
}

criterion_group! { name = render; config = short_runs(); targets = stages, whole_frames }
criterion_main!(render);
