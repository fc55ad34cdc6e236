// The score pad. Each expected total is worked out by hand.
import { useApi } from '../support/api';
import {
  DESKTOP,
  errorOf,
  expectAccessible,
  expectInView,
  goBack,
  PHONE,
  press,
  reload,
  sees,
  squares,
  useBrowser,
} from '../support/browser';
import { eventually } from '../support/processes';

const api = useApi();
const open = useBrowser(api);
const REFUSALS = /status of 4\d\d/;
const ANN_AND_BO = '/#game?name1=Ann&name2=Bo';
const DOG = '8H+DOG~tH8:D+I8:O+J8:G';
const DOGS = '8H+...S~tK8:S';

const tap = (page, square) => page.locator(`#board-grid-${square}`).click();
const mend = (page, text) => page.locator('#pad-turns button', { hasText: text }).click();

async function add(page, ...scores) {
  for (const score of scores) {
    await page.locator('#pad-score').fill(`${score}`);
    await press(page, 'Add');
  }
}

/** Waits for these totals, with a star on the player whose turn it is, or who has won. */
async function seesTotals(page, expected) {
  const totals = () =>
    page
      .locator('#pad-totals li')
      .evaluateAll((all) =>
        all
          .map((one) => `${one.querySelector('b').textContent}${one.ariaCurrent ? '*' : ''}`)
          .join(' '),
      );
  await eventually(async () => (await totals()) === expected).catch(() => undefined);
  expect(await totals()).toBe(expected);
}

test.each([
  ['a phone, in light', { ...PHONE, colorScheme: 'light' }],
  ['a desktop, in dark', { ...DESKTOP, colorScheme: 'dark' }],
])('on %s, three players keep a whole game, with every kind of turn', async (_, device) => {
  const page = await open('/#game', device);
  await press(page, 'Add player');
  for (const [at, name] of ['Ann', '<img src=x>', 'Cy'].entries())
    await page.getByLabel(`Name of player ${at + 1}`).fill(name);
  await seesTotals(page, '0* 0 0');
  await expectAccessible(page);

  await press(page, 'Lay on board');
  await tap(page, 'H8');
  await press(page, 'D', 'O', 'Blank', 'G');
  await sees(page, '#turn-verdict', '8H DoG scores 8');
  for (const part of ['#board-grid', '#board-keep']) await expectInView(page, page.locator(part));
  await expectAccessible(page);
  await press(page, 'Add turn');
  await seesTotals(page, '8 0* 0');

  await add(page, 24);
  await press(page, 'Score a word');
  await page.getByLabel('The word played').fill('quiz');
  await page.getByRole('button', { name: 'Z, tile 4:' }).click();
  await page.getByLabel('Points for other words').fill('5');
  await expectAccessible(page);
  // 10 + 1 + 1 + 10×2, and 5 more.
  await press(page, 'Add 37', 'Pass', 'Exchange', 'Exchange 3 tiles');
  await seesTotals(page, '8 24 37*');
  await add(page, 3);
  await expectInView(page, 'Cy scored 3 points.');
  await expectAccessible(page);

  await press(page, 'End game');
  await page.getByLabel('Tiles left').nth(0).fill('e?');
  await page.getByLabel('Tiles left').nth(1).fill('k');
  await page.getByLabel('Time used').nth(2).fill('26:05');
  await expectAccessible(page);
  await press(page, 'Who won?');
  for (const text of [
    'Cy wins',
    "40 in play, +6 for the others' tiles, -20 for 2 minutes over",
    '24 in play, -5 for K left',
    'Each player had 25 minutes',
  ])
    await expectInView(page, text);
  await seesTotals(page, '7 19 26*');
  expect(await page.locator('main img').count()).toBe(0);
  await expectAccessible(page);
});

