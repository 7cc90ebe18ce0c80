// A browser drops what a closing page has yet to write to IndexedDB. Local storage is written at
// once, so a page that is hidden leaves a note there of each batch that is not yet safe. Whichever
// tab finds a note adds it to the journal, which takes no batch twice.

import { DATABASE_NAME } from "./database.js";

const KEY_PREFIX = `${DATABASE_NAME}:`;
/** Local storage holds about 5 MB. Only an import or a large game makes a batch of this size. */
const MOST_BYTES = 1 << 20;

/** @typedef {import("./database.js").Change} Change */

/**
 * @param {string} id
 * @param {Change[]} changes
 */
export function leaveNote(id, changes) {
  let bytes = 0;
  for (const change of changes) {
    bytes += (change.before?.length ?? 0) + (change.after?.length ?? 0);
  }
  if (bytes <= MOST_BYTES) {
    ifPossible(() => localStorage.setItem(KEY_PREFIX + id, JSON.stringify(changes, toText)));
  }
}

/** @param {string} id */
export function removeNote(id) {
  ifPossible(() => localStorage.removeItem(KEY_PREFIX + id));
}

/** @returns {Map<string, Change[]>} The batches by their ids, oldest first. */
export function findNotes() {
  const notes = new Map();
  ifPossible(() => {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
    for (const key of keys.sort()) {
      // A damaged note must not hide those that follow it.
      ifPossible(() => {
        notes.set(key.slice(KEY_PREFIX.length), JSON.parse(localStorage[key], fromText));
      });
    }
  });
  return notes;
}

/** @param {() => void} job */
function ifPossible(job) {
  try {
    job();
  } catch {
    // Local storage may be full or turned off. Notes are only a second line of defence.
  }
}

/**
 * @param {string} _field
 * @param {unknown} value
 * @returns {unknown}
 */
function toText(_field, value) {
  if (value instanceof Uint8Array) {
    return btoa(Array.from(value, (byte) => String.fromCharCode(byte)).join(""));
  }
  return value;
}

/**
 * @param {string} field
 * @param {unknown} value
 * @returns {unknown}
 */
function fromText(field, value) {
  if (field === "before" || field === "after") {
    return Uint8Array.from(atob(String(value)), (character) => character.charCodeAt(0));
  }
  return value;
}
