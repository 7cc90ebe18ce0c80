//! What can end a call, each in words that say what to do.

use super::Address;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineTrouble {
    #[error("That kind of call cannot be made in this run. Start Retrace in its own window.")]
    NotOffered,
    #[error("You have hung up. Call again to play.")]
    HungUp,
    #[error("The other side left. Start a new match to play again.")]
    OtherSideLeft,
    #[error("The other side has another version of Retrace. Install the same one on both.")]
    AnotherVersion,
    #[error("What answered is not a Retrace match. Check the address or the number.")]
    NotRetrace,

    #[error("Port {0} is in use. Close the other match, or name another port with --host.")]
    PortInUse(u16),
    #[error("Cannot host on {address}: {cause}. Name another address or port with --host.")]
    CannotListen { address: String, cause: String },
    #[error("No computer is called {0}. Check the spelling, or type the host's address.")]
    UnknownName(String),
    #[error(
        "Nobody is there at {0}. Check the address, that the host is waiting, and its firewall."
    )]
    NobodyThere(Address),
    #[error("That is the wrong code. Type the one on the host's screen.")]
    WrongCode,
    #[error("That match is full. Ask the host to start another.")]
    MatchFull,
    #[error("A page that came over HTTPS may not join. Open http://{0} in this browser instead.")]
    Forbidden(String),

    #[error("Cannot open {device}: {cause}. Check its name, and that you may use it.")]
    CannotOpenDevice { device: String, cause: String },
    #[error("The serial port {0} stopped working. Plug it in again, and call once more.")]
    DeviceLost(String),
    #[error("The line only echoes what is sent. If it is a modem, choose Dial or Answer.")]
    Echo,
    #[error("The modem does not reply. Check that it is on, and the port and the speed.")]
    ModemSilent,
    #[error("BUSY: the other line is in use. Try again in a moment.")]
    Busy,
    #[error("NO CARRIER: the modems did not connect. One side must dial and the other answer.")]
    NoCarrier,
    #[error("NO DIALTONE: check that the modem is plugged into a telephone line.")]
    NoDialTone,
    #[error("NO ANSWER: check the number, and that the other side chose Answer.")]
    NoAnswer,
    #[error("ERROR: the modem refused a command. Check the number, or switch it off and on.")]
    ModemError,
}