describe('a challenge', () => {
  test.each([
    ['', '8H+ZX', 'ZX is not in SOWPODS. The play comes off: Ann -36.', '0 0*'],
    ['', DOG, 'DOG is in SOWPODS. The play stands: Bo loses a turn.', '10* 0'],
    ['rules=casual', DOG, 'The play stands.', '10 0*'],
    ['challenge=five-point', '12~wCAT', 'CAT is in SOWPODS. The play stands: Ann +5.', '17 0*'],
    ['challenge=void', '8H+ZX', 'Ann -36 and Ann tries again', '0* 0'],
    ['rules=naspa', '11~wZO', 'ZO is not in TWL', '0 0*'],
  ])('under "%s", of %s, says: %s', async (rules, turn, text, totals) => {
    const page = await open(`${ANN_AND_BO}&${rules}&turns=${turn}`);
    await press(page, 'Challenge', 'Judge');
    await expectInView(page, text);
    await seesTotals(page, totals);
    expect(await page.getByRole('button', { name: 'Challenge', exact: true }).isDisabled()).toBe(
      true,
    );
  });

  test('of a typed score needs its words, can come from any player, and can be mended', async () => {
    const page = await open(`${ANN_AND_BO}&players=3&name3=Cy&turns=30`);
    await press(page, 'Challenge', 'Judge');
    expect(await errorOf(page.getByLabel('Words challenged'))).toMatch('only a number');
    await page.getByLabel('Words challenged').fill('qi, za');
    await page.getByLabel('Who challenges').selectOption('Cy');
    await expectAccessible(page);
    await press(page, 'Judge');
    await sees(page, '#pad-status', 'QI and ZA are in SOWPODS. The play stands: Cy loses a turn.');
    await add(page, 5);
    await page.getByLabel('Name of player 3').fill('Cyril');
    await seesTotals(page, '30* 5 0');
    await mend(page, 'Cyril loses a turn');
    await press(page, 'It comes off');
    await seesTotals(page, '0 5 0*');
    await mend(page, 'Challenged off');
    await press(page, 'Remove challenge');
    await seesTotals(page, '30 5 0*');
  });

  test('with no word list is left to the players', async () => {
    const page = await open('/#game?turns=8H+WOK&variant=french');
    await press(page, 'Challenge');
    expect(await page.getByRole('button', { name: 'Judge' }).count()).toBe(0);
    await press(page, 'It comes off');
    await seesTotals(page, '0 0*');
  });
});

describe('an earlier turn', () => {
  test('is mended, added and removed, and each step is undone', async () => {
    const page = await open(`${ANN_AND_BO}&turns=11,22,33`);
    await mend(page, '+22');
    await page.getByLabel('Points', { exact: true }).fill('2x');
    await press(page, 'Save');
    expect(await errorOf(page.getByLabel('Points', { exact: true }))).toMatch('whole number');
    await expectAccessible(page);
    await page.getByLabel('Points', { exact: true }).fill('40');
    await press(page, 'Save');
    await seesTotals(page, '44 40*');
    await mend(page, '+33');
    await press(page, 'Add a turn before', 'No play', 'None: a pass');
    await seesTotals(page, '11* 73');
    await mend(page, '+11');
    await press(page, 'Remove turn');
    await seesTotals(page, '73 0*');
    await press(page, 'Undo that');
    await seesTotals(page, '11* 73');
    await reload(page);
    await press(page, 'Undo', 'Undo', 'Undo', 'Undo');
    await seesTotals(page, '44 22*');
  });

  test('opens as it was entered, and a new letter in it rescores the plays through it', async () => {
    const page = await open(`${ANN_AND_BO}&turns=${DOG},${DOGS},96~wQUIZ~pT..d`);
    await seesTotals(page, '106 6*');
    await mend(page, 'QUIZ');
    await page.getByRole('button', { name: 'Q, tile 1: triple word' }).click();
    await press(page, 'Save 32');
    await mend(page, /DOG\b/);
    await tap(page, 'H8');
    await press(page, 'H', 'Save turn');
    // HOG is 14, and HOGS 8.
    await seesTotals(page, '46 8*');
  });

  test('that later plays need is not removed in silence', async () => {
    const page = await open(`${ANN_AND_BO}&turns=${DOG},${DOGS},9`, { expected: REFUSALS });
    await mend(page, /DOG\b/);
    await press(page, 'Remove turn');
    await expectInView(page, 'The totals stop at a turn that cannot stand');
    expect(await page.locator('#pad-waiting button').count()).toBe(2);
    await expectAccessible(page);
    await press(page, 'Mend it', 'Score');
    await page.getByLabel('Points', { exact: true }).fill('6');
    await press(page, 'Save');
    await seesTotals(page, '6* 9');
  });
});

