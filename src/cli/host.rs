//! What running in a window and running without one have in common.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Advice for a user who has no window.
pub const WITHOUT_A_WINDOW: &str = "What works without one: --script FILE, adventure --text, \
                                    bench, scores, beep, music, dat, hints, and replay --verify or --gif";

/// A flag that Ctrl+C sets, so that a program can close in good order.
pub fn interruption() -> Arc<AtomicBool> {
    let flag = Arc::new(AtomicBool::new(false));
    let for_handler = Arc::clone(&flag);
    // Without the handler Ctrl+C still ends the program, only less gently.
    let _ = ctrlc::set_handler(move || for_handler.store(true, Ordering::Relaxed));
    flag
}
