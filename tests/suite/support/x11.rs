//! A private X server with a window manager, and a private sound server and session bus.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::retrace;

const PATIENCE: Duration = Duration::from_secs(30);
const PAUSE_BETWEEN_TRIES: Duration = Duration::from_millis(50);
const USUAL_DEPTH: u8 = 24;

/// A process that ends with the test.
pub struct Running(pub Child);

impl Running {
    /// Waits for the process to succeed, and returns its standard error if that was piped.
    pub fn errors_at_good_end(mut self) -> String {
        let status = eventually("the program's end", || self.0.try_wait().unwrap());
        let errors = match self.0.stderr.take() {
            Some(pipe) => std::io::read_to_string(pipe).unwrap(),
            None => String::new(),
        };
        assert!(status.success(), "{status}: {errors}");
        errors
    }

    pub fn assert_ends_quietly(self) {
        assert_eq!(self.errors_at_good_end(), "");
    }

    /// Waits for the line that a server prints when it is ready.
    fn first_line(&mut self) -> String {
        BufReader::new(self.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Tries `check` until it gives something, for up to half a minute.
pub fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(PAUSE_BETWEEN_TRIES);
    }
}

/// An X server and a window manager that last as long as this value. Its methods take a command as
/// one line, which is split at its spaces.
pub struct Desktop {
    /// X11 and PulseAudio cannot take a path with spaces, so this is no `Scratch`.
    folder: tempfile::TempDir,
    /// Set for everything that runs on this desktop.
    variables: Vec<(&'static str, String)>,
    processes: Vec<Running>,
    /// These tests run in real time, and would hold one another up.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "there it is only held"))]
    turn: Rc<MutexGuard<'static, ()>>,
}

impl Desktop {
    pub fn start() -> Self {
        Self::with_depth(USUAL_DEPTH)
    }

    /// A screen of 1366x768, with so many bits of colour.
    pub fn with_depth(depth: u8) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        Self::in_turn(Rc::new(TURN.lock().unwrap_or_else(PoisonError::into_inner)), depth)
    }

    /// A second desktop for the same test, so that two windows can both have the focus.
    #[cfg(target_os = "linux")]
    pub fn another(&self) -> Self {
        Self::in_turn(Rc::clone(&self.turn), USUAL_DEPTH)
    }

    fn in_turn(turn: Rc<MutexGuard<'static, ()>>, depth: u8) -> Self {
        let mut desktop = Self {
            turn,
            folder: tempfile::tempdir().unwrap(),
            variables: Vec::new(),
            processes: Vec::new(),
        };
        desktop.keep_to_own_folder();
        let screen = format!("-screen 0 1366x768x{depth}");
        let mut server =
            desktop.spawn(&format!("Xvfb -displayfd 1 {screen} -nolisten tcp -noreset"));
        desktop.set_variable("DISPLAY", &format!(":{}", server.first_line()));
        desktop.processes.push(server);
        desktop.processes.push(desktop.spawn("openbox"));
        eventually("the window manager", || desktop.tool("wmctrl -m"));
        desktop
    }

    /// Points every program away from the user's own servers and files.
    fn keep_to_own_folder(&mut self) {
        std::fs::write(self.path("alsa.conf"), "pcm.!default { type pulse }").unwrap();
        self.variables.extend([
            ("ALSA_CONFIG_PATH", self.path("alsa.conf")),
            ("DBUS_SESSION_BUS_ADDRESS", self.bus_address()),
            ("HOME", self.path("")),
            ("PULSE_SERVER", format!("unix:{}", self.path("pulse.sock"))),
            ("RETRACE_DATA_DIR", self.path("data")),
            ("XDG_CACHE_HOME", self.path("cache")),
            ("XDG_CONFIG_HOME", self.path("config")),
            ("XDG_RUNTIME_DIR", self.path("")),
        ]);
    }

    pub fn set_variable(&mut self, name: &'static str, value: &str) {
        self.variables.push((name, value.to_owned()));
    }

    pub fn path(&self, name: &str) -> String {
        self.folder.path().join(name).to_str().unwrap().to_owned()
    }

    /// Makes `command` run on this desktop.
    pub fn prepare(&self, mut command: Command) -> Command {
        command.env_remove("WAYLAND_DISPLAY").envs(self.variables.iter().cloned());
        command
    }

    fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = self.prepare(Command::new(words.next().unwrap()));
        command.args(words).stderr(Stdio::null());
        command
    }

    /// Starts a command, with its output piped.
    pub fn spawn(&self, line: &str) -> Running {
        Running(self.command(line).stdout(Stdio::piped()).spawn().unwrap())
    }

    /// What a command prints, if it succeeds.
    pub fn tool(&self, line: &str) -> Option<Vec<u8>> {
        let output = self.command(line).output().unwrap();
        if output.status.success() { Some(output.stdout) } else { None }
    }

    pub fn xdotool(&self, actions: &str) {
        assert!(self.tool(&format!("xdotool {actions}")).is_some(), "xdotool failed at {actions}");
    }

    /// A PulseAudio server, whose sound can be recorded from `capture.monitor`.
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

    fn bus_address(&self) -> String {
        format!("unix:path={}", self.path("bus.sock"))
    }

    pub fn session_bus(&self) -> Running {
        let address = self.bus_address();
        let mut bus =
            self.spawn(&format!("dbus-daemon --session --print-address --address={address}"));
        bus.first_line();
        bus
    }

    /// Starts the real binary, with its standard error piped.
    pub fn launch(&self, args: &str) -> Running {
        let mut command = self.prepare(retrace());
        command.args(args.split(' ')).stdout(Stdio::null()).stderr(Stdio::piped());
        Running(command.spawn().unwrap())
    }

    /// Starts the real binary, and returns it with its window's id once that has the focus.
    pub fn open(&self, args: &str) -> (Running, String) {
        let running = self.launch(args);
        (running, self.await_window())
    }

    /// Waits for Retrace's window, gives it the focus and returns its id.
    pub fn await_window(&self) -> String {
        let window = eventually("the window", || {
            // Just after it starts, Openbox can sit on a request until another wakes it.
            self.tool("wmctrl -s 0")?;
            self.visible_window()
        });
        self.xdotool(&format!("windowactivate --sync {window}"));
        window
    }

    /// The id of Retrace's window, unless it is hidden.
    pub fn visible_window(&self) -> Option<String> {
        let found = self.tool("xdotool search --onlyvisible --name ^Retrace")?;
        Some(String::from_utf8(found).unwrap().trim().to_owned())
    }

    /// Waits until the window has a size such as `880x660`.
    pub fn await_size(&self, window: &str, size: &str) {
        eventually(&format!("a window of {size}"), || {
            let geometry = self.tool(&format!("xdotool getwindowgeometry {window}"))?;
            String::from_utf8_lossy(&geometry).find(size)
        });
    }

    /// Presses the window's close button.
    pub fn close(&self, window: &str) {
        self.tool(&format!("wmctrl -i -c {window}")).unwrap();
    }

    /// The window's pixels as RGB bytes.
    pub fn picture(&self, window: &str) -> Vec<u8> {
        let grab = format!("import -silent -window {window} -depth 8 rgb:-");
        eventually("the window to be in view", || self.tool(&grab))
    }
}
