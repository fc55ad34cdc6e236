// What is erased can be undone, Back closes what is open, and the result of a tap is in view.
import examples from '../../src/api/moves/examples';
import { useApi } from '../support/api';
import {
  chooseFile,
  DESKTOP,
  expectAccessible,
  expectInView,
  goBack,
  press,
  sees,
  settled,
  useBrowser,
} from '../support/browser';
import { boardWithRows } from '../support/fixtures';

const api = useApi();
const open = useBrowser(api);
const RECORD = '>Ann: BEJKOUX 8H BOX +24 24\n>Bo: AEINRST I7 T.N +5 5\n';
const RECORD_LINK = `game?record=${encodeURIComponent(btoa(RECORD))}`;
const { board, rack } = examples['/v1/endgame/solve'];
const hashOf = (page) => new URL(page.url()).hash;
const focused = (page) =>
  page.evaluate('document.activeElement.id || document.activeElement.tagName');

test.each([
  ['finder?guesses=SPEED:--y-y&startsWith=r', 'Clear filters', 'startsWith', 'SPEED'],
  ['finder?guesses=SPEED:--y-y,CRANE:-yg-y', 'Remove SPEED', 'SPEED', 'CRANE'],
  ['finder?guesses=SPEED:--y-y&letters=cat', 'New Wordle', 'SPEED', 'cat'],
  ['game?players=3&name1=Ann&name3=Cy&score3=9', 'Remove player', 'Cy', 'Ann'],
  ['game?name1=Ann&turns=24,7', 'New game', 'turns', 'Ann'],
  [`${RECORD_LINK}&name1=Ann`, 'Remove record', 'record', 'Ann'],
  ['game?word=qi&turns=24', 'Clear everything', '?', 'game'],
])('at #%s, "%s" erases only what it says, and is undone', async (address, button, gone, kept) => {
  const page = await open(`/#${address}`);
  await page.getByRole('button', { name: button }).focus();
  const before = hashOf(page);
  await page.keyboard.press('Enter');
  await expectInView(page, 'Undo that');
  expect([hashOf(page).includes(gone), hashOf(page).includes(kept)]).toEqual([false, true]);
  expect(await focused(page)).not.toBe('BODY');
  await press(page, 'Undo that');
  expect(hashOf(page)).toBe(before);
  expect(await page.getByText('Undo that').count()).toBe(0);
});

test.each([
  ['Finder', 'letters=zebra', /^ZEBRA/],
  ['Board', `board=${board}&rack=${rack}`, 'Solve the endgame'],
  ['Game', 'turns=24', 'End game'],
])(
  'in the %s tab, Back closes a dialog, and after Close it leaves the tab',
  async (tab, work, name) => {
    const page = await open(`/#word?${work}`);
    const dialog = page.locator('dialog');
    await page.getByRole('link', { name: tab, exact: true }).click();
    await settled(page);
    await page.getByRole('button', { name }).click();
    await dialog.waitFor();
    await goBack(page);
    await dialog.waitFor({ state: 'detached' });
    expect(await focused(page)).toMatch(/BUTTON|board-solve/);
    await sees(page, 'nav [aria-current]', tab);
    for (let times = 0; times < 2; times++) {
      await page.getByRole('button', { name }).click();
      await press(page, 'Close');
      await dialog.waitFor({ state: 'detached' });
    }
    await goBack(page);
    await sees(page, 'nav [aria-current]', 'Word');
  },
);

test.each([
  ['move=8H+ZX', 'Let it stand'],
  [`board=${boardWithRows({ 8: '7DOG5' })}&cursor=8H`, 'Change it'],
])('at #board?%s, the keyboard is still the board’s after "%s"', async (query, name) => {
  const page = await open(`/#board?${query}`, DESKTOP);
  if (name === 'Let it stand') await press(page, 'Keep play');
  await page.getByRole('button', { name }).press('Enter');
  expect(await focused(page)).toBe('board-keyboard');
});

describe('on a phone', () => {
  test('Best plays brings the plays into view, and keeping one says nothing of its tiles', async () => {
    const page = await open('/#board?rack=CAT');
    await press(page, 'Best plays');
    const first = page.locator('.plays button').first();
    await expectInView(page, first);
    await first.click();
    await press(page, 'Keep play');
    await sees(page, '#board-verdict', 'The board is legal');
    expect(await page.locator('#board-notice').innerText()).toBe('');
  });

  test('a link to a record opens on it, and a tap on a chart brings its board into view', async () => {
    const page = await open(`/#${RECORD_LINK}`);
    await expectInView(page, 'No faults found');
    await sees(page, '#audit-review', 'was better');
    await page.locator('#audit-chart > svg').click({ position: { x: 320, y: 60 } });
    await expectInView(page, page.locator('#audit-grid'));
    await expectInView(page, /2 of 2, line/);
  });

  test("Super's labels stay in view, and never cover the cursor", async () => {
    const page = await open('/#board?variant=super&cursor=21U');
    const topAt = (locator) =>
      locator.evaluate((one) => {
        const { x, y, width, height } = one.getBoundingClientRect();
        return one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
    await expectInView(page, page.locator('#board-grid-U21'));
    expect([
      await topAt(page.getByRole('columnheader', { name: 'U' })),
      await topAt(page.getByRole('rowheader', { name: '21' })),
    ]).toEqual([true, true]);
    await page.locator('#board-keyboard').focus();
    for (let step = 0; step < 15; step++) await page.keyboard.press('ArrowLeft');
    await expectInView(page, page.locator('#board-grid-F21'));
    expect(await topAt(page.locator('#board-grid-F21'))).toBe(true);
    await expectAccessible(page);
  });

  test("a link to a word's score opens on that score", async () => {
    const page = await open('/#word?word=quiz&premiums=T..d');
    await expectInView(page, 'QUIZ is good: 96 points');
    await expectInView(page, 'That counts the squares');
  });
});

test('a file that is refused is not left in the address, and the record before it can come back', async () => {
  const page = await open(`/#${RECORD_LINK}`, { expected: /status of 400/ });
  await chooseFile(page, '\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');
  await page.locator('#audit-view-error').waitFor();
  expect(hashOf(page)).toBe('#game');
  await press(page, 'Undo that');
  await sees(page, '#audit-summary', 'No faults found');
});
