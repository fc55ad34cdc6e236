// The page shows nothing that is not so.
import { useApi } from '../support/api';
import {
  chooseFile,
  DESKTOP,
  expectInView,
  press,
  reload,
  sees,
  squares,
  useBrowser,
} from '../support/browser';
import { boardWithRows } from '../support/fixtures';

const api = useApi();
const open = useBrowser(api);
const FAILURES = /ERR_FAILED|status of [45]\d\d/;
const ZO = '>a: OZ 8H ZO +22 22\n';

describe.each([
  ['word?word=paste', '**/v1/words/**', 'word-word', 'pastq', 'PASTE is good', 'PASTQ is not good'],
  ['finder?letters=qi', '**/v1/words?*', 'finder-letters', 'vvv', '1 word', 'No word fits'],
  [
    'board?move=8H+PAsTE',
    '**/v1/moves/check',
    'board-move',
    '8H PAsTQ',
    'is legal',
    'is not legal',
  ],
  [
    'game?score1=9&score2=5&left2=A&tallied=yes',
    '**/sheet',
    'pad-name-1',
    'Ann',
    'Player 1 wins',
    'Ann wins',
  ],
])('at #%s', (address, request, field, text, before, after) => {
  const ready = async (handle) => {
    const page = await open(`/#${address}`, { expected: FAILURES });
    await sees(page, '.answer', before);
    await page.route(request, handle);
    return page;
  };

  test('the old answer is dimmed and busy while the new one is held', async () => {
    const held = [];
    const page = await ready((route) => held.push(route));
    await Promise.all([page.waitForRequest(request), page.locator(`#${field}`).fill(text)]);
    const old = page.locator('.answer[aria-busy=true]', { hasText: before });
    expect(Number(await old.evaluate((box) => getComputedStyle(box).opacity))).toBeLessThan(0.5);
    await page.unroute(request);
    await Promise.all(held.map((route) => route.continue().catch(() => undefined)));
    await sees(page, '.answer', after);
  });

  test('a failure takes its place, in view, and is tried again', async () => {
    const page = await ready((route) => route.fulfill({ status: 502, body: 'Bad Gateway' }));
    await page.locator(`#${field}`).fill(text);
    await expectInView(page, 'The service did not answer');
    expect(await page.getByText(before).count()).toBe(0);
    await page.unroute(request);
    await sees(page, '.answer', after);
  });
});

test('a request that hangs times out, and is sent again', async () => {
  const page = await open('/#board');
  const isPlay = (request) => /QI/.test(request.postData() ?? '');
  await page.route('**/v1/moves/check', (route) => isPlay(route.request()) || route.continue());
  await Promise.all([page.waitForRequest(isPlay), page.getByLabel('Play, such as').fill('8H QI')]);
  await page.evaluate('timeOut()');
  await sees(page, '#board-answer', 'did not answer');
  await page.unroute('**/v1/moves/check');
  await sees(page, '#board-verdict', '8H QI is legal');
});

test('a page that cannot start says so, and starts when it can', async () => {
  const page = await open('/#word?word=qi', { expected: FAILURES });
  await page.route('**/v1/variants', (route) => route.abort());
  await reload(page);
  await expectInView(page, 'The service did not answer');
  await page.unroute('**/v1/variants');
  await sees(page, 'article', 'QI is good');
});

test('a failed Show more keeps the list', async () => {
  const page = await open('/#finder?letters=retains?', { expected: FAILURES });
  const words = page.locator('.words li');
  await words.nth(299).waitFor();
  await page.route('**/v1/words?*', (route) => route.abort());
  await press(page, 'Show more');
  await expectInView(page, 'The service did not answer');
  expect(await words.count()).toBe(300);
  await page.unroute('**/v1/words?*');
  await words.nth(599).waitFor();
});

test('the selectors say what an audit was judged by', async () => {
  const page = await open('/#game');
  const list = page.locator('.audit').getByLabel('Word list');
  await chooseFile(page, `#lexicon TWL06\n${ZO}`);
  await sees(page, '#audit-summary', /1 phony stood[^]*By TWL06/);
  expect(await list.inputValue()).toBe('twl06');
  await chooseFile(page, ZO);
  await sees(page, '#audit-summary .good', 'No faults found');
  await list.selectOption('twl');
  await reload(page);
  await sees(page, '#audit-summary', 'By TWL');
  expect([await list.inputValue(), await page.locator('#audit-summary .good').count()]).toEqual([
    'twl',
    0,
  ]);
});

test('a superseded list gives no verdict, and is not offered', async () => {
  const page = await open('/#word?word=ok');
  await sees(page, 'article', 'OK is good');
  const verdicts = page.locator('article').filter({ hasText: /OK is/ });
  expect(await verdicts.allInnerTexts()).toEqual([
    expect.stringContaining('OK is good'),
    expect.stringContaining('OK is good'),
  ]);
  await page.goto(`${api.url()}/#board`);
  const options = page.getByLabel('Word list').locator('option');
  await options.first().waitFor({ state: 'attached' });
  expect(await options.evaluateAll((all) => all.map((option) => option.value))).toEqual([
    'sowpods',
    'twl',
  ]);
});

test('a record whose scores were not checked is not green', async () => {
  const page = await open('/#game');
  await chooseFile(page, `#tile-distribution slovene\n${ZO}`);
  await sees(page, '#audit-summary .doubt', 'were not checked');
});

