// Keeps the address and the browser's history in step with the page, and makes Back close an open dialog.

/** Safari allows a page only a few changes of its address in a second. */
const RETRY_MS = 1000;

interface Entry {
  /** Marks the entries that share one piece of work. A link from elsewhere starts another visit. */
  readonly visit: number;
  /** The entry was added for a dialog. Once the dialog has closed, the next step reuses it, and Back skips it. */
  readonly isForDialog?: boolean;
}

const newVisit = (): Entry => ({ visit: Math.random() });

/** Whether the page was opened by a link or a bookmark, and not by a reload or by Back. */
export const wasOpenedByLink = history.state === null;

let entry = (history.state as Entry | null) ?? newVisit();
let closeDialog: (() => void) | undefined;
let retry: number | undefined;

function write(method: 'replaceState' | 'pushState', address: string): void {
  clearTimeout(retry);
  try {
    history[method](entry, '', address);
  } catch {
    retry = window.setTimeout(() => write(method, address), RETRY_MS);
  }
}

export const replaceAddress = (address: string): void => write('replaceState', address);

/** Back returns from a step. If the step starts a visit, Back also brings back the work as it was. */
export function addStep(address: string, startsVisit = false): void {
  const method = entry.isForDialog ? 'replaceState' : 'pushState';
  entry = startsVisit ? newVisit() : { visit: entry.visit };
  write(method, address);
}

/** Returns what the dialog calls once it has closed. */
export function closeOnBack(close: () => void): () => void {
  closeDialog = close;
  if (!entry.isForDialog) {
    entry = { ...entry, isForDialog: true };
    write('pushState', location.hash);
  }
  return () => {
    if (closeDialog === close) closeDialog = undefined;
  };
}

/** The listener hears of Back, Forward and each link that is opened in this tab. */
export function watchHistory(listener: (isSameVisit: boolean) => void): void {
  window.addEventListener('popstate', ({ state }) => {
    const left = entry;
    entry = (state as Entry | null) ?? newVisit();
    const isSameVisit = entry.visit === left.visit;
    const skips = isSameVisit && left.isForDialog && !closeDialog;
    const close = closeDialog;
    listener(isSameVisit);
    if (skips) history.back();
    else if (isSameVisit) close?.();
  });
}
