// Retrace's IndexedDB: the files, and a journal of changes that have yet to be applied to them.
// src/transfer/mirror.rs explains the scheme, and makes every decision.

/** All pages that are opened from a disk share their databases, so the name is a distinct one. */
export const DATABASE_NAME = "retrace-data";
const FILES = "files";
const JOURNAL = "journal";
const BY_REVISION = "revision";
/** The ids of the batches that the journal has taken lately. */
const RECEIPTS = "receipts";
/** A batch that cannot be applied is kept with the receipts, under a key that sorts after any date. */
const DAMAGED_PREFIX = "damaged-";
const RECEIPT_LIFETIME_MS = 24 * 60 * 60 * 1000;

/**
 * @typedef {object} Change One file, before and after. `undefined` is no file.
 * @property {string} name
 * @property {Uint8Array | undefined} before
 * @property {Uint8Array | undefined} after
 *
 * @typedef {object} StoredFile
 * @property {string} name
 * @property {Uint8Array} bytes
 * @property {number} revision The journal's last key when it was written. Those only ever rise.
 *
 * @typedef {object} Settled
 * @property {number} revision The one up to which the files are now known.
 * @property {boolean} hasDamage A batch could not be applied, and was set aside.
 */

/** @returns {Promise<IDBDatabase>} */
export async function openDatabase() {
  const request = indexedDB.open(DATABASE_NAME, 1);
  request.onupgradeneeded = () => {
    const files = request.result.createObjectStore(FILES, { keyPath: "name" });
    files.createIndex(BY_REVISION, BY_REVISION);
    request.result.createObjectStore(JOURNAL, { autoIncrement: true });
    request.result.createObjectStore(RECEIPTS);
  };
  const database = await resultOf(request);
  // A later release, or a player who deletes the database, must not wait for this tab.
  database.onversionchange = () => database.close();
  return database;
}

let batchesMade = 0;

/** @returns {string} Ids sort by age, and no two tabs make the same. */
export function newBatchId() {
  const COUNT_DIGITS = 9;
  batchesMade += 1;
  return `${Date.now()}-${String(batchesMade).padStart(COUNT_DIGITS, "0")}-${Math.random()}`;
}

/**
 * Adds a batch, unless it has been added before. This reads nothing, so the browser can finish it
 * without the page.
 * @param {IDBDatabase} database
 * @param {string} id
 * @param {Change[]} batch
 * @returns {Promise<void>}
 */
export async function addToJournal(database, id, batch) {
  const transaction = database.transaction([RECEIPTS, JOURNAL], "readwrite");
  const receipt = transaction.objectStore(RECEIPTS).add(true, id);
  transaction.objectStore(JOURNAL).add(batch);
  transaction.commit();
  try {
    await endOf(transaction);
  } catch (error) {
    if (receipt.error?.name !== "ConstraintError") {
      throw error;
    }
  }
}

/**
 * Applies the journal to the files, in one transaction.
 * @param {IDBDatabase} database
 * @param {wasm_bindgen.Storage} storage
 * @param {number} knownRevision `storage` knows the files up to this one.
 * @param {() => void} onKnown Is called when it knows them all, even if they then cannot be written.
 * @returns {Promise<Settled>}
 */
export async function settleJournal(database, storage, knownRevision, onKnown) {
  const transaction = database.transaction([FILES, JOURNAL, RECEIPTS], "readwrite");
  const files = transaction.objectStore(FILES);
  const journal = transaction.objectStore(JOURNAL);
  const receipts = transaction.objectStore(RECEIPTS);
  /** @type {[IDBValidKey[], StoredFile[], IDBValidKey[], Change[][]]} */
  const [names, newFiles, keys, batches] = await Promise.all([
    resultOf(files.getAllKeys()),
    resultOf(files.index(BY_REVISION).getAll(IDBKeyRange.lowerBound(knownRevision, true))),
    resultOf(journal.getAllKeys()),
    resultOf(journal.getAll()),
  ]);
  const revision = Number(keys.at(-1) ?? newFiles.at(-1)?.revision ?? knownRevision);
  let hasDamage = false;
  try {
    storage.noteNames(names.map(String));
    for (const file of newFiles) {
      storage.noteFile(file.name, file.bytes);
    }
    for (const [index, batch] of batches.entries()) {
      try {
        storage.settle(batch.map(toProgram));
      } catch {
        hasDamage = true;
        receipts.put(batch, `${DAMAGED_PREFIX}${keys[index]}`);
      }
    }
    onKnown();
    for (const change of storage.takeSettled().map(fromProgram)) {
      if (change.after) {
        files.put({ name: change.name, bytes: change.after, revision });
      } else {
        files.delete(change.name);
      }
    }
    if (batches.length > 0) {
      journal.clear();
      const expired = IDBKeyRange.upperBound(String(Date.now() - RECEIPT_LIFETIME_MS));
      receipts.delete(expired);
    }
  } catch (error) {
    transaction.abort();
    throw error;
  }
  await endOf(transaction);
  return { revision, hasDamage };
}

/**
 * @param {wasm_bindgen.Change} change
 * @returns {Change}
 */
export function fromProgram(change) {
  const plain = { name: change.name, before: change.before, after: change.after };
  change.free();
  return plain;
}

/**
 * @param {Change} change
 * @returns {wasm_bindgen.Change}
 */
function toProgram(change) {
  return new wasm_bindgen.Change(change.name, change.before, change.after);
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<void>}
 */
function endOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}
