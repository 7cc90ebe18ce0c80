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
  const keeper = new Keeper();
  const pc = new Pc();
  wasm_bindgen.reportPanics(stop);
  await keeper.load();

  const sound = new Sound();
  const network = new Network(() =>
    guard(() => {
      pc.runIfHidden();
      keeper.flush();
    }),
  );
  const machine = new wasm_bindgen.Machine(location.search, sound.rate, network, keeper.storage);
  pc.switchOn(machine);
  const output = new Output(machine, pc, sound);
  const controls = new Controls(pc);
  followAttention(pc, guard, () => keeper.prepareToClose());
  connectOpening(open);
  connectFilesSheet(keeper.storage, open, () => guard(() => pc.safeguard()));

  /** @param {wasm_bindgen.Offer} offer */
  function open(offer) {
    guard(() => {
      pc.open(offer);
      keeper.flush();
    });
  }

  /** @param {() => void} job It runs the programs, which cannot go on if it throws. */
  function guard(job) {
    try {
      job();
    } catch (error) {
      stop(error);
    }
  }

  /** @param {unknown} cause */
  function stop(cause) {
    pc.switchOff();
    showFailure("Retrace has stopped because of a fault. What it had saved is safe.", cause);
    // A panic is reported from inside the program, which must be left before it is called again.
    queueMicrotask(() => keeper.prepareToClose());
  }

  /** @param {number} time In milliseconds. */
  function refresh(time) {
    if (!pc.isOn) {
      return;
    }
    guard(() => {
      controls.beforeFrames();
      const frames = machine.advance(time);
      if (frames > 0) {
        downloadScreenshots(keeper.flush());
        output.present();
        controls.afterFrames(frames);
      }
      requestAnimationFrame(refresh);
    });
  }

  window.retrace = { state: () => pc.state() };
  document.body.classList.add("running");
  requestAnimationFrame(refresh);
}

start().catch((error) => showFailure("Retrace cannot start.", error));
