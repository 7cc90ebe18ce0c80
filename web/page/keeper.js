// Keeps the player's files: loads them before the first frame, writes changes behind, and follows
// what other tabs write. If the database fails, one notice says so and play goes on in memory.

import {
  addToJournal,
  DATABASE_NAME,
  fromProgram,
  newBatchId,
  openDatabase,
  settleJournal,
} from "./database.js";
import { findNotes, leaveNote, removeNote } from "./notes.js";
import { showNotice } from "./notice.js";

/** Play starts without the database after this long. If it opens later, it is used from then on. */
const PATIENCE_MS = 3000;
const FAILURE_NOTICE =
  "This browser is not keeping your saves and scores: its storage is full, turned off or not " +
  "answering. Play goes on. Before you leave, press Files and export them.";

/**
 * @typedef {import("./database.js").Change} Change
 *
 * @typedef {object} Batch
 * @property {string} id
 * @property {Map<string, Change>} changes By the file's name.
 * @property {boolean} isSent The database has it, and has not answered yet.
 * @property {boolean} isNoted Another tab may add it to the journal, so it must stay as it is.
 */

export class Keeper {
  storage = new wasm_bindgen.Storage();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Those that are not yet known to be in the journal, oldest first. @type {Batch[]} */
  #unwritten = [];
  #batchesWritten = 0;
  #knownRevision = 0;
  /** The settling that is under way or was last, and whether another waits behind it. */
  #settling = Promise.resolve();
  #isSettlingQueued = false;
  #otherTabs = new BroadcastChannel(DATABASE_NAME);
  #hasWarned = false;

  /** Never fails, and never takes long. */
  async load() {
    const lookForNews = () => {
      if (!document.hidden) {
        this.#settle();
      }
    };
    this.#otherTabs.onmessage = lookForNews;
    // A tab that was hidden has missed its messages, and one that closed may have sent none.
    window.addEventListener("focus", lookForNews);
    document.addEventListener("visibilitychange", lookForNews);
    const tooLong = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
    await Promise.race([this.#open(), tooLong]).catch(() => this.#warn());
  }

  /**
   * Starts to write what the games have changed.
   * @returns {Change[]} Those changes.
   */
  flush() {
    if (!this.storage.hasChanges()) {
      return [];
    }
    const changes = this.storage.takeBatch().map(fromProgram);
    this.#enqueue(changes);
    this.#send();
    return changes;
  }

  /** The page may end at any moment, with no further word. */
  prepareToClose() {
    this.flush();
    // With no database, nobody would ever take the notes away.
    if (!this.#database) {
      return;
    }
    for (const batch of this.#unwritten) {
      batch.isNoted = true;
      leaveNote(batch.id, [...batch.changes.values()]);
    }
  }

  async #open() {
    this.#database = await openDatabase();
    this.#send();
    await this.#settle();
  }

  /**
   * While nothing can be written, changes join one batch, which so stays as small as the files.
   * @param {Change[]} changes
   */
  #enqueue(changes) {
    let batch = this.#unwritten.at(-1);
    if (!batch || batch.isSent || batch.isNoted) {
      batch = { id: newBatchId(), changes: new Map(), isSent: false, isNoted: false };
      this.#unwritten.push(batch);
    }
    for (const change of changes) {
      const first = batch.changes.get(change.name) ?? change;
      batch.changes.set(change.name, { ...change, before: first.before });
    }
  }

  #send() {
    for (const batch of this.#unwritten) {
      if (this.#database && !batch.isSent) {
        this.#write(this.#database, batch);
      }
    }
  }

  /**
   * @param {IDBDatabase} database
   * @param {Batch} batch
   */
  async #write(database, batch) {
    batch.isSent = true;
    try {
      await addToJournal(database, batch.id, [...batch.changes.values()]);
    } catch {
      // It is tried again with the next change.
      batch.isSent = false;
      this.#warn();
      return;
    }
    this.#unwritten.splice(this.#unwritten.indexOf(batch), 1);
    this.#batchesWritten += 1;
    if (batch.isNoted) {
      removeNote(batch.id);
    }
    await this.#settle();
    this.#otherTabs.postMessage("changed");
  }

  /** @returns {Promise<void>} */
  #settle() {
    if (!this.#isSettlingQueued) {
      this.#isSettlingQueued = true;
      this.#settling = this.#settling.then(() => this.#settleNow());
    }
    return this.#settling;
  }

  async #settleNow() {
    this.#isSettlingQueued = false;
    if (!this.#database) {
      return;
    }
    await this.#takeUpNotes(this.#database);
    const writtenBefore = this.#batchesWritten;
    // The games must never see files that lack one of their own changes.
    const catchUp = () => {
      if (this.#unwritten.length === 0 && this.#batchesWritten === writtenBefore) {
        this.storage.catchUp();
      }
    };
    try {
      const known = this.#knownRevision;
      this.#knownRevision = await settleJournal(this.#database, this.storage, known, catchUp);
    } catch {
      // The files in memory have run ahead of the database's, so next time all are read again.
      this.#knownRevision = 0;
      this.#warn();
    }
  }

  /** @param {IDBDatabase} database */
  async #takeUpNotes(database) {
    try {
      for (const [id, changes] of findNotes()) {
        await addToJournal(database, id, changes);
        removeNote(id);
      }
    } catch {
      this.#warn();
    }
  }

  #warn() {
    if (!this.#hasWarned) {
      this.#hasWarned = true;
      showNotice(FAILURE_NOTICE);
    }
  }
}