test('after a typed score, a laid play needs the tiles that it touches, and the board keeps them', async () => {
  const page = await open(`${ANN_AND_BO}&turns=24`);
  await press(page, 'Lay on board');
  await tap(page, 'A1');
  await press(page, 'C', 'A', 'T', 'Add turn');
  await sees(page, '#turn-answer', 'depends on the tiles that it touches');
  await press(page, 'Add old tiles');
  await tap(page, 'A1');
  await press(page, 'Done');
  // The C was down, so its triple word is spent.
  await sees(page, '#turn-verdict', '1A CAT scores 5');
  await press(page, 'Add turn', 'Lay on board');
  await tap(page, 'D1');
  expect(await squares(page, 'tile')).toEqual(['A1', 'B1', 'C1']);
  await press(page, 'S', 'Add turn');
  await seesTotals(page, '31 5*');
  await press(page, 'Challenge', 'Judge');
  await sees(page, '#pad-status', 'CATS is in');
});

describe('the game survives', () => {
  async function reopen(page, address) {
    const other = await page.context().newPage();
    // One tab's storage takes a moment to reach another.
    const saved = await page.evaluate('localStorage.games');
    await other.goto(`${api.url()}/healthz`);
    await eventually(async () => (await other.evaluate('localStorage.games')) === saved);
    await page.close();
    await other.goto(api.url() + address);
    return other;
  }

  test('a reload and a closed tab, with the turn that was half entered', async () => {
    const page = await open(ANN_AND_BO);
    await add(page, 24, 7);
    await press(page, 'Score a word');
    await page.getByLabel('The word played').fill('zebra');
    await goBack(page);
    await reload(page);
    await seesTotals(page, '24* 7');
    const later = await reopen(page, '/#word?word=qi');
    await later.getByRole('link', { name: 'Game' }).click();
    await seesTotals(later, '24* 7');
    await press(later, 'Score a word', 'Add 16');
    await seesTotals(later, '40 7*');
  });

  test('a return from another page to an early step of the history', async () => {
    const page = await open(ANN_AND_BO);
    await add(page, 24);
    await page.getByRole('link', { name: 'Word' }).click();
    await page.getByRole('link', { name: 'Game' }).click();
    await add(page, 7);
    await page.goto(`${api.url()}/healthz`);
    await page.evaluate('setTimeout(() => history.go(-3))');
    await page.waitForURL(/#game/);
    await seesTotals(page, '24* 7');
  });

  test('a lost connection, and takes turns meanwhile', async () => {
    const page = await open(`${ANN_AND_BO}&turns=24`, { expected: /ERR_INTERNET_DISCONNECTED/ });
    await seesTotals(page, '24 0*');
    await page.context().setOffline(true);
    await add(page, 7, 11);
    await expectInView(page, 'The service did not answer');
    await sees(page, '#pad-waiting', /not yet in the totals:711/);
    await seesTotals(page, '24 0');
    await page.context().setOffline(false);
    await seesTotals(page, '35 7*');
  });

  test('being sent as a link, which has nothing else', async () => {
    const page = await open(
      `${ANN_AND_BO}&word=secret&challenge=five-point&turns=${DOG},challenge,${DOGS}`,
    );
    const link = await page.locator('#pad-link').getAttribute('href');
    expect(link).not.toContain('secret');
    await seesTotals(await open(link), '15* 6');
  });

  test("another game's link, a new game and another tab", async () => {
    const first = await open(ANN_AND_BO);
    await add(first, 24);
    const page = await reopen(first, '/#game?name1=Cy&name2=Di&turns=1,2');
    await expectInView(page, 'has taken the place of yours');
    await press(page, 'New game');
    await seesTotals(page, '0* 0');
    const other = await page.context().newPage();
    await other.goto(`${api.url()}/#game`);
    await add(other, 50);
    // One tab's storage takes a moment to reach another.
    await eventually(() => page.evaluate("localStorage.games.includes('turns=50')"));
    await add(page, 3);
    await seesTotals(page, '3 0*');
    await page.getByText('Earlier games').click();
    await eventually(async () => (await page.locator('#pad-earlier button').count()) === 3);
    await press(page, 'Ann and Bo: 1 turn');
    await seesTotals(page, '24 0*');
    await press(page, 'Cy and Di: 2 turns');
    await seesTotals(page, '1* 2');
  });

  test('a later release, as version 1 saved it', async () => {
    const page = await open('/');
    const games = [`#game?name1=Ann&score2=100&turns=${DOG},96~wQUIZ~pT..d,challenge~b1,-3`];
    await page.evaluate(
      (text) => localStorage.setItem('games', text),
      JSON.stringify({ version: 1, games }),
    );
    await seesTotals(await reopen(page, '/#game'), '10* 196');
  });
});

describe('the ending', () => {
  test('says who lost on time, and its minutes can be changed', async () => {
    const page = await open(
      `${ANN_AND_BO}&score1=520&score2=296&left2=A&time1=40:00&rules=naspa&tallied=yes`,
    );
    await expectInView(page, 'Bo wins, since Ann lost on time');
    await press(page, 'Racks and times');
    await page.getByLabel('Minutes each').fill('45');
    await press(page, 'Who won?');
    await sees(page, '#pad-result', /Ann wins[^]*Each player had 45 minutes/);
    await seesTotals(page, '522* 296');
  });

  test('takes only final totals, and stays open until its fields are right', async () => {
    const page = await open('/#game', { expected: REFUSALS });
    await press(page, 'End game', 'Who won?');
    await sees(page, '#ending-answer', 'Give the tiles that are left');
    await page.getByLabel('Score', { exact: true }).nth(0).fill('380');
    await page.getByLabel('Score', { exact: true }).nth(1).fill('39five');
    await page.getByLabel('Tiles left').nth(1).fill('qi');
    expect(await errorOf(page.getByLabel('Score', { exact: true }).nth(1))).toMatch('Player 2: ');
    await page.getByLabel('Score', { exact: true }).nth(1).fill('395');
    await page.getByLabel('Time used').first().fill('2605');
    expect(await errorOf(page.getByLabel('Time used').first())).toMatch('26:05');
    await page.getByLabel('Time used').first().fill('');
    await press(page, 'Who won?');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await seesTotals(page, '391* 384');
  });
});

test('the position and the lead go to the Board tab', async () => {
  const page = await open(`${ANN_AND_BO}&turns=${DOG}`);
  await press(page, 'Study this position');
  await page.getByLabel('Rack, ?').fill('S');
  await press(page, 'Best plays');
  expect([
    await squares(page, 'tile'),
    await page.getByLabel('You are').inputValue(),
    await page.getByLabel('By how many').inputValue(),
  ]).toEqual([['H8', 'I8', 'J8'], '-', '10']);
});

test.each([
  [
    'game?players=3&name1=Ann&score1=-5&score2=410&left2=QI&score3=9&left3=E&tallied=yes',
    '7 399* 8',
  ],
  ['game?score1=380&score2=395', '380* 395'],
  ['game?board=&rack=CAT&mine=350&theirs=386', '350* 386'],
  ['game?rack=CAT&theirs=386', '0* 386'],
])('the scores of the released link #%s are on the pad', async (address, totals) => {
  await seesTotals(await open(`/#${address}`), totals);
});
