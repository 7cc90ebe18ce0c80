// Plays the PC's samples, as short buffers that are scheduled end to end.
//
// A worklet would do as well, but a page that is served over plain HTTP may not have one.

const CHANNELS = 2;
/** For a browser that has no sound. */
const USUAL_RATE = 48_000;
/** How far ahead a first buffer is put, so that a late display frame leaves no gap. */
const LEAD_SECONDS = 0.035;
/** The most that is ever queued. With the device's own delay, that is within 100 ms. */
const LONGEST_QUEUE_SECONDS = 0.075;
/** A fresh start keeps only the newest frame, or a catch-up would stay on as delay. */
const FRAME_SECONDS = 1 / 70;
/** Browsers let sound begin only during these, and differ in which. */
const GESTURES = ["keydown", "pointerdown", "pointerup", "touchend", "click"];

export class Sound {
  #context = openContext();
  /** When the queued sound ends, in samples on the context's clock. */
  #queueEnd = 0;

  constructor() {
    for (const gesture of GESTURES) {
      addEventListener(gesture, () => this.wake(), { capture: true });
    }
  }

  /** @returns {number} Samples a second. */
  get rate() {
    return this.#context?.sampleRate ?? USUAL_RATE;
  }

  /** @returns {boolean} */
  get isHeard() {
    return this.#context?.state === "running";
  }

  /** Starts the sound, or brings it back after a telephone call or a locked screen. */
  wake() {
    if (!this.isHeard) {
      // A refusal needs no answer, since the next gesture asks again.
      this.#context?.resume().catch(() => {});
    }
  }

  /** @param {Float32Array} samples Left and right, by turns. */
  play(samples) {
    const context = this.#context;
    if (!context || !this.isHeard || samples.every((sample) => sample === 0)) {
      this.#skip(samples.length / CHANNELS);
      return;
    }
    const now = Math.ceil(context.currentTime * this.rate);
    let kept = samples;
    if (this.#queueEnd < now) {
      this.#queueEnd = now + this.#samplesIn(LEAD_SECONDS);
      kept = samples.subarray(-2 * CHANNELS * this.#samplesIn(FRAME_SECONDS));
    }
    // The two clocks drift apart, and then what does not fit is dropped.
    const room = now + this.#samplesIn(LONGEST_QUEUE_SECONDS) - this.#queueEnd;
    if (room <= 0) {
      return;
    }
    const buffer = bufferOf(context, kept.subarray(-room * CHANNELS));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#queueEnd / this.rate);
    this.#queueEnd += buffer.length;
  }

  /**
   * Silence needs no buffer, but a rest between two notes keeps its length.
   * @param {number} length
   */
  #skip(length) {
    const now = Math.ceil((this.#context?.currentTime ?? 0) * this.rate);
    const latest = now + this.#samplesIn(LEAD_SECONDS + FRAME_SECONDS);
    this.#queueEnd = Math.max(this.#queueEnd, Math.min(this.#queueEnd + length, latest));
  }

  /**
   * @param {number} seconds
   * @returns {number}
   */
  #samplesIn(seconds) {
    return Math.ceil(seconds * this.rate);
  }
}

/** @returns {AudioContext | null} Null where there is none, so that play goes on in silence. */
function openContext() {
  try {
    return new AudioContext({ latencyHint: "interactive" });
  } catch {
    return null;
  }
}

/**
 * @param {AudioContext} context
 * @param {Float32Array} samples
 * @returns {AudioBuffer}
 */
function bufferOf(context, samples) {
  const buffer = context.createBuffer(CHANNELS, samples.length / CHANNELS, context.sampleRate);
  for (let channel = 0; channel < CHANNELS; channel++) {
    const data = buffer.getChannelData(channel);
    for (let index = 0; index < data.length; index++) {
      data[index] = samples[index * CHANNELS + channel];
    }
  }
  return buffer;
}
