//! The console of a program on Windows. One that was started from a console prints there and ends
//! with it. One that was started by a double click gets a console of its own, which nobody wants.
#![allow(unsafe_code)]

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use windows_sys::Win32::Foundation::{FALSE, TRUE};
use windows_sys::Win32::System::Console::{
    CTRL_CLOSE_EVENT, FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetConsoleCtrlHandler, SetStdHandle,
};
use windows_sys::core::BOOL;

/// Windows gives a program this long to end once its console is closed.
const GRACE: Duration = Duration::from_secs(5);
static IS_CLOSING: AtomicBool = AtomicBool::new(false);

/// Frees a console that was made for this program alone, and watches any other for its closing.
pub fn free_or_watch() {
    if is_ours_alone() {
        free();
        return;
    }
    // SAFETY: the handler is a plain function, which lasts as long as the process.
    if unsafe { SetConsoleCtrlHandler(Some(on_event), TRUE) } == FALSE {
        log::warn!("cannot watch the console: {}", io::Error::last_os_error());
    }
}

pub fn is_closing() -> bool {
    IS_CLOSING.load(Ordering::Relaxed)
}

/// A shell that starts a program stays attached to the console, and so makes a second process there.
fn is_ours_alone() -> bool {
    let mut process_ids = [0; 2];
    // SAFETY: the pointer is to a live local of the length given.
    let attached =
        unsafe { GetConsoleProcessList(process_ids.as_mut_ptr(), process_ids.len() as u32) };
    attached == 1
}

fn free() {
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    log::info!("freeing the console, which no other program uses");
    // SAFETY: the call takes no pointer and has no precondition.
    if unsafe { FreeConsole() } == FALSE {
        log::warn!("cannot free the console: {}", io::Error::last_os_error());
        return;
    }
    // The next file that is opened may get a closed handle's number, and with it all that is printed.
    for (stream, was_the_console) in streams {
        if was_the_console {
            // SAFETY: a null handle is how Windows says that there is no such stream.
            unsafe { SetStdHandle(stream, std::ptr::null_mut()) };
        }
    }
}

/// When the console is closed, Windows ends the process as soon as a handler returns. So this one
/// waits, while the loop closes the program. Ctrl+C is left to other handlers.
extern "system" fn on_event(event: u32) -> BOOL {
    if event != CTRL_CLOSE_EVENT {
        return FALSE;
    }
    IS_CLOSING.store(true, Ordering::Relaxed);
    std::thread::sleep(GRACE);
    TRUE
}
