import { decodeFile } from '../../src/notation/encoding';

test.each(['utf8', 'latin1'])('an accent far into a file in %s is read', (encoding) => {
  const text = `${'word\n'.repeat(60_000)}café\n`;
  expect(decodeFile(Buffer.from(text, encoding)).text.slice(-10)).toBe('word\ncafé\n');
});

test("Windows' curly quotation marks are read", () => {
  expect(decodeFile(Buffer.from('the \x93best\x94 word', 'latin1')).text).toBe('the “best” word');
});

test.each(['dex\n', 'OTTO\n', 'MZEE\n'])('a list that starts with %j is still text', (first) => {
  expect(decodeFile(Buffer.from(`${first}café\n`)).text).toBe(`${first}café\n`);
});
