//! Pasting from the real clipboard.

use crate::support::x11::{Desktop, eventually};

#[test]
#[ignore = "needs Xvfb, a window manager and xclip"]
fn both_ways_of_pasting_put_the_clipboards_text_on_the_adventures_line() {
    let desktop = Desktop::start();
    let copied = desktop.path("copied.txt");
    std::fs::write(&copied, "x muñeca;").unwrap();
    let _owner = desktop.spawn(&format!("xclip -quiet -selection clipboard {copied}"));
    let data = desktop.path("data");
    let (running, window) = desktop
        .open(&format!("adventure tests/samples/window/ferry.dat --mute -f --data-dir {data}"));
    desktop.xdotool("sleep 2 type --delay 50 script");
    desktop.xdotool("key Return sleep 0.3 key ctrl+v sleep 2 key shift+Insert sleep 2 key Return");
    eventually("the pasted line in the transcript", || {
        let mut files = std::fs::read_dir(&data).ok()?.map(|entry| entry.unwrap().path());
        let transcript =
            files.find(|path| path.extension().is_some_and(|ending| ending == "TXT"))?;
        std::fs::read_to_string(transcript).ok()?.find("> x muñeca;x muñeca;")
    });
    desktop.close(&window);
    running.assert_ends_quietly();
}
