export type Child = Node | string | false | undefined;

/** Children that are strings become text nodes, so nothing from a user or a file is ever markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  fill(element, ...children);
  return element;
}

export function fill(parent: Element, ...children: readonly Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function button(label: string, onClick: () => void): HTMLButtonElement {
  const made = el('button', { type: 'button' }, label);
  made.addEventListener('click', onClick);
  return made;
}

export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`The page has no #${id}.`);
}

/** The fields that are filled in. */
export function valuesOf(form: HTMLFormElement): Record<string, string> {
  const filled = [...new FormData(form)].filter(
    (pair): pair is [string, string] => typeof pair[1] === 'string' && pair[1].trim() !== '',
  );
  return Object.fromEntries(filled);
}

export const list = (items: readonly Child[], attributes = {}): HTMLElement | false =>
  items.length > 0 && el('ul', attributes, ...items.map((item) => el('li', {}, item)));

/** A mark goes with the colour, which never speaks alone. */
export const verdict = (good: boolean, text: string): HTMLElement =>
  el(
    'span',
    { class: good ? 'good' : 'bad' },
    el('span', { 'aria-hidden': 'true' }, good ? '✓ ' : '✗ '),
    text,
  );

export const notesOf = (notes: readonly string[]): HTMLElement[] =>
  notes.map((note) => el('p', { class: 'hint' }, note));
