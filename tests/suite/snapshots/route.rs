//! The way to a screen or a sound, from the command line on.
//!
//! A route's steps are separated by semicolons. Each is a line of the script language, or one of these:
//!
//! | Step | Does |
//! |---|---|
//! | `keys A B C` | Taps each key. |
//! | `option LABEL` | Moves a menu's arrow to that option. |
//! | `say TEXT` | Types a line and enters it. |
//! | `walk N` | Enters the first N lines of Slack Water's walkthrough. |
//! | `until /PATH TEXT` | Waits until that part of the `state` line contains the text. |
//! | `until-clearing N` | Waits until N lines begin to clear at once. |
//! | `make-lines N`, `lose` | Plays a block game well, or badly. |
//! | `stranger KIND` | Puts in a switchboard in memory, with such a stranger at the other end. |
//! | `call LABEL` | Goes from Tetris's title to that page of the extras, and makes its first call. |
//! | `play` | Waits for a linked match's lobby, and says that this side is ready. |

use crate::support::stranger::Stranger;
use crate::support::{Player, Scratch, run};

/// Two minutes of play. A route that waits longer has lost its way.
const LONGEST_WAIT_FRAMES: u32 = 8400;

#[derive(Clone, Copy)]
pub struct Route {
    pub name: &'static str,
    /// The arguments. Commands before an `&&` are run first, in the same data folder.
    pub command: &'static str,
    pub steps: &'static str,
}

impl Route {
    /// Starts the program, with its data in `folder`.
    pub fn start(self, folder: &Scratch) -> Player {
        let mut commands: Vec<&str> = self.command.split("&&").collect();
        let last = commands.pop().unwrap();
        let data_dir = folder.path("");
        for command in commands {
            let mut args: Vec<&str> = command.split_whitespace().collect();
            args.extend(["--data-dir", &data_dir]);
            let ran = run(&args, "");
            assert_eq!(ran.status, 0, "`{command}` failed: {}", ran.err);
        }
        Player::keeping(folder, last)
    }

    pub fn steps(self) -> impl Iterator<Item = &'static str> {
        self.steps.split(';').map(str::trim)
    }
}

pub fn take_step(player: &mut Player, step: &str) {
    let (verb, rest) = step.split_once(' ').unwrap_or((step, ""));
    match verb {
        "keys" => player.keys(rest),
        "option" => player.point_at(rest),
        "say" => say(player, rest),
        "walk" => walk(player, rest.parse().unwrap()),
        "until" => {
            let (path, text) = rest.split_once(' ').unwrap();
            wait_until(player, step, |player| state_contains(player, path, text))
        }
        "until-clearing" => {
            let lines: usize = rest.parse().unwrap();
            wait_until(player, step, |player| player.game("phase") != "clearing");
            wait_until(player, step, |player| lines_clearing(player) == lines)
        }
        "make-lines" => player.make_lines(rest.parse().unwrap()),
        "lose" => player.lose(),
        "stranger" => {
            player.0.shell.context.switchboard = Box::new(Stranger::named(rest));
            player
        }
        "call" => call(player, rest),
        "play" => wait_until(player, step, |player| player.get("screen") == "lobby").keys("Enter"),
        _ => player.run(step),
    };
}

fn call<'a>(player: &'a mut Player, page: &str) -> &'a mut Player {
    player.keys("Enter E").point_at(page).keys("Enter");
    // No name is given.
    player.keys("Enter");
    match player.get("screen").as_str() {
        Some("join") => say(say(player, "192.168.1.20"), "TR9KXW"),
        Some("serial") => say(player.point_at("Number"), "555 1994"),
        _ => player.keys("Enter"),
    }
}

fn say<'a>(player: &'a mut Player, line: &str) -> &'a mut Player {
    player.run(&format!("type {line}")).keys("Enter")
}

fn walk(player: &mut Player, commands: usize) -> &mut Player {
    for command in super::WALKTHROUGH.lines().take(commands) {
        while player.get("more") == true {
            player.keys("Space");
        }
        say(player, command);
    }
    player
}

fn wait_until<'a>(
    player: &'a mut Player,
    step: &str,
    has_happened: impl Fn(&Player) -> bool,
) -> &'a mut Player {
    for _ in 0..LONGEST_WAIT_FRAMES {
        if has_happened(player) {
            return player;
        }
        player.run("wait 1");
    }
    panic!("`{step}` never came true; the state is {}", player.0.state());
}

fn state_contains(player: &Player, path: &str, text: &str) -> bool {
    player.0.state().pointer(path).is_some_and(|value| value.to_string().contains(text))
}

fn lines_clearing(player: &Player) -> usize {
    let game = player.get("game");
    if game["phase"] != "clearing" {
        return 0;
    }
    let rows = game["well"].as_array().unwrap();
    rows.iter().filter(|row| !row.as_str().unwrap().contains('.')).count()
}
