// Scrolls the result of an action into view, and restores the keyboard focus when the focused
// element is removed.

let wanted: { selector: string; block: ScrollLogicalPosition } | undefined;
/** The element that last had the focus, and then its ancestors. */
let focusPath: HTMLElement[] = [];

/**
 * Scrolls to an element as soon as the element exists and is not waiting for a response. A tap, a
 * key press or the mouse wheel cancels a scroll that is still pending.
 */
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

/** If the focused element was removed, focuses its nearest ancestor that is still in the page. */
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
