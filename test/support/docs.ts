import { readFileSync } from 'node:fs';
import { inPackage } from '../../src/paths';

/** In a `console` block, `$ ` starts a command, two spaces after a backslash continue it, and the rest is its output. */
export function examplesIn(page) {
  const blocks = [...readFileSync(inPackage(page), 'utf8').matchAll(/^```console\n([^]*?)^```/gm)];
  return blocks
    .flatMap(([, block]) => block.split(/^\$ /m).slice(1))
    .map((example) => /^((?:.*\\\n)*.*)\n([^]*)$/.exec(example))
    .map(([, command, output]) => ({ command, output }));
}

/** The first block of that language on a page. */
export const blockIn = (page, language) =>
  new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'm').exec(
    readFileSync(inPackage(page), 'utf8'),
  )[1];
