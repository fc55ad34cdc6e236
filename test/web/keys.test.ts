import { useApi } from '../support/api';
import {
  DESKTOP,
  expectAccessible,
  expectInView,
  reload,
  sees,
  useBrowser,
} from '../support/browser';
import { addKey } from '../support/keys';
import { eventually } from '../support/processes';

const api = useApi();
const open = useBrowser(api);
const REFUSED = /status of 401/;

test('the page says that it is locked out, whether it was open already or not, and /docs sends a key', async () => {
  const page = await open('/#word?word=qi', { expected: REFUSED });
  await sees(page, 'article', 'QI is good');
  const key = await addKey(api.dataDir, 'app');
  await eventually(async () => (await api.get('/v1/words/qi')).status === 401);
  await page.locator('#word-word').fill('za');
  await expectInView(page, 'This page is locked out');
  expect(await page.getByText('not good').count()).toBe(0);
  await reload(page);
  await expectInView(page, 'This page is locked out');
  await expectAccessible(page);

  const docs = await open('/docs/', DESKTOP);
  await docs.getByRole('button', { name: 'Authorize', exact: true }).click();
  await docs.locator('.auth-container input').fill(key);
  await docs.locator('.auth-container button.authorize').click();
  await docs.getByRole('button', { name: 'Close', exact: true }).click();
  await docs.locator('[id$=lookUpWord] .opblock-summary-control').click();
  await docs.getByRole('button', { name: 'Try it out' }).click();
  await docs.getByRole('button', { name: 'Execute' }).click();
  await sees(docs, '.live-responses-table', '"valid"');
});
