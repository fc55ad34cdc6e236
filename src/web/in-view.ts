// Keeps what matters in front of the player: the result of a tap on the screen, and the keyboard's focus on the page.

let wanted: { selector: string; block: ScrollLogicalPosition } | undefined;
/** The element that last had the focus, and then its ancestors. */
let focusPath: HTMLElement[] = [];

/** Scrolls to an element as soon as it is there and holds a current answer, unless the player has moved on. */
export function bringIntoView(selector: string, block: ScrollLogicalPosition = 'nearest'): void {
  wanted = { selector, block };
  requestAnimationFrame(scrollToWanted);
}

function scrollToWanted(): void {
  const element = wanted && document.querySelector(wanted.selector);
  if (!element || element.closest('[aria-busy=true]')) return;
  element.scrollIntoView({ block: wanted?.block });
  wanted = undefined;
}

/** A button that has removed itself hands the focus to the nearest part that held it. */
function rescueFocus(): void {
  if (focusPath.at(0)?.isConnected !== false || document.activeElement !== document.body) return;
  const holder = focusPath.find(({ isConnected }) => isConnected);
  if (holder && !holder.hasAttribute('tabindex')) holder.tabIndex = -1;
  holder?.focus({ preventScroll: true });
}

export function watchView(): void {
  for (const type of ['pointerdown', 'keydown', 'wheel'])
    document.addEventListener(type, () => (wanted = undefined), { capture: true, passive: true });
  document.addEventListener('focusin', (event) => {
    focusPath = event.composedPath().filter((one) => one instanceof HTMLElement);
  });
  new MutationObserver(() => {
    scrollToWanted();
    rescueFocus();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['aria-busy'] });
}
