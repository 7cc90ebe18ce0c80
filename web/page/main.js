// Starts the PC, and runs it: at each refresh of the display, input goes in, the frames that are
// due run, and their picture and sound come out.

import { followAttention } from "./attention.js";
import { Controls } from "./controls.js";
import { showFailure } from "./failure.js";
import { setFullScreen } from "./full-screen.js";
import { Network } from "./network.js";
import { Pc } from "./pc.js";
import { Picture } from "./picture.js";
import { loadProgram } from "./program.js";
import { Sound } from "./sound.js";
import { followViewport } from "./viewport.js";

async function start() {
  followViewport();
  await loadProgram();
  wasm_bindgen.reportPanics(showStop);

  const sound = new Sound();
  const network = new Network(() => pc.runIfHidden());
  const machine = new wasm_bindgen.Machine(location.search, sound.rate, network);
  const pc = new Pc(machine);
  const picture = new Picture();
  const controls = new Controls(pc);
  followAttention(pc, () => {});
  let wantedFullScreen = machine.wantsFullScreen;

  /** @param {number} time In milliseconds. */
  function runDueFrames(time) {
    controls.beforeFrames();
    machine.setHeard(sound.isHeard);
    const frames = machine.advance(time);
    if (frames === 0) {
      return;
    }
    sound.play(machine.takeSamples());
    picture.setMonitor({ squarePixels: machine.squarePixels, scanLines: machine.scanLines });
    if (machine.paint(picture.pixels)) {
      picture.show();
    }
    // The PC's own settings can ask for full screen.
    if (machine.wantsFullScreen !== wantedFullScreen) {
      wantedFullScreen = machine.wantsFullScreen;
      setFullScreen(wantedFullScreen);
    }
    controls.afterFrames(frames);
  }

  /** @param {number} time In milliseconds. */
  function refresh(time) {
    try {
      runDueFrames(time);
      requestAnimationFrame(refresh);
    } catch (error) {
      pc.switchOff();
      showStop(error);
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
