import { useApi } from '../support/api';
import { audit, faultsOf, SAME_LINES, withBlankLines, withoutBlankLines } from '../support/records';
import { readJsonLines, readShared } from '../support/shared-data';
import { PLAY, SLIPS, withSlip } from '../support/slips';

const api = useApi({ TILEJUDGE_LEXICON: 'csw07' });
const index = readJsonLines('games', 'index.jsonl');
const english = index.filter(({ tileSet }) => tileSet === 'english');
const polish = index.find(({ tileSet }) => tileSet !== 'english');
const textOf = ({ file, encoding }) =>
  readShared('games', file)
    .toString(/^(ascii|utf)/i.test(encoding) ? 'utf8' : 'latin1')
    .replaceAll('\r', '');
const linesOf = (list) => list.map(({ line }) => line);
const SCORE = /^(>.*\s)([+-]\d+)(\s+-?\d+(?:\s.*)?)$/;

test('every record is audited', () => {
  expect([english.length, index.length]).toEqual([78, 79]);
});

test.each(english)('$file audits to the result in its index', async (record) => {
  const result = await audit(api, readShared('games', record.file), { lexicon: 'csw07' });
  // The index calls the second of two players with one nickname `nick#2`.
  const keys = result.players.map(({ nick }, seat) =>
    seat > 0 && nick === result.players[0].nick ? `${nick}#2` : nick,
  );
  const finals = (field) =>
    Object.fromEntries(result.players.map((player, seat) => [keys[seat], player[field]]));
  expect(linesOf(result.discrepancies)).toEqual(linesOf(record.faults));
  expect(finals('recordedScore')).toEqual(record.recordedFinal);
  expect(finals('computedScore')).toEqual(record.computedFinal);
  expect(result.phonies).toEqual(record.phonies);
  expect(result.board).toBe(record.board);
  expect(result.turns.filter(({ kind }) => kind === 'play')).toHaveLength(record.plays);
  expect(
    result.noteCodes.filter((code) => !['later-edition', 'extra-words-advice'].includes(code)),
  ).toEqual([]);
});

test('the Polish record is given its tiles, and has its scores checked', async () => {
  const result = await audit(api, textOf(polish));
  expect(result).toMatchObject({
    variant: 'polish',
    scoresChecked: true,
    discrepancies: [],
    phonies: [],
  });
  expect(result.players.map(({ computedScore }) => computedScore)).toEqual(
    Object.values(polish.recordedFinal),
  );
  expect(faultsOf(await audit(api, textOf(polish).replace('+24 24', '+25 25')))).toEqual([
    '7 wrong-score',
  ]);
});

test('with any one score changed in a faultless record, the audit names exactly that line', async () => {
  let changed = 0;
  for (const record of index.filter(({ faults }) => faults.length === 0)) {
    const lines = textOf(record).split('\n');
    for (const [at, line] of lines.entries()) {
      const [, before, score, after] = SCORE.exec(line) ?? [];
      if (!score) continue;
      const wrong = Number(score) + [1, 5, -1, 10][changed++ % 4];
      const { discrepancies } = await audit(
        api,
        lines.with(at, `${before}${wrong < 0 ? '' : '+'}${wrong}${after}`).join('\n'),
      );
      expect([record.file, line, wrong, linesOf(discrepancies)]).toEqual([
        record.file,
        line,
        wrong,
        [at + 1],
      ]);
    }
  }
  const scored = index
    .filter(({ faults }) => faults.length === 0)
    .flatMap((record) => textOf(record).match(/^>/gm));
  expect(changed).toBe(scored.length);
  expect(changed).toBeGreaterThan(1800);
});

test.each(english)('$file audits alike however it is saved', async (record) => {
  const text = textOf(record);
  const expected = await audit(api, text);
  for (const save of Object.values(SAME_LINES))
    expect(await audit(api, save(text))).toEqual(expected);
  const spaced = withoutBlankLines(await audit(api, withBlankLines(text)));
  expect({ ...spaced, discrepancies: faultsOf(spaced) }).toEqual({
    ...expected,
    discrepancies: faultsOf(expected),
  });
});

test.each(Object.entries(SLIPS))(
  '%s in a real record is one fault, and changes no result',
  async (_, slip) => {
    let tried = 0;
    for (const record of english.filter(({ faults, plays }) => faults.length === 0 && plays > 2)) {
      const lines = textOf(record).split('\n');
      const nicks = Object.keys(record.computedFinal);
      const plays = [...lines.keys()].filter((at) => PLAY.test(lines[at]));
      if (nicks.some((nick) => nick.endsWith('#2'))) continue;
      const at = plays[tried++ % plays.length];
      const result = await audit(api, lines.with(at, withSlip(lines[at], slip, nicks)).join('\n'));
      expect([record.file, linesOf(result.discrepancies), result.board]).toEqual([
        record.file,
        [at + 1],
        record.board,
      ]);
      for (const { nick, computedScore } of result.players)
        expect(computedScore).toBe(record.computedFinal[nick]);
    }
    expect(tried).toBeGreaterThan(60);
  },
);
