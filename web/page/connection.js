// The connection to the database. A browser may drop it or leave it hanging, as an iPhone does to a
// page in the background, so it is opened again whenever it has let a job down.

import { openDatabase } from "./database.js";

/** A job that takes more seconds than this has hung. */
const PATIENCE_TICKS = 10;
const TICK_MS = 1000;

export class Connection {
  /** The database has been open at some time, so this browser has one. */
  hasOpened = false;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Promise<IDBDatabase> | undefined} */
  #opening;

  /**
   * While the database is open, the job begins at once.
   * @template Result
   * @param {(database: IDBDatabase) => Promise<Result>} job It may be run twice.
   * @returns {Promise<Result>}
   */
  async run(job) {
    try {
      return await this.#attempt(job);
    } catch (error) {
      if (isNamed(error, "QuotaExceededError") || isNamed(error, "TimeoutError")) {
        throw error;
      }
      return this.#attempt(job);
    }
  }

  /**
   * @template Result
   * @param {(database: IDBDatabase) => Promise<Result>} job
   * @returns {Promise<Result>}
   */
  async #attempt(job) {
    const database = this.#database ?? (await this.#open());
    try {
      return await inTime(job(database));
    } catch (error) {
      if (this.#database === database && !isNamed(error, "QuotaExceededError")) {
        // Transactions that are under way still finish.
        database.close();
        this.#database = undefined;
      }
      throw error;
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  async #open() {
    this.#opening ??= inTime(openDatabase());
    try {
      this.#database = await this.#opening;
      this.hasOpened = true;
      return this.#database;
    } finally {
      this.#opening = undefined;
    }
  }
}

/**
 * It counts ticks, since one long timer would also count the time for which a page was frozen.
 * @template Result
 * @param {Promise<Result>} work
 * @returns {Promise<Result>}
 */
function inTime(work) {
  return new Promise((resolve, reject) => {
    let ticks = 0;
    const timer = setInterval(() => {
      ticks += 1;
      if (ticks === PATIENCE_TICKS) {
        clearInterval(timer);
        reject(new DOMException("The database does not answer.", "TimeoutError"));
      }
    }, TICK_MS);
    work.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

/**
 * @param {unknown} error
 * @param {string} name
 * @returns {boolean}
 */
function isNamed(error, name) {
  return error instanceof DOMException && error.name === name;
}
