// Starts the PC, and runs it: at each refresh of the display, input goes in, the frames that are
// due run, and their picture and sound come out.

import { followAttention } from "./attention.js";
import { Controls } from "./controls.js";
import { downloadScreenshots } from "./downloads.js";
import { showFailure } from "./failure.js";
import { connectFilesSheet } from "./files-sheet.js";
import { Keeper } from "./keeper.js";
import { Network } from "./network.js";
import { connectOpening } from "./opening.js";
import { Output } from "./output.js";
import { Pc } from "./pc.js";
import { loadProgram } from "./program.js";
import { Sound } from "./sound.js";
import { followViewport } from "./viewport.js";

async function start() {
  followViewport();
  await loadProgram();
  wasm_bindgen.reportPanics(showStop);

  const keeper = new Keeper();
  await keeper.load();

  const sound = new Sound();
  const network = new Network(() => {
    pc.runIfHidden();
    keeper.flush();
  });
  const machine = new wasm_bindgen.Machine(location.search, sound.rate, network, keeper.storage);
  const pc = new Pc(machine);
  const output = new Output(machine, pc, sound);
  const controls = new Controls(pc);
  followAttention(pc, () => keeper.prepareToClose());
  connectOpening(open);
  connectFilesSheet(keeper.storage, open, () => pc.safeguard());

  /** @param {wasm_bindgen.Offer} offer */
  function open(offer) {
    try {
      pc.open(offer);
      keeper.flush();
    } catch (error) {
      stop(error);
    }
  }

  /** @param {unknown} cause */
  function stop(cause) {
    pc.switchOff();
    showStop(cause);
    keeper.flush();
  }

  /** @param {number} time In milliseconds. */
  function refresh(time) {
    try {
      controls.beforeFrames();
      const frames = machine.advance(time);
      if (frames > 0) {
        downloadScreenshots(keeper.flush());
        output.present();
        controls.afterFrames(frames);
      }
      requestAnimationFrame(refresh);
    } catch (error) {
      stop(error);
    }
  }

  window.retrace = { state: () => pc.state() };
  document.body.classList.add("running");
  requestAnimationFrame(refresh);
}

/** @param {unknown} cause */
function showStop(cause) {
  showFailure("Retrace has stopped because of a fault. What it had saved is safe.", cause);
}

start().catch((error) => showFailure("Retrace cannot start.", error));
