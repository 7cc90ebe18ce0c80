// Which keys lie under each thumb: those that move pieces in play, and elsewhere the arrows, Enter
// and whatever the screen names in its bar.

/**
 * A key on the screen.
 * @typedef {object} TouchKey
 * @property {string} label Its name, which is also its face unless it has an icon.
 * @property {string} code The key of the PC that it presses, as a keyboard event names it.
 * @property {string} [icon] A path for a drawing of 16 by 16.
 * @property {string} [area] Its CSS grid area, in a cluster of six rows and six columns.
 * @property {boolean} [isMain]
 */

/** @typedef {{ commands: TouchKey[], cluster: TouchKey[] }} Hand */
/** @typedef {{ left: Hand, right: Hand }} Layout */

/**
 * The codes of one player's keys.
 * @typedef {Record<"left" | "right" | "down" | "turnLeft" | "turnRight" | "drop" | "hold", string>} Steering
 */

const ICONS = {
  left: "M10.5 3l-5 5 5 5",
  right: "M5.5 3l5 5-5 5",
  up: "M3 10.5l5-5 5 5",
  down: "M3 5.5l5 5 5-5",
  turnLeft: "M3.4 6A5 5 0 1 1 4 11.5M2.6 2.4L3 6.3l3.8-.5",
  turnRight: "M12.6 6A5 5 0 1 0 12 11.5M13.4 2.4L13 6.3l-3.8-.5",
  drop: "M8 2v8M4.5 7l3.5 3.5 3.5-3.5M3 14h10",
};

/** @type {TouchKey[]} */
const ARROWS = [
  { label: "Up", code: "ArrowUp", icon: ICONS.up, area: "3 / 3 / 5 / 5" },
  { label: "Left", code: "ArrowLeft", icon: ICONS.left, area: "5 / 1 / 7 / 3" },
  { label: "Right", code: "ArrowRight", icon: ICONS.right, area: "5 / 5 / 7 / 7" },
  { label: "Down", code: "ArrowDown", icon: ICONS.down, area: "5 / 3 / 7 / 5" },
];

/** @type {TouchKey[]} */
const CHOOSING = [
  { label: "Enter", code: "Enter", area: "3 / 1 / 5 / 7", isMain: true },
  { label: "Space", code: "Space", area: "5 / 1 / 7 / 7" },
];

const CLUSTER_CODES = [...ARROWS, ...CHOOSING].map((key) => key.code);

/** @typedef {import("./pc.js").NamedKey} NamedKey */

/**
 * @param {State} state
 * @param {Steering[]} people
 * @param {NamedKey[]} keyBar
 * @returns {Layout}
 */
export function layoutFor(state, people, keyBar) {
  if (people.length === 0 || isChoosing(state)) {
    const [left, right] = commandsOf(keyBar);
    return {
      left: { commands: left, cluster: ARROWS },
      right: { commands: right, cluster: CHOOSING },
    };
  }
  // At the end the clusters stay, so that a thumb that is still tapping chooses nothing.
  const isOver = gamesOf(state).some((game) => game.phase === "over");
  return playLayout(state, people, isOver ? commandsOf(keyBar, "Go on") : commandsInPlay(state));
}

/**
 * Whether a piece is falling, or about to.
 * @param {State} state
 * @returns {boolean}
 */
export function isInPlay(state) {
  const games = gamesOf(state);
  return games.length > 0 && !isChoosing(state) && games.every((game) => game.phase !== "over");
}

/**
 * @param {State} state
 * @returns {BlockGame[]}
 */
function gamesOf(state) {
  return state.games ?? (state.game ? [state.game] : []);
}

/**
 * Whether a menu or a question lies over the game.
 * @param {State} state
 * @returns {boolean}
 */
function isChoosing(state) {
  // A count-in is reported as a pause too, but thumbs should be in place before it ends.
  const isPaused = gamesOf(state)[0]?.phase === "paused" && state.count_in === undefined;
  return isPaused || state.option !== undefined;
}

/**
 * Esc, and a button for each key in the bar that the clusters lack.
 * @param {NamedKey[]} keyBar
 * @param {string} escapeLabel
 * @returns {TouchKey[][]} For the left hand and the right.
 */
