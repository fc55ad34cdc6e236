// Reads and writes the browser's storage. Errors are ignored, so that the page still works in a
// browser that blocks storage.
type Area = 'localStorage' | 'sessionStorage';

export function readStored<Value>(area: Area, key: string): Value | undefined {
  try {
    return (JSON.parse(window[area].getItem(key) ?? 'null') as Value | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeStored(area: Area, key: string, value: unknown): void {
  try {
    window[area].setItem(key, JSON.stringify(value));
  } catch {
    // The URL still has the current state, so only the saved games and the undo steps are lost.
  }
}
