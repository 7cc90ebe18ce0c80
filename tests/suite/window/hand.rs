//! Plays from the lists with nothing but a mouse, or nothing but a stick and two buttons.

use std::collections::HashSet;

use serde::Deserialize;

use crate::support::Player;

#[derive(Clone, Copy, Debug)]
pub enum Device {
    Mouse,
    Pad,
}

pub const DEVICES: [Device; 2] = [Device::Mouse, Device::Pad];

#[derive(Deserialize)]
struct Button {
    label: String,
    x: i32,
    y: i32,
}

pub struct Hand {
    pub player: Player,
    device: Device,
}

impl Hand {
    pub fn new(player: Player, device: Device) -> Self {
        Self { player, device }
    }

    /// Chooses these labels, which have bars between them.
    pub fn choose(&mut self, labels: &str) -> &mut Self {
        for label in labels.split('|') {
            self.open_lists();
            let position = self.find(label);
            self.press(position);
        }
        self
    }

    /// The labels on the lists' present pages.
    pub fn labels(&mut self) -> Vec<String> {
        self.open_lists();
        self.buttons().into_iter().map(|button| button.label).collect()
    }

    fn buttons(&self) -> Vec<Button> {
        serde_json::from_value(self.player.get("buttons")).unwrap()
    }

    /// Reads past any `[MORE]` too.
    fn open_lists(&mut self) {
        self.player.run("wait 1");
        while self.player.get("more") == true || self.player.get("buttons").is_null() {
            match self.device {
                Device::Mouse => self.player.run("mouse 160 150; click left"),
                Device::Pad => self.player.pad("0"),
            };
        }
    }

    /// Turns pages until a button has `label`, and returns its position.
    fn find(&mut self, label: &str) -> usize {
        let mut pages_seen = HashSet::new();
        loop {
            let labels = self.labels();
            if let Some(position) = labels.iter().position(|shown| shown == label) {
                return position;
            }
            match labels.iter().position(|shown| shown == "more ►") {
                Some(turner) if pages_seen.insert(labels.clone()) => self.press(turner),
                _ => panic!("{:?}: {label:?} is not among {labels:?}", self.device),
            }
        }
    }

    fn press(&mut self, position: usize) {
        match self.device {
            Device::Mouse => {
                let Button { x, y, .. } = self.buttons()[position];
                self.player.run(&format!("mouse {x} {y}; click left"));
            }
            Device::Pad => {
                self.steer_to(position);
                self.player.pad("0");
            }
        }
    }

    /// Pushes the stick the way that the button lies, and another way if that was tried in vain.
    fn steer_to(&mut self, position: usize) {
        let buttons = self.buttons();
        let mut tried = HashSet::new();
        loop {
            let focus = self.player.get("focus").as_u64().unwrap() as usize;
            if focus == position {
                return;
            }
            let right = buttons[position].x - buttons[focus].x;
            let down = buttons[position].y - buttons[focus].y;
            let mut ways = [("right", right), ("left", -right), ("down", down), ("up", -down)];
            ways.sort_by_key(|&(_, distance)| -distance);
            let untried = ways.into_iter().find(|&(way, _)| tried.insert((focus, way)));
            let (way, _) = untried.expect("the stick cannot reach a button");
            self.player.pad(way);
        }
    }
}
