// WebSockets to a desktop that hosts a match. The page opens one only when the player joins.

/** A desktop that serves the page sets this, since a page cannot read its own headers. */
const HOST_COOKIE = "retrace=hosting";
/** A host that is this far ahead of the page is not playing by the protocol. */
const MOST_WAITING_MESSAGES = 4096;
/** A browser counts what a frame sends as unsent until the frame is over, so some is allowed. */
const MOST_UNSENT_BYTES = 4096;
const HTTP_PORT = 80;
/** A hidden page's timers are slowed to about this anyway. */
const HIDDEN_PERIOD_MILLIS = 500;
/** The timer outlives its socket by this much, so that a line that has dropped is dialled again. */
const REDIAL_MILLIS = 5000;

/** @implements {wasm_bindgen.Network} */
export class Network {
  servingHost = servingHost();
  #onActivity;

  /**
   * @param {() => void} onActivity A hidden page gets no animation frames, so this is called
   * whenever the line may need the PC's attention.
   */
  constructor(onActivity) {
    this.#onActivity = onActivity;
  }

  /**
   * @param {string} hostAndPort
   * @param {number} longestMessage In bytes.
   * @returns {PolledSocket | undefined}
   */
  dial(hostAndPort, longestMessage) {
    try {
      const socket = new WebSocket(`ws://${hostAndPort}/`);
      return new PolledSocket(socket, longestMessage, this.#onActivity);
    } catch {
      // A page that came over HTTPS may not open a plain WebSocket.
      return undefined;
    }
  }
}

/** @implements {wasm_bindgen.PolledSocket} */
class PolledSocket {
  /** @type {Uint8Array[]} */
  #waiting = [];
  #socket;
  #timer;

  /**
   * @param {WebSocket} socket
   * @param {number} longestMessage
   * @param {() => void} onActivity
   */
  constructor(socket, longestMessage, onActivity) {
    this.#socket = socket;
    this.#timer = setInterval(onActivity, HIDDEN_PERIOD_MILLIS);
    socket.binaryType = "arraybuffer";
    // A browser may slow a hidden page's timers to one a minute, but delivers messages at once.
    socket.onopen = onActivity;
    socket.onclose = onActivity;
    socket.onmessage = ({ data }) => {
      const isProper = data instanceof ArrayBuffer && data.byteLength <= longestMessage;
      if (isProper && this.#waiting.length < MOST_WAITING_MESSAGES) {
        this.#waiting.push(new Uint8Array(data));
      } else {
        socket.close();
      }
      onActivity();
    };
  }

  /** @returns {boolean} */
  get isConnecting() {
    return this.#socket.readyState === WebSocket.CONNECTING;
  }

  /** @returns {boolean} */
  get isOpen() {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  /** @returns {boolean} */
  get isBackedUp() {
    return this.#socket.bufferedAmount > MOST_UNSENT_BYTES;
  }

  /** @returns {Uint8Array | undefined} */
  receive() {
    return this.#waiting.shift();
  }

  /** @param {Uint8Array} message */
  send(message) {
    if (this.isOpen) {
      this.#socket.send(message.slice());
    }
  }

  close() {
    setTimeout(() => clearInterval(this.#timer), REDIAL_MILLIS);
    this.#socket.close();
  }
}

/** @returns {string | undefined} */
function servingHost() {
  if (location.protocol !== "http:" || location.pathname !== "/") {
    return undefined;
  }
  try {
    const isHosting = document.cookie.split("; ").includes(HOST_COOKIE);
    return isHosting ? `${location.hostname}:${location.port || HTTP_PORT}` : undefined;
  } catch {
    // A page in a sandboxed frame may not read cookies.
    return undefined;
  }
}
