//! A well summed up in four bytes, so that two computers can tell that they still agree.

use crate::blocks::rules::{Cell, Match};

/// It covers what the player sees, which any hidden difference soon reaches. What goes into it is
/// part of the protocol.
pub(super) fn checksum(the_match: &Match, player: usize) -> [u8; 4] {
    let game = &the_match.games[player];
    let mut sum = crc32fast::Hasher::new();
    sum.update(&the_match.frames_run(player).0.to_le_bytes());
    sum.update(&game.score.to_le_bytes());
    sum.update(&game.lines.to_le_bytes());
    sum.update(&game.pieces.to_le_bytes());
    sum.update(&game.level().to_le_bytes());
    sum.update(&[game.incoming, game.is_over().into(), game.is_won().into()]);
    for &shape in game.queue().iter().chain(&game.hold) {
        sum.update(&[shape as u8]);
    }
    if let Some(piece) = game.piece() {
        for at in piece.cells() {
            sum.update(&[at.column.cast_unsigned(), at.row.cast_unsigned()]);
        }
    }
    for row in 0..game.well.rows() {
        for cell in game.well.row(row) {
            let letter = match cell {
                None => b'.',
                Some(Cell::Obstacle) => b'#',
                Some(Cell::Block(shape)) => shape.letter() as u8,
            };
            sum.update(&[letter]);
        }
    }
    sum.finalize().to_le_bytes()
}
