import { drawBoard } from '../../src/notation/svg';
import { parseVariant } from '../../src/notation/variant';
import { boardAfter, digraphVariant } from '../support/fixtures';

test("an operator's text stays text, and a tile may have two letters", () => {
  const variant = parseVariant({ ...digraphVariant, name: '</title><script>&' });
  const svg = drawBoard(boardAfter(['3D O[CH]O'], variant), []);
  expect(svg).toContain('<title>&#60;/title&#62;&#60;script&#62;&#38; board</title>');
  expect(svg).toContain('>CH</text>');
});
