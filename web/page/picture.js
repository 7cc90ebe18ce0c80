// Shows the PC's 320x200 picture sharply at any size.
//
// Nearest-neighbour scaling makes columns uneven, and smooth scaling blurs. So the canvas enlarges
// by the next whole factors, and the browser shrinks that smoothly by the little that is left.

import { element } from "./dom.js";

const VGA_WIDTH = 320;
const VGA_HEIGHT = 200;
const TALL_PIXELS_ASPECT = 4 / 3;
const SQUARE_PIXELS_ASPECT = VGA_WIDTH / VGA_HEIGHT;

/** The tube draws each row twice, so a row needs a light and a dark line twice over. */
const LINES_PER_SCANNED_ROW = 4;
/** With fewer of the display's lines to a row than this, scan lines would only make moiré. */
const FEWEST_LINES_TO_SCAN = 3;
const SCAN_LINE_GAP = "rgb(0 0 0 / 24%)";

/** @typedef {{ squarePixels: boolean, scanLines: boolean }} Monitor */

export class Picture {
  #canvas = element("picture", HTMLCanvasElement);
  #shown = contextOf(this.#canvas);
  #source = contextOf(canvasOfSize(VGA_WIDTH, VGA_HEIGHT));
  #image = new ImageData(VGA_WIDTH, VGA_HEIGHT);
  /** @type {Monitor} */
  #monitor = { squarePixels: false, scanLines: false };
  /** @type {CanvasPattern | null} */
  #scanLines = null;

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.#canvas);
    this.#followPixelRatio();
  }

  /** @returns {Uint8ClampedArray} Red, green, blue and alpha for each, to fill before `show`. */
  get pixels() {
    return this.#image.data;
  }

  show() {
    this.#source.putImageData(this.#image, 0, 0);
    this.#enlarge();
  }

  /** @param {Monitor} monitor */
  setMonitor(monitor) {
    const before = this.#monitor;
    if (monitor.squarePixels === before.squarePixels && monitor.scanLines === before.scanLines) {
      return;
    }
    this.#monitor = monitor;
    const aspect = monitor.squarePixels ? SQUARE_PIXELS_ASPECT : TALL_PIXELS_ASPECT;
    document.documentElement.style.setProperty("--aspect", String(aspect));
    this.#fit();
  }

  /** Moving the window to another display changes the ratio, though not the size. */
  #followPixelRatio() {
    const present = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    present.addEventListener("change", () => this.#followPixelRatio(), { once: true });
    this.#fit();
  }

  #fit() {
    const box = this.#canvas.getBoundingClientRect();
    const across = (box.width * devicePixelRatio) / VGA_WIDTH;
    const down = (box.height * devicePixelRatio) / VGA_HEIGHT;
    const showsScanLines = this.#monitor.scanLines && down >= FEWEST_LINES_TO_SCAN;
    const linesPerRow = roundUp(down, showsScanLines ? LINES_PER_SCANNED_ROW : 1);
    this.#canvas.width = VGA_WIDTH * roundUp(across, 1);
    this.#canvas.height = VGA_HEIGHT * linesPerRow;
    this.#shown.imageSmoothingEnabled = false;
    this.#scanLines = showsScanLines ? scanLinePattern(linesPerRow / 2) : null;
    this.#enlarge();
  }

  #enlarge() {
    const { width, height } = this.#canvas;
    this.#shown.drawImage(this.#source.canvas, 0, 0, width, height);
    if (this.#scanLines) {
      this.#shown.fillStyle = this.#scanLines;
      this.#shown.fillRect(0, 0, width, height);
    }
  }
}

/**
 * The VGA pixel under a pointer, which may lie outside the picture.
 * @param {MouseEvent} event
 * @returns {{ x: number, y: number }}
 */
export function vgaPixelAt(event) {
  const box = element("picture", HTMLCanvasElement).getBoundingClientRect();
  return {
    x: Math.floor(((event.clientX - box.left) / box.width) * VGA_WIDTH),
    y: Math.floor(((event.clientY - box.top) / box.height) * VGA_HEIGHT),
  };
}

/**
 * The next multiple of `step`, and never zero.
 * @param {number} value
 * @param {number} step
 * @returns {number}
 */
function roundUp(value, step) {
  return Math.max(1, Math.ceil(value / step)) * step;
}

/**
 * @param {number} period The height of one scan line, with its gap.
 * @returns {CanvasPattern | null}
 */
function scanLinePattern(period) {
  const tile = contextOf(canvasOfSize(1, period));
  tile.fillStyle = SCAN_LINE_GAP;
  tile.fillRect(0, period / 2, 1, period / 2);
  return tile.createPattern(tile.canvas, "repeat");
}

/**
 * @param {number} width
 * @param {number} height
 * @returns {HTMLCanvasElement}
 */
function canvasOfSize(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) {
    throw new Error("This browser cannot draw on a canvas.");
  }
  return context;
}
