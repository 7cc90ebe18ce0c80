//! Unpacks LZMA for the page's loader. Browsers unpack only gzip by themselves, which is a third larger.
//!
//! The loader asks for room, copies the packed bytes to that place in this wasm's memory, and then
//! has them unpacked. Both buffers last until the whole instance is thrown away.

#![cfg(target_family = "wasm")]
#![expect(unsafe_code, reason = "exporting a function under its own name counts as unsafe")]

use std::cell::RefCell;
use std::io::{self, Read};

use lzma_rust2::LzmaReader;

/// A browser optimises a function that proves busy, but only its next call gains by that.
const PIECE_BYTES: usize = 16 * 1024;

thread_local! {
    static PACKED: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Returns where to put so many packed bytes.
#[unsafe(no_mangle)]
pub extern "C" fn make_room(length: usize) -> *mut u8 {
    PACKED.set(vec![0; length]);
    PACKED.with_borrow_mut(|packed| packed.as_mut_ptr())
}

/// Returns where the `size` unpacked bytes are, or null if the packed ones are damaged.
#[unsafe(no_mangle)]
pub extern "C" fn unpack(size: usize) -> *const u8 {
    let bytes = vec![0; size].leak();
    match fill(bytes, &PACKED.take()) {
        Ok(()) => bytes.as_ptr(),
        Err(_) => std::ptr::null(),
    }
}

fn fill(bytes: &mut [u8], packed: &[u8]) -> io::Result<()> {
    let no_memory_limit = u32::MAX;
    let mut reader = LzmaReader::new_mem_limit(packed, no_memory_limit, None)?;
    for piece in bytes.chunks_mut(PIECE_BYTES) {
        reader.read_exact(piece)?;
    }
    Ok(())
}
