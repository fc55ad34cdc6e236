import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { eventually, PATIENCE_MS } from './processes';

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1200, height: 900 } };

/** A name that is not localhost, so the browser treats it as any plain HTTP site. It resolves to loopback. */
export const PLAIN_HOST = 'tilejudge.test';

/** The page's requests never time out, however busy the machine is, until a test calls `timeOut()`. */
const NO_TIMEOUTS = `{
  const limits = [];
  AbortSignal.timeout = () => limits[limits.push(new AbortController()) - 1].signal;
  window.timeOut = () => limits.splice(0).forEach((limit) => limit.abort());
}`;

/** Real Chromium. After each test, its pages must have logged no error and asked no other host for anything. */
export function useBrowser(api) {
  let browser;
  let complaints = [];
  beforeAll(async () => {
    const executablePath =
      process.env.CHROMIUM ?? execSync('command -v chromium', { encoding: 'utf8' }).trim();
    const args = [
      '--no-proxy-server',
      '--disable-quic',
      // Without a graphics card, emulating one costs more than drawing without one.
      '--disable-gpu',
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ];
    browser = await chromium.launch({ executablePath, args });
  });
  afterAll(() => browser.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const heard = complaints;
    complaints = [];
    expect(heard).toEqual([]);
  });

  /** `expected` matches what the test means to provoke: Chromium logs every 4xx. */
  return async function open(address, { expected = undefined, ...options } = {}) {
    const context = await browser.newContext({ ...PHONE, ...options });
    const url = new URL(address, api.url());
    context.setDefaultTimeout(PATIENCE_MS);
    context.on(
      'console',
      (message) =>
        message.type() === 'error' &&
        !expected?.test(message.text()) &&
        complaints.push(message.text()),
    );
    context.on('weberror', (thrown) => complaints.push(thrown.error().message));
    context.on(
      'request',
      (request) =>
        /^http/.test(request.url()) &&
        ![url.origin, api.url()].includes(new URL(request.url()).origin) &&
        complaints.push(request.url()),
    );
    await context.addInitScript(NO_TIMEOUTS);
    const page = await context.newPage();
    await page.goto(url.href);
    // An answer that arrives during a click can move the button, and the click is then lost.
    await settled(page);
    return page;
  };
}

/** No serious finding by axe-core, and nothing wider than the screen. */
export async function expectAccessible(page) {
  await settled(page);
  await page.evaluate(AXE);
  const { violations } = await page.evaluate('axe.run()');
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(
    await page.evaluate('document.documentElement.scrollWidth - innerWidth'),
  ).toBeLessThanOrEqual(0);
}

/**
 * Playwright's own `reload` can overtake the page's last change of address, and Chromium then loads
 * the older address. A reload from inside the page comes after that change.
 */
export const reload = (page) =>
  Promise.all([page.waitForEvent('load'), page.evaluate('setTimeout(() => location.reload())')]);

/** Playwright's own `goBack` returns before the page has heard of the step. */
export const goBack = (page) =>
  page.evaluate(
    'new Promise((heard) => (addEventListener("popstate", () => heard()), history.back()))',
  );

/** Waits until the page awaits no answer. */
export const settled = (page) =>
  page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });

/** Waits until an element has this text, and is not an answer to an earlier question. */
export const sees = (page, selector, text) =>
  page
    .locator(`${selector}:not([aria-busy=true], [aria-busy=true] *)`)
    .filter({ hasText: text })
    .first()
    .waitFor();

/** Waits until this text, or this locator, is whole on the screen, and cut off by no box that scrolls. */
export async function expectInView(page, text) {
  const locator = text.elementHandle ? text : page.getByText(text);
  const element = await locator.first().elementHandle();
  const shown = () =>
    element.evaluate(
      (target) =>
        new Promise((resolve) =>
          new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(target),
        ),
    );
  await eventually(async () => (await shown()) > 0.99);
}

export async function press(page, ...names) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).click();
}

export const squares = (page, state, grid = 'board') =>
  page
    .locator(`#${grid}-grid .${state}`)
    .evaluateAll((all) => all.map((square) => square.dataset.square));

export const chooseFile = (page, text, encoding: BufferEncoding = 'utf8') =>
  page.getByLabel('GCG file').setInputFiles({
    name: 'game.gcg',
    mimeType: 'text/plain',
    buffer: Buffer.from(text, encoding),
  });

/** The error that a field points to. */
export async function errorOf(field) {
  await field.and(field.page().locator('[aria-invalid=true]')).waitFor();
  return field
    .page()
    .locator(`#${await field.getAttribute('aria-describedby')}`)
    .textContent();
}
