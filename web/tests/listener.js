// Overhears what the page sends to the loudspeaker. This runs in the page, before its script.

/**
 * @typedef {object} Heard One buffer of sound.
 * @property {number} start When it begins, in seconds on the sound's clock.
 * @property {number} end
 * @property {number} queuedAt
 * @property {number} peak
 */

export function installListener() {
  /** @type {Heard[]} */
  const heard = [];
  window.probe = { heard };

  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when = 0) {
    const samples = this.buffer?.getChannelData(0) ?? [];
    heard.push({
      start: when,
      end: when + (this.buffer?.duration ?? 0),
      queuedAt: this.context.currentTime,
      peak: Math.max(...samples),
    });
    start.call(this, when);
  };

  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      probe.context = this;
    }
  };
}
