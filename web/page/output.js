// Carries out what the PC's frames have made: their sound, their picture and the monitor's settings.

import { fillsScreen, setFullScreen } from "./full-screen.js";
import { Picture } from "./picture.js";

export class Output {
  #picture = new Picture();
  #wantedFullScreen = false;
  #machine;
  #pc;
  #sound;

  /**
   * @param {wasm_bindgen.Machine} machine
   * @param {import("./pc.js").Pc} pc
   * @param {import("./sound.js").Sound} sound
   */
  constructor(machine, pc, sound) {
    this.#machine = machine;
    this.#pc = pc;
    this.#sound = sound;
  }

  present() {
    const machine = this.#machine;
    this.#sound.play(machine.takeSamples());
    machine.setHeard(this.#sound.isHeard);
    this.#picture.setMonitor({ squarePixels: machine.squarePixels, scanLines: machine.scanLines });
    if (machine.paint(this.#picture.pixels)) {
      this.#picture.show();
    }
    if (machine.wantsFullScreen !== this.#wantedFullScreen) {
      this.#wantedFullScreen = machine.wantsFullScreen;
      this.#askForFullScreen();
    }
  }

  /** A browser refuses unless a key has just been pressed, and the PC's setting must then say so. */
  async #askForFullScreen() {
    await setFullScreen(this.#wantedFullScreen);
    this.#pc.setFullScreen(fillsScreen());
  }
}
