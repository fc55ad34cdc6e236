// What matters is in view at 360×640, and stays where it is.
import { useApi } from '../support/api';
import {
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
  ['word?word=boab', ['BOAB is good', 'BOAB is not good', 'It is not in this list']],
  [
    `board?board=${boardWithRows({ 8: '7DOG5' })}&tiles=K8:Z&edit=on`,
    ['Editing', 'is not legal', 'DOGZ at 8H is not a valid word', /^Keep play$/],
  ],
  ['board?variant=super&move=1A+QI', ['is not legal', 'centre']],
  ['board?variant=spanish&move=8H+CHORRO', ['is legal', /^Keep play$/]],
  [`${FOUR}&score4=9`, ['Player 1 wins', '4. Player 4']],
  ['game?players=4&turns=24,7,31,9,12', ['to play', /^End game$/, 'Player 1 scored 12', /^\+12$/]],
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
      .locator('.keypad button')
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

test('the finder can put common words first', async () => {
  const page = await open('/#finder?letters=eht&match=all');
  await sees(page, '.words li:first-child', 'ETH');
  await page.getByLabel('Order').selectOption('Common words first');
  await sees(page, '.words li:first-child', 'THE');
});

test.each([
  ['spanish', 'chorro', '8H CHORRO is legal and scores 30', 'Ñ'],
  ['catalan', 'quany', '8H QUANY', 'L·L'],
])('%s has its own keys, and its long tiles can be typed', async (variant, keys, move, key) => {
  // A pause after the Q of QU sends a lone Q, which Catalan refuses.
  const page = await open(`/#board?variant=${variant}`, { ...DESKTOP, expected: /status of 400/ });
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

test('/docs fits a phone, gives its text the whole width, and leads back', async () => {
  const page = await open('/docs/', { isMobile: true });
  await page.locator('.opblock-summary-control').first().click();
  await page.locator('.parameters-col_description p').first().waitFor();
  for (const text of [
    '.opblock-tag small',
    '.opblock-description p',
    'td.parameters-col_description',
  ])
    expect([text, (await page.locator(text).first().boundingBox()).width > 240]).toEqual([
      text,
      true,
    ]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  await page.getByRole('link', { name: '← Tilejudge' }).click();
  await sees(page, '#introduction', 'referees');
});

test('the first screen says what this is, and names the language', async () => {
  const page = await open('/');
  for (const text of ['Tilejudge referees', 'Keep score', /^Language$/])
    await expectInView(page, text);
  expect(await page.getByLabel('Language').inputValue()).toBe('English');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Rule on a play' }).click();
  await sees(page, '#board-verdict', 'Lay a play');
});

test('Super scrolls to show the whole of a previewed play', async () => {
  const rows = Array(21).fill('21').with(10, '10QUIXOTRY3');
  const page = await open(`/#board?variant=super&board=${rows.join('/')}&rack=AEHNRST&plays=score`);
  for (const play of await page
    .locator('.plays')
    .waitFor()
    .then(() => page.locator('.plays button').all())) {
    await play.click();
    await sees(page, '#board-verdict', (await play.locator('span').innerText()).split(' · ')[0]);
    for (const square of await squares(page, 'fresh'))
      await expectInView(page, page.locator(`#board-grid-${square}`));
  }
});

test('a rack of seven wide letters fits its field in the tally', async () => {
  const page = await open('/#game?score1=1000&left1=WMWMQOG&time1=26:05');
  await page.getByLabel('Tiles left').first().waitFor();
  const cutOff = await page
    .locator('.player input')
    .evaluateAll((all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth).map(({ id }) => id),
    );
  expect(cutOff).toEqual([]);
});

test.each([
  'word?word=quixotry',
  'finder?guesses=SPEED:--y-y',
  'board?move=8H+QI&rack=QI&plays=score',
  FOUR,
  'game?players=4&name1=Christopher&turns=124~wJUKEBOXES,7,31,9,12~wCAT,challenge',
  'finder?search=bee&centre=t&around=aclnoi',
])(
  'with text twice as large, #%s keeps its tabs whole and nothing leaves the screen',
  async (address) => {
    const page = await open(`/#${address}`);
    await page.locator('main .answer *').first().waitFor();
    await page.evaluate('document.documentElement.style.fontSize = "200%"');
    const lines = await page.locator('nav a').evaluateAll((tabs) =>
      tabs.map((tab) => {
        const text = document.createRange();
        text.selectNodeContents(tab);
        return text.getClientRects().length;
      }),
    );
    expect(lines).toEqual([1, 1, 1, 1]);
    if (address.startsWith('board')) await expectInView(page, /^Keep play$/);
    await expectAccessible(page);
  },
);
