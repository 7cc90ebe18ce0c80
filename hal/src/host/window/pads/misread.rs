//! The pads whose mappings gilrs 0.11 does not follow, in ways that its events cannot show.
//!
//! gilrs does not let its mappings be read, so they are listed by the id that it finds them under.
//! The test that goes through its database fails when one is missing here.
//!
//! A *mapping* is a line of SDL's database that names a pad's inputs. In it `a0` is the first axis,
//! and `~` inverts one. A *hat* is a D-pad that reports as two axes.

use super::change::Arm::{self, Down, Left, Right, Up};
use crate::host::window::system::System::{self, Linux, MacOs, Windows};

/// What gilrs leaves out of a mapping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misreading {
    /// The `~` in `leftx:a0~`.
    InvertedX,
    /// The `~` in `lefty:a1~`.
    InvertedY,
    /// Which way of a hat is which. These are the arms that it reports as left, right, up and down.
    TurnedHat([Arm; 4]),
    /// That each arm of the D-pad is a whole axis, which rests at its low end.
    AxisForEachArm,
    /// That the input named last as the right stick's X is the left stick's Y too.
    YCalledRightX,
    /// That the button named last as the right trigger is Up too.
    UpCalledTrigger,
}

use Misreading::{AxisForEachArm, InvertedX, InvertedY, TurnedHat, UpCalledTrigger, YCalledRightX};

/// One adapter, which is misread alike on all three systems.
const MAYFLASH: Misreading = TurnedHat([Down, Left, Right, Up]);

const MISREAD: [(System, u128, Misreading); 29] = [
    (Linux, 0x030000005e0400008e02000001000000, TurnedHat([Right, Left, Down, Up])), // Xbox 360
    (Linux, 0x03000000790000001100000000010000, AxisForEachArm), // DragonRise USB Gamepad
    (Linux, 0x030000007e0500006920000011010000, InvertedY),      // Switch 2 Pro
    (Linux, 0x030000007e0500007320000011010000, InvertedY),      // NSO GameCube
    (Linux, 0x030000008f0e00001330000010010000, MAYFLASH),
    (Linux, 0x050000007e0500000620000001800000, InvertedY), // left Joy-Con
    (Linux, 0x050000007e0500000720000001800000, InvertedX), // right Joy-Con
    (MacOs, 0x03000000110100001714000000000000, InvertedY), // Stratus XL
    (MacOs, 0x03000000110100001714000020010000, InvertedY), // Stratus XL
    (MacOs, 0x03000000110100002014000000000000, InvertedY), // Nimbus
    (MacOs, 0x03000000110100002014000001000000, InvertedY), // Nimbus
    (MacOs, 0x03000000381000002014000001000000, InvertedY), // Nimbus
    (MacOs, 0x030000005e0400008e02000010010000, InvertedY), // Xbox 360
    (MacOs, 0x030000006d04000018c2000000010000, InvertedY), // RumblePad 2
    (MacOs, 0x030000006d04000019c2000000020000, InvertedY), // Cordless RumblePad 2
    (MacOs, 0x030000007e0500006920000001010000, InvertedY), // Switch 2 Pro
    (MacOs, 0x030000007e0500007320000001010000, InvertedY), // NSO GameCube
    (MacOs, 0x030000008a3500000102000000010000, InvertedY), // Backbone One
    (MacOs, 0x030000008a3500000202000000010000, InvertedY), // Backbone One
    (MacOs, 0x030000008a3500000302000000010000, InvertedY), // Backbone One
    (MacOs, 0x030000008f0e00001330000011010000, MAYFLASH),
    (MacOs, 0x05000000484944204465766963650000, InvertedY), // Nimbus Plus
    (MacOs, 0x050000004e696d6275732b0000000000, InvertedY), // Nimbus Plus
    (Windows, 0x03000000250900000500000000000000, TurnedHat([Down, Right, Up, Left])), // PS3
    (Windows, 0x03000000411200004550000000000000, YCalledRightX), // Sanwa Micro Grip Pro
    (Windows, 0x0300000079000000ae18000000000000, UpCalledTrigger), // Mega Drive
    (Windows, 0x030000007e0500006920000000000000, InvertedY), // Switch 2 Pro
    (Windows, 0x030000007e0500007320000000000000, InvertedY), // NSO GameCube
    (Windows, 0x030000008f0e00001330000000000000, MAYFLASH),
];

/// What gilrs gets wrong about the pad with this id, if anything.
pub fn misreading(system: System, id: [u8; 16]) -> Option<Misreading> {
    let id = u128::from_be_bytes(id);
    let entry =
        MISREAD.iter().find(|(its_system, its_id, _)| *its_system == system && *its_id == id);
    entry.map(|&(_, _, misreading)| misreading)
}
