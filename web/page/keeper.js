// Keeps the player's files: loads them before the first frame, writes changes behind, and follows
// what other tabs write. If the database fails, one notice says so and play goes on in memory.

import { Connection } from "./connection.js";
import { addToJournal, DATABASE_NAME, fromProgram, newBatchId, settleJournal } from "./database.js";
import { findNotes, leaveNote, removeNote } from "./notes.js";
import { showNotice } from "./notice.js";

/** Play starts without the database after this long. If it opens later, it is used from then on. */
const PATIENCE_MS = 3000;
const FAILURE_NOTICE =
  "This browser is not keeping your saves and scores: its storage is full, turned off or not " +
  "answering. Play goes on. Before you leave, press Files and export them.";
const DAMAGE_NOTICE =
  "Some changes in this browser's storage were damaged, and have been set aside. " +
  "Your other saves and scores are safe.";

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
  #connection = new Connection();
  /** Those that are not yet known to be in the journal, oldest first. @type {Batch[]} */
  #unwritten = [];
  #batchesWritten = 0;
  /** How far `storage` knows the files. @type {{ database: IDBDatabase, revision: number } | undefined} */
  #known;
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
    document.addEventListener("visibilitychange", () => {
      // What could not be written in the background may be possible now.
      if (!document.hidden) {
        this.#send();
      }
    });
    const tooLong = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
    await Promise.race([this.#settle(), tooLong]).catch(() => this.#warn());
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
    if (!this.#connection.hasOpened) {
      return;
    }
    for (const batch of this.#unwritten) {
      batch.isNoted = true;
      leaveNote(batch.id, [...batch.changes.values()]);
    }
  }

  /**
   * Each batch is new, so that one which is too large to be written holds up no other.
   * @param {Change[]} changes
   */
  #enqueue(changes) {
    /** @type {Batch} */
    const batch = { id: newBatchId(), changes: new Map(), isSent: false, isNoted: false };
    for (const change of changes) {
      batch.changes.set(change.name, this.#withFailedChanges(change));
    }
    this.#unwritten = [...this.#unwritten.filter((older) => older.changes.size > 0), batch];
  }

  /**
   * Takes a file's earlier changes out of the batches that have failed. So a change does not depend
   * on those batches, and they stay as small as the files.
   * @param {Change} change
   * @returns {Change} One that stands for them all.
   */
  #withFailedChanges(change) {
    let before = change.before;
    for (const batch of [...this.#unwritten].reverse()) {
      const earlier = batch.changes.get(change.name);
      if (!earlier) {
        continue;
      }
      if (batch.isSent || batch.isNoted) {
        break;
      }
      before = earlier.before;
      batch.changes.delete(change.name);
    }
    return { ...change, before };
  }

  #send() {
    for (const batch of this.#unwritten) {
      if (!batch.isSent) {
        this.#write(batch);
      }
    }
  }

  /** @param {Batch} batch */
  async #write(batch) {
    batch.isSent = true;
    try {
      await this.#addToJournal(batch.id, [...batch.changes.values()]);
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
    await this.#takeUpNotes();
    await this.#connection.run((database) => this.#settleIn(database)).catch(() => this.#warn());
  }

  /** @param {IDBDatabase} database */
  async #settleIn(database) {
    const writtenBefore = this.#batchesWritten;
    // The games must never see files that lack one of their own changes.
    const catchUp = () => {
      if (this.#unwritten.length === 0 && this.#batchesWritten === writtenBefore) {
        this.storage.catchUp();
      }
    };
    // A new connection may be to a new database, whose revisions begin again.
    const knownRevision = this.#known?.database === database ? this.#known.revision : 0;
    // If this fails, the files in memory have run ahead of the database's, and all are read again.
    this.#known = undefined;
    const settled = await settleJournal(database, this.storage, knownRevision, catchUp);
    this.#known = { database, revision: settled.revision };
    if (settled.hasDamage) {
      showNotice(DAMAGE_NOTICE);
    }
  }

  async #takeUpNotes() {
    for (const [id, changes] of findNotes()) {
      try {
        await this.#addToJournal(id, changes);
        removeNote(id);
      } catch {
        this.#warn();
      }
    }
  }

  /**
   * @param {string} id
   * @param {Change[]} changes
   * @returns {Promise<void>}
   */
  #addToJournal(id, changes) {
    return this.#connection.run((database) => addToJournal(database, id, changes));
  }

  #warn() {
    if (!this.#hasWarned) {
      this.#hasWarned = true;
      showNotice(FAILURE_NOTICE);
    }
  }
}