test("a word's link keeps its tiles, and a pasted line brings its word list", async () => {
  const page = await open('/#word?word=up');
  await page.getByLabel('Board and tiles').selectOption('wordfeud');
  await sees(await open(page.url()), 'article', 'UP is good: 6 points');
  await page.goto(`${api.url()}/#board?variant=classic`);
  await page.getByText('Paste a board').click();
  await page
    .getByLabel('Rows, a CGP line')
    .fill(`${boardWithRows({ 8: '7ZO6' })} / 0/0 0 lex TWL06;`);
  await sees(page, '#board-ruling', /ZO at 8H is not a valid word[^]*By TWL06/);
  expect(await page.getByLabel('Word list').inputValue()).toBe('twl06');
});

test('a word typed past the edge is ruled out, and the picture says that it leaves it out', async () => {
  const page = await open(`/#board?board=${boardWithRows({ 8: '7HELLO3', 9: '11A3' })}`, DESKTOP);
  await page.locator('#board-grid-L10').click();
  await page.keyboard.type('carts');
  await sees(page, '#board-ruling', /off the board|edge/);
  await sees(page, '#board-picture', 'without the play');
  await page.keyboard.press('Backspace');
  await sees(page, '#board-verdict', '10L CART');
  expect(await squares(page, 'fresh')).toEqual(['L10', 'M10', 'N10', 'O10']);
  const picture = await fetch(await page.locator('#board-picture').evaluate((link) => link.href));
  expect(await picture.text()).toContain('not valid: OAC');
});

test('closed filters show that they apply', async () => {
  await sees(await open('/#finder?letters=cat&startsWith=a'), '#finder-applied', 'starts with A');
});

test.each([
  ["word?word=can't", 'apostrophe'],
  ['word?word=schvitz', "so today's edition may have it"],
  ['word?word=qi,za', 'one word at a time'],
  ['board?move=8H+ok', 'could be 8H OK'],
  ['board?move=8h+dog', 'read as ordinary tiles'],
  ['board?move=8H+OK&lexicon=csw07', 'later edition'],
  ['board?move=8H+OK&lexicon=csw99', 'Choose another word list'],
  ['board?move=8H+WOK&variant=french', 'words were not checked'],
  ['finder?letters=cat&startsWith=z', 'Board letters”'],
  ['finder?minLength=5&maxLength=3', 'more than the longest length'],
  ['finder?letters=cat&variant=french', 'No French word list'],
  ['board?rack=CHAT&plays=score&variant=french', 'No French word list'],
  ['board?rack=CAT&plays=score&lexicon=none', 'No English word list'],
  ['board?move=8H+CAT&variant=hexagon', 'not installed here'],
  ['word?word=pizza', 'PIZZA would use 2 Z tiles'],
  ['board?move=8H+CAT&variant=spanish&rack=LLAAAAAA', 'write [LL]'],
  ['board?move=8H+A[C]H&variant=spanish', '8H ACH is legal'],
  ['board?rack=VVWWQCC&plays=score', /no play[^]*Exchange/],
  ['finder?pattern=wop', 'No other word fits: 1 offensive word is left out'],
  ['word?word=hit', 'offensive meanings, hooks and anagrams are left out'],
  [`game?record=${btoa(`#lexicon NWL20\n${ZO}`)}`, 'judged by TWL'],
  [`game?record=${btoa(ZO)}&variant=french`, 'There is no review'],
  ['game?name1=Ann&name2=Ann&turns=24', 'Ann'],
  ['game?players=3&rules=naspa&turns=24', /players/],
  ['game?turns=24,7&left2=A&tallied=yes', 'Player 2 made the last play'],
  [
    `game?record=${encodeURIComponent(btoa(`#player1 a a\n#player2 b b\n${ZO}>b: AT what\n`))}`,
    /b: 0, without a score that is unknown/,
  ],
  ['word?word=a', 'at least two letters'],
  ['game?score1=9&score2=5&left2=A&time1=25:00&rules=casual&tallied=yes', 'times were ignored'],
  ['game?score1=9&score2=5&left2=A&time1=40:00&rules=naspa&tallied=yes', 'Player 2 wins'],
  [`game?record=${btoa('hello')}`, 'not a game record'],
])('#%s speaks to a player', async (address, words) => {
  const page = await open(`/#${address}`, { expected: FAILURES });
  await sees(page, 'main', words);
  expect(await page.locator('main').innerText()).not.toMatch(
    /lowercase|lexicon|variant|None has|\b1 points|CGP|curl|\w=\w|\b[a-z]+[A-Z][a-z]+\b|\b(?:naspa|sowpods|twl)\b|a - for/m,
  );
});

test.each([
  ['schvitz', 1],
  ['recieve', 0],
])("the page says of %s %i time that today's edition may have it", async (word, times) => {
  const page = await open(`/#word?word=${word}`);
  await sees(page, 'main', 'is not good');
  expect((await page.locator('main').innerText()).split("today's edition")).toHaveLength(times + 1);
});

test('a word that the set cannot make has no points until its blank is marked', async () => {
  const page = await open('/#word?word=pizza', { expected: FAILURES });
  await sees(page, '#word-result', 'mark its blanks');
  expect(await page.locator('#word-result').innerText()).not.toMatch(/\d points/);
  await press(page, 'Z, tile 4, is a blank');
  await sees(page, 'article', 'PIZZA is good: 15 points');
});

test('a definition that states its own use gets no label for it', async () => {
  const page = await open('/#word?word=wop&wordOffensive=show');
  await sees(page, '.about li', 'Italian');
  const text = await page.locator('.about li').first().innerText();
  expect([text.match(/ethnic slur/g), text.match(/offensive/g)]).toEqual([
    ['ethnic slur'],
    ['offensive'],
  ]);
});
