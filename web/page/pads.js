// Gamepads. A browser sends no events for their buttons, so they are read before each frame.

const SOCKETS = 2;

export class Pads {
  /** The browser's index of the pad in each socket. @type {(number | null)[]} */
  #plugged = Array(SOCKETS).fill(null);
  #pc;

  /** @param {import("./pc.js").Pc} pc */
  constructor(pc) {
    this.#pc = pc;
  }

  poll() {
    const pads = connectedPads();
    for (const [socket, index] of this.#plugged.entries()) {
      // A pad keeps its socket when the other is pulled out, so friends never swap wells.
      const own = pads.find((pad) => pad.index === index);
      const spare = pads.find((pad) => !this.#plugged.includes(pad.index));
      const pad = index === null ? spare : own;
      this.#plugged[socket] = pad?.index ?? null;
      if (pad) {
        this.#pc.setPad(socket, pad);
      } else if (index !== null) {
        this.#pc.unplug(socket);
      }
    }
  }
}

/** @returns {Gamepad[]} */
function connectedPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Some browsers hide pads from a page in a frame, or from one that came over plain HTTP.
    return [];
  }
}
