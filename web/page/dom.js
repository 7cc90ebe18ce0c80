// Finds the elements of index.html, with their types checked, and keeps the focus off its buttons.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`The page has no ${kind.name} called ${id}.`);
  }
  return found;
}

/**
 * A button that kept the focus after a click would take the game's next Space or Enter.
 * @param {HTMLElement} buttons The element that holds them.
 */
export function refuseFocus(buttons) {
  buttons.addEventListener("mousedown", (event) => event.preventDefault());
}
