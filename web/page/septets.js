// Reads the text that septets.awk writes, which holds seven bits in each byte.

const SEPTET_BITS = 7;
const SEPTET_MASK = (1 << SEPTET_BITS) - 1;
/** Only the newest bits matter. Dropping the rest keeps the number small, which is much quicker. */
const HELD_MASK = 0xff;
/** The septets that cannot stand for themselves. The top bits of a pair number them from 1. */
const UNSAFE = [..."\0\n\r<"].map((character) => character.charCodeAt(0));

/**
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function fromSeptets(text) {
  const bytes = new Uint8Array(2 * text.length);
  let length = 0;
  let held = 0;
  let bits = 0;
  for (let index = 0; index < text.length; index++) {
    held &= HELD_MASK;
    const code = text.charCodeAt(index);
    const unsafeNumber = code >> SEPTET_BITS;
    if (unsafeNumber > 0 && unsafeNumber <= UNSAFE.length) {
      held = (held << SEPTET_BITS) | UNSAFE[unsafeNumber - 1];
      bits += SEPTET_BITS;
    }
    held = (held << SEPTET_BITS) | (code & SEPTET_MASK);
    for (bits += SEPTET_BITS; bits >= 8; bits -= 8) {
      bytes[length++] = held >> (bits - 8);
    }
  }
  return bytes.subarray(0, length);
}
