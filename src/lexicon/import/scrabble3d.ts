// Scrabble3D's dictionaries have sections. [Replace] gives the character that stands for a tile of
// several letters, and a line of [Words] is WORD, or WORD=meaning;category.
import type { Lines } from './line-index';
import { FormatError, type Reading } from './reading';
import { readLines } from './text/lines';

export const isScrabble3d = (text: string): boolean =>
  /^\s*\[\w+\]\s/.test(text.slice(0, 100)) && /^\[words\]\s*$/im.test(text);

export function readScrabble3d(lines: Lines): Reading {
  const tiles = new Map<string, string>();
  let [start, section] = [0, ''];
  for (; start < lines.length && section !== '[words]'; start++) {
    const text = lines.at(start).trim();
    const [key, value = ''] = text.split('=');
    if (/^\[\w+\]$/.test(text)) section = text.toLowerCase();
    else if (section === '[replace]' && value) tiles.set(key, value);
    else if (section === '[header]' && /^key$/i.test(key) && value)
      throw new FormatError('its words are encrypted; ask its publisher for a plain list');
  }
  if (section !== '[words]') throw new FormatError('it has no [Words] section');
  return readLines({ lines, start }, (text, line) => {
    const [, written = '', definition] = /^([^=;]*)=?([^;]*)/.exec(text) ?? [];
    if (written.startsWith('[')) return { line, word: text, skip: 'unread' };
    const word = written.trim().replace(/\P{L}/gu, (sign) => tiles.get(sign) ?? sign);
    return { line, word, definition: definition.trim() };
  });
}
