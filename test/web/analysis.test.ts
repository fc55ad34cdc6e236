// Reviews, chances and endgames.
import examples from '../../src/api/moves/examples';
import { useApi, useStoppedClock } from '../support/api';
import {
  chooseFile,
  DESKTOP,
  expectAccessible,
  expectInView,
  press,
  sees,
  squares,
  useBrowser,
} from '../support/browser';
import { boardWithRows } from '../support/fixtures';

const api = useApi();
const open = useBrowser(api);
const MISSED = '>Ann: BEJKOUX 8H BOX +24 24\n>Bo: AEINRST I7 T.N +5 5\n';
const lettersOn = (page, grid, state) =>
  page.locator(`#${grid}-grid .${state} > span`).allTextContents();

test('a review charts the chance of winning, and shows the better play on the board as it stood', async () => {
  const page = await open('/#game');
  await chooseFile(page, MISSED);
  await sees(page, '#audit-review', '8D JUKEBOX for 120 was better');
  const points = await page.locator('#audit-chances > svg polyline').getAttribute('points');
  const { turns } = await api.ask('/v1/games/review', MISSED);
  // The chart runs from 100% at 12 down to 0% at 138.
  expect(points.split(' ').map((point) => (138 - Number(point.split(',')[1])) / 126)).toEqual(
    [0.5, turns[0].win, 1 - turns[1].win].map((chance) => expect.closeTo(chance, 5)),
  );
  await press(page, '2 Show');
  await expectInView(page, 'Better: H8 BANISTER');
  await expectInView(page, page.locator('#audit-grid'));
  expect((await lettersOn(page, 'audit', 'fresh')).join('')).toBe('ANISTER');
  expect(await squares(page, 'tile:not(.fresh)', 'audit')).toEqual(['H8', 'I8', 'J8']);
  await expectAccessible(page);
  await press(page, 'Move made');
  expect(await squares(page, 'fresh', 'audit')).toEqual(['I7', 'I9']);
  await press(page, 'Previous', 'Better: 8D JUKEBOX');
  expect((await lettersOn(page, 'audit', 'tile')).join('')).toBe('JUKEBOX');
});

test("the review's arrival leaves Next where it was, on a phone's screen", async () => {
  const page = await open('/#game');
  const held = [];
  await page.route('**/v1/games/review*', (route) => held.push(route));
  await Promise.all([page.waitForRequest('**/v1/games/review*'), chooseFile(page, MISSED)]);
  await expectInView(page, 'No faults found');
  await expectInView(page, /^Next$/);
  await page.getByRole('progressbar').waitFor();
  const before = await page.locator('#audit-next').boundingBox();
  await held[0].continue();
  await sees(page, '#audit-review', 'was better');
  expect(await page.locator('#audit-next').boundingBox()).toEqual(before);
});

test('faults are in the order of the record, and each is marked on its squares', async () => {
  const page = await open('/#game', DESKTOP);
  await chooseFile(page, '>a: DGOZ 8H DOGZ +30 30\n>b: GI H8 .IG +7 7\n>a: AT 1A AT +6 36\n');
  await sees(page, '#audit-summary', '2 faults found, and 1 phony');
  expect(await page.locator('.faults button').allTextContents()).toEqual([
    'Line 1',
    'Line 2',
    'Line 3',
  ]);
  for (const [line, marked] of ['H8 I8 J8 K8', 'H9 H10', 'A1 B1'].entries()) {
    await press(page, `Line ${line + 1}`);
    await sees(page, '#audit-turn', `line ${line + 1}`);
    expect(await squares(page, 'fault', 'audit')).toEqual(marked.split(' '));
  }
});

test.each([
  ['is too large', 'x'.repeat(400_000), 'too large'],
  ['is no record', 'hello', 'not a game record'],
])("a file that %s takes the last record's verdict away", async (_, text, error) => {
  const page = await open('/#game', { expected: /status of 400/ });
  await chooseFile(page, MISSED);
  await sees(page, '#audit-summary', 'No faults found');
  await chooseFile(page, text);
  await sees(page, '.error', error);
  expect(await page.getByText('No faults found').count()).toBe(0);
});

