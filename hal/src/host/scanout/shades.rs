//! The colours that the output pixels of one row choose from.
//!
//! An output pixel shows either a source pixel's own colour or its *seam*: the blend with its right
//! neighbour, for the one output pixel that lies across their border. One table holds both kinds,
//! so that making an output pixel is a single look-up.

/// Output pixels are made in groups of this many, which fill one 256-bit register.
pub const LANES: usize = 8;

/// A group of output pixels, each as 0x00RRGGBB.
pub type Group = [u32; LANES];

/// Where the seams start in the table. The gap after the 320 colours leaves room to read a whole
/// group past the last.
pub const SEAMS: usize = 512;

/// The colour of each source pixel in a row, and from [`SEAMS`] on the colour of each one's seam.
pub type Shades = [u32; 2 * SEAMS];
