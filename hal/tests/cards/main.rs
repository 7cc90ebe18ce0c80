//! The three sound cards: each chip's figures, and what a host makes of them.

mod blaster;
mod host;
mod listening;
mod ultrasound;
#[path = "../waves/mod.rs"]
mod waves;
mod ym3812;