test('once the lead is given, each best play gets its chance, after a bar of progress', async () => {
  const page = await open(
    `/#board?board=${boardWithRows({ 8: '7CAT5' })}&rack=BEIORVW&plays=equity`,
  );
  await sees(page, '#board-plays', /keeps \w+ · equity -?\d/);
  expect(await page.locator('.chance').count()).toBe(0);
  const bar = page.getByRole('progressbar').waitFor();
  await page.route('**/v1/moves/simulate', (route) => bar.then(() => route.continue()));
  await page.getByLabel('By how many points').fill('240');
  await bar;
  const chances = async () => {
    await sees(page, '#board-chances', 'estimates');
    return (await page.locator('.chance').allTextContents()).map((text) =>
      Number(/[\d.]+/.exec(text)),
    );
  };
  expect((await chances()).map((chance) => chance > 90)).toEqual(Array(10).fill(true));
  await expectAccessible(page);
  await page.getByLabel('You are').selectOption('Behind');
  expect(Math.max(...(await chances()))).toBeLessThan(10);

  await page.locator('.plays button', { hasText: '9I BOW · 20' }).click();
  await press(page, 'Keep play');
  await sees(page, '#board-verdict', 'The board is legal');
  expect(page.url()).toContain('lead=220');
});

describe('with no deadline', () => {
  useStoppedClock();

  test("an endgame's answer is in view, with its racks, and is stepped through on the board", async () => {
    const { board, rack } = examples['/v1/endgame/solve'];
    const page = await open(`/#board?board=${board}&rack=${rack}`);
    await press(page, 'Solve the endgame');
    for (const text of ['Against UU, you gain 11 points', /^Next$/]) await expectInView(page, text);
    const rows = await page.locator('.line tbody tr').allInnerTexts();
    expect(rows.map((row) => row.replace(/\s+/g, ' '))).toEqual([
      'You LNRV 12K LEV +6',
      'Opponent UU 8K UTE -6',
      'You NR 14G HERN +9',
      'Tiles left on the racks +2',
    ]);
    const down = (await squares(page, 'tile', 'endgame')).length;
    await press(page, 'Next', 'Next');
    expect([
      await squares(page, 'fresh', 'endgame'),
      (await squares(page, 'tile', 'endgame')).length,
    ]).toEqual([['I14', 'J14'], down + 3]);
    await expectAccessible(page);
    await press(page, 'Lay the first move');
    await expectInView(page, '12K LEV is legal and scores 6');
  });

  test('the play that wins an endgame is named, though ten others score more', async () => {
    const board =
      '3HOCUS3mM2/5O5YOD1/5T5OOR1/5T5PIAS/4AI5I1IT/4ED1LAX1A1LO/4F1ZEBUBS2n/3KAWED6I/2Q1U9E/1JAILOR7R/1AN1D1ERECTLY2/1VAG11/HATE11/ES1E4EMUNGE1/R2PINION6';
    const page = await open(`/#board?board=${board}&rack=INETGWF&mine=350&theirs=386&plays=score`);
    await sees(page, '#board-chances', /Best chance: D3 NEWT · \d+, wins 100%/);
    await page.getByRole('button', { name: 'Best chance' }).click();
    await expectInView(page, 'D3 NEWT is legal');
  });

  test("an endgame's dialog says who wins", async () => {
    const { board, rack } = examples['/v1/endgame/solve'];
    const page = await open(`/#board?board=${board}&rack=${rack}&plays=endgame`);
    // The line gains 11, of which 2 are for the racks.
    await expectInView(page, 'You win if you are now less than 11 points behind');
    for (const [lead, text] of [
      ['-4', 'You win by 7.'],
      ['-20', 'You lose by 9.'],
      ['-11', 'whoever led before the racks were counted, you lose'],
    ]) {
      await page.getByLabel('By how many points').fill(lead);
      await sees(page, '#board-endgame', text);
    }
  });
});

test('an exchange can be kept, and hands the lead over', async () => {
  const page = await open('/#board?rack=VVWWQCC&plays=score&lead=30');
  await page.locator('.plays button', { hasText: 'Exchange' }).first().click();
  await press(page, 'Keep play');
  await sees(page, '#board-verdict', 'Lay a play');
  expect(new URL(page.url()).hash).toContain('lead=-30');
});

test("a review's figures say what they count, and two players with one name have a line each", async () => {
  const page = await open('/#game');
  const names = '#player1 Ann Jo Smith\n#player2 Bo Jo Smith\n';
  await chooseFile(page, `${names}${MISSED}>Ann: E 8H ...E +13 37\n`);
  await sees(page, '#audit-review', /Jo Smith \(Ann\), 8H BOX: .* points, counting the tiles kept/);
  await sees(
    page,
    '#audit-review',
    /Jo Smith \(Ann\) gave up [\d.]+ points a turn: \d+ in 1 reviewed turn/,
  );
  const pointCounts = await page
    .locator('#audit-chart > svg polyline')
    .evaluateAll((all) => all.map(({ points }) => points.length));
  expect(pointCounts).toEqual([3, 2]);
});
