import { once } from 'node:events';
import { createServer } from 'node:http';
import { useApi } from '../support/api';
import {
  DESKTOP,
  errorOf,
  expectAccessible,
  PHONE,
  PLAIN_HOST,
  press,
  sees,
  squares,
  useBrowser,
} from '../support/browser';
import { boardWithRows } from '../support/fixtures';
import { eventually } from '../support/processes';

const api = useApi();
const open = useBrowser(api);
const REFUSALS = /status of 4\d\d/;
const MARKUP = '<img src=x>';
const RECORD = `#player1 a ${MARKUP}\n#player2 b Zoé\n>a: DGO 8H DOG +10 10\n>b: GI H8 .IG +7 7\n>a: Z 8H ...Z +15 25\n`;

describe.each([
  ['a phone, in light', { ...PHONE, colorScheme: 'light' }],
  ['a desktop, in dark', { ...DESKTOP, colorScheme: 'dark' }],
])('on %s', (_, device) => {
  test('a word is ruled on in each lexicon as it is typed', async () => {
    const page = await open('/', device);
    await page.getByLabel('Word', { exact: true }).pressSequentially('zo');
    await sees(page, 'article:has-text("SOWPODS")', 'ZO is good: 11 points');
    await sees(page, 'article:has-text("TWL06")', 'ZO is not good');
    await expectAccessible(page);
    await page.getByLabel('Word', { exact: true }).fill('zebra');
    await sees(page, 'article', /striped[^]*Back hooks: S/);
  });

  test('the finder groups words by length', async () => {
    const page = await open('/', device);
    await page.getByRole('link', { name: 'Finder' }).click();
    await page.getByLabel('Your letters').fill('quiz?');
    await press(page, 'Filters');
    await page.getByLabel('Starts with').fill('q');
    await page.getByLabel('Lacks letters').fill('admnpst');
    await sees(page, '#finder-count', /^2 words/);
    expect(await page.locator('#finder-result :is(h3, li)').allTextContents()).toEqual([
      '4 letters',
      'QUIZ 22',
      '2 letters',
      'QI 11',
    ]);
    await expectAccessible(page);
  });

  test('tiles are tapped onto the board and ruled on, and the link shares the dispute', async () => {
    const page = await open('/#board', device);
    await page.getByRole('gridcell', { name: 'H8 double word' }).click();
    await press(page, 'D', 'O', 'Blank', 'G');
    await sees(page, '#board-verdict', '8H DoG is legal and scores 8');
    await sees(page, '#board-ruling', 'DOG: (2 + 0 + 2) × 2 = 8');
    await press(page, 'Keep play');
    // The cursor is on K8 already, so a tap there turns it.
    await page.getByRole('gridcell', { name: 'K8 empty' }).click();
    await press(page, 'Z', 'A');
    await sees(page, '#board-verdict', 'K8 ZA is not legal; it would score 25');
    expect(await squares(page, 'fault')).toEqual(['H8', 'I8', 'J8', 'K8']);
    await expectAccessible(page);

    const shared = await open(page.url(), device);
    await sees(shared, '#board-ruling', 'DOGZ at 8H is not a valid word');
    expect([await squares(shared, 'fresh'), await squares(shared, 'blank')]).toEqual([
      ['K8', 'K9'],
      ['I8'],
    ]);
  });

  test('a record is stepped through', async () => {
    const page = await open('/#game', device);
    await page.getByLabel('GCG file').setInputFiles({
      name: 'game.gcg',
      mimeType: 'text/plain',
      buffer: Buffer.from(RECORD, 'latin1'),
    });
    await sees(page, '#audit-summary', /1 fault found[^]*Zoé: 5, not 7[^]*DOGZ is a phony/);
    await sees(page, '#audit-turn', `${MARKUP}: 8H DOG`);
    await page.getByRole('button', { name: 'Next' }).click();
    await sees(page, '#audit-turn', '+7 should be +5');
    expect(await squares(page, 'fresh', 'audit')).toEqual(['H9', 'H10']);
    expect(await page.locator('main img').count()).toBe(0);
    await expectAccessible(page);
  });
});

test('a slow answer never overwrites a newer one', async () => {
  const page = await open('/');
  const held = [];
  await page.route('**/v1/words/cat/**', (route) => held.push(route));
  const input = page.getByLabel('Word', { exact: true });
  await input.fill('cat');
  await eventually(() => held.length === 2);
  const dropped = Promise.all(held.map((route) => route.request().response()));
  await input.fill('catx');
  await sees(page, 'article', 'CATX is not good');
  await Promise.all(held.map((route) => route.continue()));
  // The page has given both requests up, so no response can come later.
  expect(await dropped).toEqual([null, null]);
  expect(await page.locator('#word-result').textContent()).not.toContain('CAT is good');
});

