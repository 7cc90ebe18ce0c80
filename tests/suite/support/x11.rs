//! A private X server with a window manager, and a private sound server.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::retrace;

/// A process that ends with the test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Polls for up to half a minute.
pub fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let attempt = |_| check().or_else(|| (std::thread::sleep(Duration::from_millis(50)), None).1);
    (0..600).find_map(attempt).unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

pub struct Desktop {
    /// X11 and PulseAudio cannot take a path with spaces.
    folder: tempfile::TempDir,
    display: String,
    processes: Vec<Running>,
    _one_at_a_time: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn start() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb");
        server
            .args("-displayfd 1 -screen 0 1366x768x24 -nolisten tcp -noreset".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Running(server.spawn().unwrap());
        let number =
            BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("alsa.conf"), "pcm.!default { type pulse }").unwrap();
        let mut desktop = Self {
            folder,
            display: format!(":{number}"),
            processes: vec![server],
            _one_at_a_time: turn,
        };
        desktop.processes.push(desktop.spawn("openbox"));
        eventually("the window manager", || desktop.tool("wmctrl -m"));
        desktop
    }

    pub fn path(&self, name: &str) -> String {
        self.folder.path().join(name).to_str().unwrap().to_owned()
    }

    pub fn prepare(&self, mut command: Command) -> Command {
        command
            .env("DISPLAY", &self.display)
            .env("PULSE_SERVER", format!("unix:{}", self.path("pulse.sock")));
        command
            .env("ALSA_CONFIG_PATH", self.path("alsa.conf"))
            .env("RETRACE_DATA_DIR", self.path("data"));
        command
            .env("HOME", self.path(""))
            .env("XDG_RUNTIME_DIR", self.path(""))
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = self.prepare(Command::new(words.next().unwrap()));
        command.args(words).stderr(Stdio::null());
        command
    }

    pub fn spawn(&self, line: &str) -> Running {
        Running(self.command(line).stdout(Stdio::piped()).spawn().unwrap())
    }

    /// What a command prints, if it succeeds.
    pub fn tool(&self, line: &str) -> Option<Vec<u8>> {
        Some(self.command(line).output().unwrap())
            .filter(|output| output.status.success())
            .map(|output| output.stdout)
    }

    pub fn sound_server(&self) -> Running {
        let socket = format!(
            "module-native-protocol-unix socket={} auth-anonymous=1",
            self.path("pulse.sock")
        );
        let sink =
            "module-null-sink sink_name=capture rate=48000 format=float32le channels=2 norewinds=1";
        let mut server =
            self.command("pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no");
        let server = Running(server.args(["-L", &socket, "-L", sink]).spawn().unwrap());
        eventually("the sound server", || self.tool("pactl info"));
        server
    }

    /// Starts the real binary, and returns it with its window's id once that has the focus.
    pub fn open(&self, args: &str) -> (Running, String) {
        let game = Running(
            self.prepare(retrace()).args(args.split(' ')).stderr(Stdio::piped()).spawn().unwrap(),
        );
        // Just after it starts, Openbox can sit on a request until another wakes it.
        let find = || {
            self.tool("wmctrl -s 0").and(self.tool("xdotool search --onlyvisible --name ^Retrace"))
        };
        let id = String::from_utf8(eventually("the window", find)).unwrap();
        self.tool(&format!("xdotool windowactivate --sync {}", id.trim())).unwrap();
        (game, id.trim().to_owned())
    }

    /// The window's pixels as RGB bytes.
    pub fn picture(&self, window: &str) -> Vec<u8> {
        let grab = format!("import -silent -window {window} -depth 8 rgb:-");
        eventually("the window to be in view", || self.tool(&grab))
    }
}
