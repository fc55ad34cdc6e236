// The browser's storage. Where the browser refuses it, the page works on, and only remembers less.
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
    // The address still holds the work.
  }
}
