// A player's work is never lost.
import { useApi } from '../support/api';
import {
  chooseFile,
  DESKTOP,
  expectInView,
  goBack,
  press,
  reload,
  sees,
  settled,
  squares,
  useBrowser,
} from '../support/browser';
import { boardWithRows } from '../support/fixtures';
import { eventually } from '../support/processes';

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
  await press(page, 'Clear board');
  expect(await page.getByLabel('Rows, a CGP line').inputValue()).toBe('');
  await reload(page);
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
  await sees(page, '#board-notice', 'it is a phony');
  expect(await squares(page, 'fresh')).toEqual(['H8', 'I8']);
  await press(page, 'Let it stand');
  await sees(page, '#board-verdict', 'The board is not legal');
});

test('another board size erases nothing, in either direction', async () => {
  const page = await open(DISPUTE);
  const choose = (id) => page.getByLabel('Board and tiles').selectOption(id);
  await choose('super');
  await page.getByLabel('Edit the tiles').check();
  await tap(page, 'T20');
  await press(page, 'E');
  await choose('classic');
  await page.getByLabel('Edit the tiles').uncheck();
  await seesDispute(page);
  await sees(page, '#board-notice', 'no room for 1 tile');
  await choose('super');
  expect(await squares(page, 'tile')).toEqual(['H8', 'I8', 'J8', 'K8', 'T20']);
  await choose('classic');
  await press(page, 'Remove');
  await choose('super');
  expect(await squares(page, 'tile')).toEqual(['H8', 'I8', 'J8', 'K8']);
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

test('a reload, Back and a change of tab keep every task, and a link gives the same game', async () => {
  const page = await open(DISPUTE, {
    ...DESKTOP,
    hasTouch: false,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await tab(page, 'Game');
  await page.getByLabel('Name of player 1').fill('Ann');
  await page.locator('#pad-score').fill('380');
  await press(page, 'Add');
  await chooseFile(page, '>a: DGO 8H DOG +10 10\n');
  await sees(page, '#audit-summary', 'No faults');
  await tab(page, 'Word');
  await reload(page);
  await goBack(page);
  await sees(page, '#pad-status', 'Ann scored 380');
  await sees(page, '#audit-summary', 'No faults');
  await goBack(page);
  await seesDispute(page);
  await tab(page, 'Game');

  await settled(page);
  await page.getByText('Link to this game').click();
  await sees(page, '.links', 'Copied');
  const link = await page.evaluate('navigator.clipboard.readText()');
  expect(link).not.toMatch(/board=|record=/);
  await sees(await open(link), '#pad-status', 'Ann scored 380');
});

test('Back from a link brings back the board that it replaced', async () => {
  const page = await open(DISPUTE);
  await seesDispute(page);
  await page.goto(`${api.url()}/#board?move=8H+QI`);
  await sees(page, '#board-verdict', '8H QI is legal');
  await goBack(page);
  await seesDispute(page);
});

test('Back from a suggested word returns to the word', async () => {
  const page = await open('/#word?word=zebrx');
  await press(page, 'ZEBRA');
  await sees(page, 'article', 'ZEBRA is good');
  await goBack(page);
  await sees(page, 'article', 'ZEBRX is not good');
});

test.each([
  ['#word?word=zo', 'ZO is good'],
  ['#finder?letters=zo&match=all&minLength=2&lexicon=twl06&variant=classic', 'No word fits'],
  [
    `#board?board=${DOG}&move=H8+DO&rack=O&lexicon=twl06&variant=classic`,
    'H8 DO is legal and scores 3',
  ],
  ['#game', 'Score pad'],
  ['#finder?letters=eht&match=all&common=first', /THE 6\s*(?:ETH|HET)/],
  ['#finder?guesses=SPEED%3A--y-y%2CCRANE%3A-yg-y&common=first', 'READY'],
  ['#game?score1=9&score2=5&left2=K', /End the game[^]*Tiles left/],
  ['#word?word=up&lexicon=sowpods&variant=wordfeud', 'UP is good: 6 points'],
  ['#finder?letters=retains%3F&common=first&pages=2&lexicon=twl06&variant=classic', '600 of'],
  [
    `#board?board=${DOG}&tiles=K8%3AS&rack=S&cursor=8L-&plays=equity&lexicon=twl06&variant=classic`,
    /DOGS is legal[^]*By TWL06[^]*equity/,
  ],
  ['#game?score1=9&score2=5&left2=K&tallied=yes&lexicon=none&variant=french', '1. Player 1: 19'],
  [
    `#game?record=${btoa('>a: OZ 8H ZO +22 22\n')}&file=a.gcg&step=0&lexicon=twl06`,
    '1 phony stood',
  ],
])('the released link %s still opens', async (link, text) => {
  await sees(await open(`/${link}`), 'main', text);
});

describe('with slow answers', () => {
  async function openSlowly(address) {
    const page = await open(address, DESKTOP);
    await sees(page, '#board-verdict', /./);
    const held = [];
    await page.route('**/v1/moves/check', (route) => held.push(route));
    const release = async () => {
      await page.unroute('**/v1/moves/check');
      await Promise.all(held.map((route) => route.continue().catch(() => undefined)));
    };
    return { page, release };
  }

  test('Undo takes back a Keep play that is still waiting, and not the letter before it', async () => {
    const { page, release } = await openSlowly('/#board');
    await tap(page, 'H8');
    await press(page, 'A', 'T', 'E', 'Keep play', 'Undo');
    await release();
    await sees(page, '#board-verdict', '8H ATE is legal');
    expect(await squares(page, 'fresh')).toEqual(['H8', 'I8', 'J8']);
  });

  test('a waiting Keep play does not keep another play that takes its place', async () => {
    const { page, release } = await openSlowly('/#board');
    await tap(page, 'H8');
    await press(page, 'A', 'T', 'Keep play');
    await page.getByLabel('Play, such as').fill('8H QI');
    await release();
    await sees(page, '#board-verdict', '8H QI is legal');
    expect(await squares(page, 'fresh')).toEqual(['H8', 'I8']);
  });
});

test('no number of presses on Keep play keeps a phony', async () => {
  const page = await open('/#board?move=8H+ZX', DESKTOP);
  await page.locator('#board-keep').dblclick();
  await sees(page, '#board-notice', 'it is a phony');
  await page.keyboard.type('\n\n');
  await press(page, 'Keep play');
  expect(await squares(page, 'fresh')).toEqual(['H8', 'I8']);
});

test('offline, a typed play outlives the next letter and Keep play, and no notice outlives the failure', async () => {
  const page = await open('/#board?cursor=8K', { ...DESKTOP, expected: /ERR_FAILED/ });
  await sees(page, '#board-verdict', 'Lay a play');
  await page.route('**/v1/moves/check', (route) => route.abort());
  await page.getByLabel('Play, such as').fill('8H DOG');
  await sees(page, '#board-answer', 'did not answer');
  await press(page, 'S', 'Keep play');
  await sees(page, '#board-notice', 'waiting for the service');
  expect(await page.getByLabel('Play, such as').inputValue()).toBe('8H DOG');
  await page.unroute('**/v1/moves/check');
  await sees(page, '#board-verdict', 'The board is legal');
  expect([await squares(page, 'tile'), await page.locator('#board-notice').innerText()]).toEqual([
    ['H8', 'I8', 'J8', 'K8'],
    '',
  ]);
});

test('a play in the field that cannot be read is not dropped by a letter on the board', async () => {
  const page = await open('/#board?move=8H+Qi', { expected: /status of 400/ });
  await page.locator('#board-answer-error').waitFor();
  await press(page, 'S');
  await sees(page, '#board-notice', 'Play field');
  expect(await page.getByLabel('Play, such as').inputValue()).toBe('8H Qi');
});

test('a tile typed past the edge is named, and goes when the cursor leaves it', async () => {
  const page = await open(`/#board?board=${boardWithRows({ 8: '7HELLO3', 9: '11A3' })}`, DESKTOP);
  await tap(page, 'L10');
  await page.keyboard.type('tarts');
  await sees(page, '#board-notice', 'no room for 1 tile: S');
  await tap(page, 'A1');
  await sees(page, '#board-verdict', '10L TART is legal');
});

test('typing over a tile that is down adds nothing, and offers to change it', async () => {
  const page = await open(`/#board?board=${DOG}`);
  await tap(page, 'H8');
  await press(page, 'H');
  await expectInView(page, 'D is already on H8');
  expect(await squares(page, 'fresh')).toEqual([]);
  await press(page, 'Change it', 'H', 'Done');
  await tap(page, 'H8');
  await press(page, 'H', 'O', 'G', 'S');
  await sees(page, '#board-verdict', '8H HOGS is legal and scores 8');
});

describe('a paste', () => {
  const openPaste = async (address) => {
    // A line's French word list is not installed here.
    const page = await open(address, { expected: /status of 422/ });
    await page.getByText('Paste a board').click();
    return [page, page.getByLabel('Rows, a CGP line')];
  };
  const rackOn = (page) => page.getByLabel('Rack, ?').inputValue();

  test('drops the old rack, and its box stays open for the new one', async () => {
    const [page, box] = await openPaste('/#board?rack=QQ');
    await box.fill(DOG);
    await sees(page, '#board-verdict', 'The board is legal');
    expect(await rackOn(page)).toBe('');
    await box.press('End');
    await page.keyboard.type(' AEINRST');
    await eventually(async () => (await rackOn(page)) === 'AEINRST');
    expect([await box.inputValue(), await box.isVisible()]).toEqual([`${DOG} AEINRST`, true]);
  });

  test.each(['hello', 'my best game'])('does not take "%s" for a rack', async (words) => {
    const [page, box] = await openPaste('/#board');
    await box.fill(`${DOG} ${words}`);
    await sees(page, '#board-notice', 'words after the board were left out');
    expect([await rackOn(page), await squares(page, 'tile')]).toEqual(['', ['H8', 'I8', 'J8']]);
  });

  test('is undone with its language', async () => {
    const [page, box] = await openPaste(DISPUTE);
    await box.fill(`${boardWithRows({ 8: '7WOK5' })} / 0/0 0 ld french;`);
    await page.locator('#board-grid-H8', { hasText: 'W10' }).waitFor();
    await press(page, 'Undo');
    await seesDispute(page);
    expect(await page.getByLabel('Language').inputValue()).toBe('English');
  });
});

test('a player, a record and everything at once can be removed', async () => {
  const record = btoa('>a: DGO 8H DOG +10 10\n');
  const page = await open(`/#game?word=qi&players=3&name1=Ann&name3=Cy&record=${record}`);
  await sees(page, '#audit-summary', 'No faults');
  await press(page, 'Remove player');
  expect(page.url()).not.toContain('Cy');
  await press(page, 'Remove record');
  await page.locator('#audit-summary').waitFor({ state: 'detached' });
  expect(new URL(page.url()).hash).toBe('#game?word=qi&players=2&name1=Ann');
  await press(page, 'Clear everything');
  expect(new URL(page.url()).hash).toBe('#game');
  await goBack(page);
  await tab(page, 'Word');
  await sees(page, 'article', 'QI is good');
});

test('a record that is still being checked survives a visit to another tab, but not "Clear everything"', async () => {
  const page = await open('/#game');
  const chooseUnanswered = async () => {
    await page.route('**/v1/games/audit*', () => undefined);
    await Promise.all([
      page.waitForRequest('**/v1/games/audit*'),
      chooseFile(page, '>a: DGO 8H DOG +10 10\n'),
    ]);
  };
  await chooseUnanswered();
  await press(page, 'Clear everything');
  await sees(page, '#audit-form', 'Drop a GCG file here');

  await chooseUnanswered();
  await tab(page, 'Word');
  await page.unrouteAll();
  await tab(page, 'Game');
  await sees(page, '#audit-summary', 'No faults');
});
