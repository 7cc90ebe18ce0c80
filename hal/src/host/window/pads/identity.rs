//! Who a device says that it is, and what follows from that.
//!
//! gilrs is the crate that reads pads. A *mapping* is a line of SDL's database that names a pad's
//! inputs, and is found by the pad's 16-byte id.

use super::event::Layout;
use super::misread::misreading;
use crate::host::window::system::System;
use crate::joystick::Model;

const NIL_ID: [u8; 16] = [0; 16];

/// What gilrs tells of a device.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub id: [u8; 16],
    pub name: String,
    pub vendor: u16,
    pub product: u16,
    /// gilrs found a mapping under `id`.
    pub is_mapped: bool,
}

impl Identity {
    /// On Windows gilrs gives every Xbox-class pad the nil id, and names its inputs itself.
    fn is_xbox_class(&self, system: System) -> bool {
        system == System::Windows && self.id == NIL_ID
    }

    pub fn layout(&self, system: System) -> Layout {
        if self.is_mapped {
            misreading(system, self.id).map_or(Layout::Known, Layout::Misread)
        } else if self.is_xbox_class(system) {
            Layout::Known
        } else {
            Layout::Unknown
        }
    }

    /// The model that a calibration is stored for.
    pub fn model(&self, system: System) -> Model {
        if !self.is_xbox_class(system) {
            return Model::new(self.id, &self.name);
        }
        // The nil id would have them all share one calibration. This one is laid out as SDL's are.
        const USB_BUS: u8 = 3;
        let mut id = NIL_ID;
        id[0] = USB_BUS;
        id[4..6].copy_from_slice(&self.vendor.to_le_bytes());
        id[8..10].copy_from_slice(&self.product.to_le_bytes());
        let mut model = Model::new(id, &self.name);
        model.former_id = Some(NIL_ID);
        model
    }
}