test('the board works by keyboard alone', async () => {
  const page = await open('/', DESKTOP);
  await page.getByLabel('Word', { exact: true }).waitFor();
  const type = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await type('Tab Tab Tab Enter');
  await sees(page, '#board-verdict', 'Lay a play');
  for (
    let tabs = 0;
    tabs < 6 && (await page.evaluate('document.activeElement.id')) !== 'board-keyboard';
    tabs++
  )
    await type('Tab');
  await type('d o x Backspace g Enter ArrowLeft ArrowLeft ArrowUp Space ? b o x');
  await sees(page, '#board-verdict', 'I7 bOX is legal and scores 17');
});

test('a pasted board takes a typed move, and its best plays can be previewed', async () => {
  const page = await open('/#board');
  await page.getByText('Paste a board').click();
  await page.getByLabel('Rows, a CGP line').fill(`${boardWithRows({ 8: '7QI6' })} S/ 0/0 0`);
  await sees(page, '#board-verdict', 'The board is legal');
  await page.getByLabel('Play, such as').fill('1A S');
  await sees(page, '#board-ruling', 'touches no tile');
  expect([await squares(page, 'fresh'), await squares(page, 'fault')]).toEqual([['A1'], ['A1']]);
  await page.getByRole('button', { name: 'Best plays' }).click();
  await page.getByRole('button', { name: '8H QIS · 12' }).click();
  await sees(page, '#board-verdict', '8H QIS is legal and scores 12');
  expect(await squares(page, 'fresh')).toEqual(['J8']);
});

test('the largest board fits a phone', async () => {
  const page = await open('/#board?variant=super&move=11K+QI');
  await sees(page, '#board-verdict', '11K QI is legal and scores 22');
  await expectAccessible(page);
});

test('a dropped file is audited', async () => {
  const page = await open('/#game', DESKTOP);
  await page.getByLabel('GCG file').waitFor();
  const dataTransfer = await page.evaluateHandle(
    `(() => { const data = new DataTransfer(); data.items.add(new File([${JSON.stringify(RECORD)}], 'game.gcg')); return data; })()`,
  );
  await page.dispatchEvent('#audit-form', 'drop', { dataTransfer });
  await page.getByRole('button', { name: 'Line 5' }).click();
  await sees(page, '#audit-turn', '3 of 3');
});

test('an error is tied to its field, until it is put right', async () => {
  const page = await open('/#finder?letters=a%3Cb', { expected: REFUSALS });
  expect(await errorOf(page.getByLabel('Your letters'))).toMatch('"<" is not a tile');
  await expectAccessible(page);
  await page.getByLabel('Your letters').fill('ab');
  await page.getByRole('alert').waitFor({ state: 'detached' });

  await page.goto(`${api.url()}/#board?board=${boardWithRows({ 9: '14' })}`);
  expect(await errorOf(page.getByLabel('Rows, a CGP line'))).toBe(
    'Row 9 has 14 squares; the board has 15.',
  );
});

test('the page has a strict content security policy', async () => {
  const policy = (await api.get('/')).headers['content-security-policy'];
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|\*|https?:|data:/);
});

test('a picture shows when another origin embeds it', async () => {
  const html = `<link rel="icon" href="data:,"><img src="${api.url()}/v1/boards/image?move=8H+QI">`;
  const site = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(html),
  );
  await once(site.listen(0, '127.0.0.1').unref(), 'listening');
  const page = await open(`http://127.0.0.1:${site.address().port}/`);
  expect(await page.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(600);
  site.close();
});

test.each([
  ['lookUpWord', '"valid": true'],
  ['scoreMove', '"score": 11'],
])('"Try it out" in /docs runs %s over plain HTTP', async (operation, answer) => {
  const page = await open(`${api.url().replace('127.0.0.1', PLAIN_HOST)}/docs`, DESKTOP);
  const block = page.locator(`.opblock[id$="-${operation}"]`);
  await block.locator('.opblock-summary-control').click();
  await block.getByRole('button', { name: 'Try it out' }).click();
  await block.getByRole('button', { name: 'Execute' }).click();
  await block.locator('.live-responses-table').filter({ hasText: answer }).waitFor();
  expect(
    await block.locator('.live-responses-table .response .response-col_status').textContent(),
  ).toBe('200');
});
