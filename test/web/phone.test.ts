// What matters is in view at 360×640, and stays where it is.
import examples from '../../src/api/moves/examples';
import { useApi } from '../support/api';
import {
  chooseFile,
  DESKTOP,
  expectAccessible,
  expectInView,
  PLAIN_HOST,
  press,
  sees,
  squares,
  useBrowser,
} from '../support/browser';
import { boardWithRows } from '../support/fixtures';

const api = useApi();
const open = useBrowser(api);
const FOUR =
  'game?players=4&score1=380&score2=410&left2=QI&time2=26:05&score3=100&left3=E&left4=A&tallied=yes';

test.each([
  ['word?word=mung', ['MUNG is good', 'MUNG is not good', 'It is not in this list']],
  [
    `board?board=${boardWithRows({ 8: '7DOG5' })}&tiles=K8:Z&edit=on`,
    ['Editing', 'is not legal', 'DOGZ at 8H is not a valid word', /^Keep play$/],
  ],
  ['board?variant=super&move=1A+QI', ['is not legal', 'centre']],
  ['board?variant=spanish&move=8H+CHORRO', ['is legal', /^Keep play$/]],
  [`${FOUR}&score4=9`, ['Player 1 wins', '4. Player 4']],
  [FOUR, ['Player 4: Give the score']],
])('#%s needs no scrolling', async (address, texts) => {
  const page = await open(`/#${address}`);
  for (const text of texts) await expectInView(page, text);
  expect(await page.evaluate('scrollY')).toBe(0);
  await expectAccessible(page);
});

test('no key or button moves as the ruling changes', async () => {
  const page = await open('/#board');
  const places = () =>
    page
      .locator('.pad button')
      .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
  await sees(page, '#board-verdict', 'Lay a play');
  const before = await places();
  for (const name of ['Blank', 'Across →', ...'QUIZZZQQ', 'Keep play']) {
    await press(page, name);
    await sees(page, '#board-verdict', /./);
    expect(await places()).toEqual(before);
  }
});

test("Super's squares are as large as a classic board's, and its centre is in view", async () => {
  const page = await open('/#board?variant=super');
  await expectInView(page, '★');
  expect((await page.locator('#board-grid-K11').boundingBox()).width).toBeGreaterThan(20);
});

test('a review is a chart with its costliest turns, each of which brings its board into view', async () => {
  const page = await open('/#game');
  await chooseFile(page, '>Ann: BEJKOUX 8H BOX +24 24\n>Bo: AEINRST I7 T.N +5 5\n');
  await expectInView(page, 'No faults found');
  await sees(page, '#audit-review', '8D JUKEBOX for 120 was better');
  expect([
    await page.locator('#audit-chart > svg polyline').count(),
    await page.locator('.costly').count(),
  ]).toEqual([2, 2]);
  await press(page, '2 Show');
  await expectInView(page, 'Bo: I7 TON');
  expect((await page.locator('#audit-grid').boundingBox()).y).toBeGreaterThanOrEqual(0);
  await expectAccessible(page);
});

test('best plays by equity show the tiles kept, and an endgame is solved', async () => {
  const { board, rack } = examples['/v1/endgame/solve'];
  const page = await open(`/#board?board=${board}&rack=${rack}`);
  await press(page, 'Best plays');
  await page.getByLabel('Count the tiles kept').check();
  await sees(page, '#board-plays', /keeps \w+ · equity -?\d/);
  await press(page, 'Solve the endgame');
  await sees(page, '#board-endgame', 'Against UU, you gain 11 points');
  await press(page, 'Show the first move');
  await expectInView(page, 'is legal and scores');
  await expectAccessible(page);
});

test('the finder can put common words first', async () => {
  const page = await open('/#finder?letters=eht&match=all');
  await sees(page, '.words li:first-child', 'ETH');
  await page.getByLabel('Common words first').check();
  await sees(page, '.words li:first-child', 'THE');
});

test.each([
  ['spanish', 'chorro', '8H [CH]O[RR]O', 'Ñ'],
  ['catalan', 'quany', '8H [QU]A[NY]', 'L·L'],
])('%s has its own keys, and its long tiles can be typed', async (variant, keys, move, key) => {
  const page = await open(`/#board?variant=${variant}`, DESKTOP);
  await page.locator('#board-grid').focus();
  await page.keyboard.type(keys);
  await sees(page, '#board-verdict', move);
  await press(page, key);
  await page.locator('#board-grid .fresh', { hasText: key }).waitFor();
});

test('typing goes on after a click on a button, and the Play field is a few Tabs away', async () => {
  const page = await open('/#board', DESKTOP);
  await press(page, 'Across →');
  await page.keyboard.type('do');
  await press(page, 'Blank');
  await page.keyboard.type('g');
  await sees(page, '#board-verdict', 'H8 DoG is legal');
  expect(await squares(page, 'blank')).toEqual(['H9']);
  let tabs = 0;
  for (; tabs < 40 && (await page.evaluate('document.activeElement.id')) !== 'board-move'; tabs++)
    await page.keyboard.press('Tab');
  expect(tabs).toBeLessThan(10);
});

test('where a browser cannot copy, the link is shown', async () => {
  const page = await open(`${api.url().replace('127.0.0.1', PLAIN_HOST)}/#board?move=8H+QI`);
  await page.getByText('Link to this position').click();
  expect(await page.getByLabel('Copy this link').inputValue()).toMatch(
    '#board?move=8H+QI&lexicon=sowpods',
  );
});

test('/docs fits a phone', async () => {
  const page = await open('/docs/', { isMobile: true });
  await page.locator('.opblock').first().waitFor();
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
});
