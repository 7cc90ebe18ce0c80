//! A switchboard whose calls never leave memory. Its clones share one line, which has two ends.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use retrace::ui::switchboard::{
    Address, Call, CallKind, Code, End, Hosting, LineState, LineTrouble, Manner, Outage, Stage,
    Switchboard, Transport,
};

pub const ADDRESS: &str = "192.168.1.20";
pub const CODE: &str = "TR9KXW";

#[derive(Clone, Copy, Default, PartialEq)]
enum Presence {
    #[default]
    Absent,
    There,
    Gone,
}

#[derive(Default)]
pub struct Line {
    /// Every call that has been made.
    pub calls: Vec<Call>,
    /// Packets are lost meanwhile.
    pub is_cut: bool,
    /// Ends every call.
    pub trouble: Option<LineTrouble>,
    /// The host's, and the guest's.
    presence: [Presence; 2],
    inboxes: [VecDeque<Vec<u8>>; 2],
}

impl Line {
    /// The guest is gone as if it had never come.
    pub fn forget_guest(&mut self) {
        self.presence[End::Guest as usize] = Presence::Absent;
    }
}

#[derive(Clone, Default)]
pub struct Wires {
    pub line: Rc<RefCell<Line>>,
    /// Makes it a browser's switchboard, whose page came from this host.
    pub served_by: Option<Address>,
}

impl Wires {
    /// Takes up one end of the line. `stage` is what it reports until the other is taken too.
    pub fn take_end(&self, end: End, stage: Stage) -> Plug {
        let mut line = self.line.borrow_mut();
        line.presence[end as usize] = Presence::There;
        line.inboxes[end as usize].clear();
        let other = &mut line.presence[far(end)];
        if *other == Presence::Gone {
            *other = Presence::Absent;
        }
        let addresses = [ADDRESS, "10.8.0.2"].map(|address| address.parse().unwrap()).into();
        Plug { wires: self.clone(), end, stage, hosting: Hosting { addresses, serves_page: true } }
    }

    /// Like [`Switchboard::open`].
    pub fn call(&self, call: Call) -> Plug {
        let has_host = self.line.borrow().presence[End::Host as usize] == Presence::There;
        let (end, stage) = match &call {
            Call::Host { .. } => (End::Host, Stage::Listening),
            Call::Join { .. } => (End::Guest, Stage::Connecting),
            Call::Serial { manner: Manner::Answer, .. } => (End::Host, Stage::WaitingForRing),
            Call::Serial { manner: Manner::Dial(_), .. } => (End::Guest, Stage::Dialling),
            Call::Serial { .. } if has_host => (End::Guest, Stage::Greeting),
            Call::Serial { .. } => (End::Host, Stage::Greeting),
        };
        self.line.borrow_mut().calls.push(call);
        self.take_end(end, stage)
    }
}

impl Switchboard for Wires {
    fn offers(&self, kind: CallKind) -> bool {
        self.served_by.is_none() || kind == CallKind::Join
    }

    fn open(&mut self, call: Call) -> Result<Box<dyn Transport>, LineTrouble> {
        Ok(Box::new(self.call(call)))
    }

    fn fresh_code(&mut self) -> Code {
        CODE.parse().unwrap()
    }

    fn usual_host(&self) -> Option<Address> {
        self.served_by.clone()
    }

    fn serial_ports(&self) -> Vec<String> {
        vec!["COM1".into(), "COM2".into()]
    }
}

/// The index of the end opposite `end`.
fn far(end: End) -> usize {
    1 - end as usize
}

pub struct Plug {
    wires: Wires,
    end: End,
    stage: Stage,
    hosting: Hosting,
}

impl Transport for Plug {
    fn poll(&mut self) -> LineState {
        let line = self.wires.line.borrow();
        if let Some(trouble) = &line.trouble {
            return LineState::Failed(trouble.clone());
        }
        match line.presence[far(self.end)] {
            Presence::Absent => LineState::Calling(self.stage),
            _ if line.is_cut => LineState::Dropped(Outage::Cut),
            Presence::There => LineState::Open,
            Presence::Gone => LineState::Failed(LineTrouble::OtherSideLeft),
        }
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        self.wires.line.borrow_mut().inboxes[self.end as usize].pop_front()
    }

    fn is_ready_to_send(&self) -> bool {
        !self.wires.line.borrow().is_cut
    }

    fn send(&mut self, packet: &[u8]) {
        let mut line = self.wires.line.borrow_mut();
        if !line.is_cut && line.presence[far(self.end)] == Presence::There {
            line.inboxes[far(self.end)].push_back(packet.to_vec());
        }
    }

    fn hang_up(&mut self) {
        self.wires.line.borrow_mut().presence[self.end as usize] = Presence::Gone;
    }

    fn end(&self) -> Option<End> {
        Some(self.end)
    }

    fn hosting(&self) -> Option<&Hosting> {
        Some(&self.hosting)
    }
}

impl Drop for Plug {
    fn drop(&mut self) {
        self.hang_up();
    }
}
