// Keeps the address and the browser's history in step with the page's state, and makes Back close an
// open dialog.
import { readStored, writeStored } from './storage';

/** Safari throws if a page changes its address too often, so a failed change is tried again. */
const RETRY_MS = 1000;
const LATEST_KEY = 'latest-address';

interface Entry {
  /** History entries of one visit share the player's work. Opening a link starts a new visit. */
  readonly visit: number;
  /** The entry was added for a dialog. After the dialog closes, Back skips the entry. */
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
  writeStored('sessionStorage', LATEST_KEY, { visit: entry.visit, address });
  try {
    history[method](entry, '', address);
  } catch {
    retry = window.setTimeout(() => write(method, address), RETRY_MS);
  }
}

/**
 * The address with the visit's latest work. A page can rewrite only the current history entry, so
 * an earlier entry holds older work, and the browser may load the page anew from such an entry.
 */
export function latestAddress(): string {
  const latest = readStored<{ visit: number; address: string }>('sessionStorage', LATEST_KEY);
  return latest?.visit === entry.visit ? latest.address : location.hash;
}

export const replaceAddress = (address: string): void => write('replaceState', address);

/** Adds a history entry. If the entry starts a visit, Back also restores the earlier work. */
export function addStep(address: string, startsVisit = false): void {
  const method = entry.isForDialog ? 'replaceState' : 'pushState';
  entry = startsVisit ? newVisit() : { visit: entry.visit };
  write(method, address);
}

/** Makes Back call `close`. The dialog must call the returned function when the dialog closes. */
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

/** Calls `listener` on Back, on Forward, and when a link is opened in this browser tab. */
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
