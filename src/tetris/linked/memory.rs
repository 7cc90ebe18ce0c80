//! What was last typed to reach another player, and TETRIS.LNK, where it is kept.

use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

use crate::files::is_unprintable;
use crate::settings::{DataStore, require};

const FILE: &str = "TETRIS.LNK";
/// In characters. No field takes more.
pub const LONGEST_TEXT: usize = 260;

/// Whatever has never been given is empty, or 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    pub name: String,
    pub address: String,
    pub serial_port: String,
    pub bits_per_second: u32,
    pub number: String,
}

impl Memory {
    pub fn load(store: &DataStore) -> Self {
        store.load_or_default::<StoredMemory, Self>(FILE)
    }

    /// Changes what is stored. The rest stays as it is, where another copy may have changed it.
    pub fn change(store: &DataStore, change: impl Fn(&mut Self)) {
        store.change::<StoredMemory, Self>(FILE, change);
    }
}

#[derive(Serialize, Deserialize)]
struct StoredMemory {
    name: String,
    address: String,
    serial_port: String,
    bits_per_second: u32,
    number: String,
}

impl Stored for StoredMemory {
    const KIND: Kind = Kind(*b"TETRISLN");
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 8 << 10;

    fn validate(&self) -> Result<(), String> {
        require(fits_a_field(&self.name), "the name")?;
        require(fits_a_field(&self.address), "the address")?;
        require(fits_a_field(&self.serial_port), "the serial port")?;
        require(fits_a_field(&self.number), "the telephone number")
    }
}

fn fits_a_field(text: &str) -> bool {
    text.chars().count() <= LONGEST_TEXT && !text.contains(is_unprintable)
}

impl From<Memory> for StoredMemory {
    fn from(live: Memory) -> Self {
        let Memory { name, address, serial_port, bits_per_second, number } = live;
        Self { name, address, serial_port, bits_per_second, number }
    }
}

impl From<StoredMemory> for Memory {
    fn from(stored: StoredMemory) -> Self {
        let StoredMemory { name, address, serial_port, bits_per_second, number } = stored;
        Self { name, address, serial_port, bits_per_second, number }
    }
}