function commandsOf(keyBar, escapeLabel = "Esc") {
  const commands = [{ label: escapeLabel, code: "Escape" }];
  for (const { code, cap, meaning } of keyBar) {
    const isOffered = CLUSTER_CODES.includes(code) || commands.some((key) => key.code === code);
    if (!isOffered) {
      // "Back" would be taken for Esc.
      commands.push({ label: code.startsWith("Page") ? cap : meaning, code });
    }
  }
  const half = Math.ceil(commands.length / 2);
  return [commands.slice(0, half), commands.slice(half)];
}

/**
 * @param {State} state
 * @returns {TouchKey[][]} For the left hand and the right.
 */
function commandsInPlay(state) {
  if (state.program === "cotris") {
    return [[{ label: "Pause", code: "F4" }], [{ label: "Save", code: "F2" }]];
  }
  return [[{ label: "Pause", code: "Escape" }], []];
}

/**
 * @param {State} state
 * @param {Steering[]} people
 * @param {TouchKey[][]} commands For the left hand and the right.
 * @returns {Layout}
 */
function playLayout(state, people, commands) {
  const canHold = gamesOf(state)[0]?.hold !== undefined;
  const clusters =
    people.length > 1
      ? people.map((keys) => wholeCluster(keys, canHold))
      : [movingCluster(people[0]), turningCluster(people[0], canHold)];
  return {
    left: { commands: commands[0], cluster: clusters[0] },
    right: { commands: commands[1], cluster: clusters[1] },
  };
}

/**
 * @param {Steering} keys
 * @returns {Record<keyof Steering, TouchKey>}
 */
function steeringKeys(keys) {
  return {
    left: { label: "Left", code: keys.left, icon: ICONS.left },
    right: { label: "Right", code: keys.right, icon: ICONS.right },
    down: { label: "Down", code: keys.down, icon: ICONS.down },
    turnLeft: { label: "Turn left", code: keys.turnLeft, icon: ICONS.turnLeft, isMain: true },
    turnRight: { label: "Turn right", code: keys.turnRight, icon: ICONS.turnRight, isMain: true },
    drop: { label: "Drop", code: keys.drop, icon: ICONS.drop },
    hold: { label: "Hold", code: keys.hold },
  };
}

/**
 * @param {Steering} keys
 * @returns {TouchKey[]}
 */
function movingCluster(keys) {
  const { left, right, down } = steeringKeys(keys);
  return [
    { ...left, area: "2 / 1 / 5 / 4" },
    { ...right, area: "2 / 4 / 5 / 7" },
    { ...down, area: "5 / 1 / 7 / 7" },
  ];
}

/**
 * @param {Steering} keys
 * @param {boolean} canHold
 * @returns {TouchKey[]}
 */
function turningCluster(keys, canHold) {
  const { turnLeft, turnRight, drop, hold } = steeringKeys(keys);
  const turns = [
    { ...turnLeft, area: "2 / 1 / 5 / 4" },
    { ...turnRight, area: "2 / 4 / 5 / 7" },
  ];
  if (!canHold) {
    return [...turns, { ...drop, area: "5 / 1 / 7 / 7" }];
  }
  return [...turns, { ...hold, area: "5 / 1 / 7 / 3" }, { ...drop, area: "5 / 3 / 7 / 7" }];
}

/**
 * All of one friend's keys, when two share the screen.
 * @param {Steering} keys
 * @param {boolean} canHold
 * @returns {TouchKey[]}
 */
function wholeCluster(keys, canHold) {
  const { left, right, down, turnLeft, turnRight, drop, hold } = steeringKeys(keys);
  const cluster = [
    { ...turnLeft, area: "1 / 1 / 3 / 4" },
    { ...turnRight, area: "1 / 4 / 3 / 7" },
    { ...left, area: "3 / 1 / 5 / 3" },
    { ...down, area: "3 / 3 / 5 / 5" },
    { ...right, area: "3 / 5 / 5 / 7" },
  ];
  if (!canHold) {
    return [...cluster, { ...drop, area: "5 / 1 / 7 / 7" }];
  }
  return [...cluster, { ...hold, area: "5 / 1 / 7 / 3" }, { ...drop, area: "5 / 3 / 7 / 7" }];
}
