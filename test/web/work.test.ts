// A player's work is never lost.
import { useApi } from '../support/api';
import { chooseFile, DESKTOP, press, sees, squares, useBrowser } from '../support/browser';
import { boardWithRows } from '../support/fixtures';

const api = useApi();
const open = useBrowser(api);
const DOG = boardWithRows({ 8: '7DOG5' });
const DISPUTE = `/#board?board=${DOG}&tiles=K8%3AS&lexicon=sowpods&variant=classic`;
const tab = (page, name) => page.getByRole('link', { name, exact: true }).click();
const tap = (page, square) => page.locator(`#board-grid-${square}`).click();
const seesDispute = (page) => sees(page, '#board-verdict', '8H DOGS is legal and scores 6');

test('mending a tile that is down leaves the play a play', async () => {
  const page = await open(DISPUTE);
  await page.getByLabel('Edit the tiles').check();
  await sees(page, '#board-notice', 'Editing');
  await tap(page, 'H8');
  await press(page, 'H');
  await page.getByLabel('Edit the tiles').uncheck();
  await sees(page, '#board-verdict', '8H HOGS is legal and scores 8');
});

test('every change to the board is undone in turn, also after a reload', async () => {
  const page = await open(DISPUTE, DESKTOP);
  await press(page, 'Keep play');
  await sees(page, '#board-verdict', 'The board is legal');
  await page.getByLabel('Play, such as').pressSequentially('H8 DO');
  await page.getByText('Paste a board').click();
  await page.getByLabel('Rows, a CGP line').fill(boardWithRows({ 8: '7QI6' }));
  await page.locator('#board-grid-H8', { hasText: 'Q' }).waitFor();
  expect(await page.getByLabel('Rows, a CGP line').inputValue()).toBe('');
  await press(page, 'Clear board');
  await page.reload();
  await press(page, 'Undo');
  expect(await squares(page, 'tile')).toEqual(['H8', 'I8']);
  await press(page, 'Undo');
  await sees(page, '#board-verdict', 'H8 DO is legal');
  await press(page, 'Undo', 'Undo');
  await seesDispute(page);
});

test('Keep play waits for the ruling, refuses a play that cannot stand, and asks before a phony', async () => {
  const page = await open('/#board', DESKTOP);
  await tap(page, 'A1');
  await page.keyboard.type('at\n');
  await sees(page, '#board-notice', 'Not kept');
  await press(page, 'Clear board');
  await tap(page, 'H8');
  await page.keyboard.type('zx\n');
  await sees(page, '#board-notice', 'again to let it stand');
  expect(await squares(page, 'fresh')).toEqual(['H8', 'I8']);
  await press(page, 'Keep play');
  await sees(page, '#board-verdict', 'The board is not legal');
});

test('another board size erases nothing, in either direction', async () => {
  const page = await open(DISPUTE);
  const choose = (id) => page.getByLabel('Board and tiles').selectOption(id);
  await choose('super');
  await page.getByLabel('Edit the tiles').check();
  await tap(page, 'T20');
  await press(page, 'E');
  await tab(page, 'Finder');
  await choose('classic');
  await tab(page, 'Board');
  await page.getByLabel('Edit the tiles').uncheck();
  await seesDispute(page);
  await sees(page, '#board-notice', 'no room for 1 tile');
  await choose('super');
  expect(await squares(page, 'tile')).toEqual(['H8', 'I8', 'J8', 'K8', 'T20']);
});

test('a failed request as the board opens drops no tile', async () => {
  const page = await open('/', { expected: /ERR_FAILED/ });
  await page.route('**/v1/moves/check', (route) => route.abort());
  await page.goto(api.url() + DISPUTE);
  await sees(page, '#board-answer', 'did not answer');
  expect([await squares(page, 'tile'), page.url()]).toEqual([
    ['H8', 'I8', 'J8', 'K8'],
    expect.stringContaining('7DOG5'),
  ]);
  await page.unroute('**/v1/moves/check');
  await seesDispute(page);
});

test('a reload, Back and a change of tab keep every task, and a link gives the same tally', async () => {
  const page = await open(DISPUTE, {
    ...DESKTOP,
    hasTouch: false,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await tab(page, 'Game');
  for (const [id, text] of [
    ['0-name', 'Ann'],
    ['0-score', '380'],
    ['1-score', '395'],
    ['1-rack', 'qi'],
  ])
    await page.locator(`#tally-${id}`).fill(text);
  await press(page, 'Tally');
  await chooseFile(page, '>a: DGO 8H DOG +10 10\n');
  await sees(page, '#audit-summary', 'No faults');
  await tab(page, 'Word');
  await page.reload();
  await page.goBack();
  await sees(page, '#tally-result', '1. Ann: 391');
  await sees(page, '#audit-summary', 'No faults');
  await page.goBack();
  await seesDispute(page);
  await tab(page, 'Game');

  await page.getByText('Link to this tally').click();
  await sees(page, '#tally-result', 'Copied');
  const link = await page.evaluate('navigator.clipboard.readText()');
  expect(link).not.toMatch(/board=|record=/);
  await sees(await open(link), '#tally-result', '1. Ann: 391');
});

test('Back from a link brings back the board that it replaced', async () => {
  const page = await open(DISPUTE);
  await seesDispute(page);
  await page.goto(`${api.url()}/#board?move=8H+QI`);
  await sees(page, '#board-verdict', '8H QI is legal');
  await page.goBack();
  await seesDispute(page);
});

test('Back from a suggested word returns to the word', async () => {
  const page = await open('/#word?word=zebrx');
  await press(page, 'ZEBRA');
  await sees(page, 'article', 'ZEBRA is good');
  await page.goBack();
  await sees(page, 'article', 'ZEBRX is not good');
});

test.each([
  ['#word?word=zo', 'ZO is good'],
  ['#finder?letters=zo&match=all&minLength=2&lexicon=twl06&variant=classic', 'No word fits'],
  [
    `#board?board=${DOG}&move=H8+DO&rack=O&lexicon=twl06&variant=classic`,
    'H8 DO is legal and scores 3',
  ],
  ['#game', 'Who won?'],
])('the released link %s still opens', async (link, text) => {
  await sees(await open(`/${link}`), 'main', text);
});
