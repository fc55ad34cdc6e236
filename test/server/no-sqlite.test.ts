import { readConfig } from '../../src/server/config';
import { startService } from '../../src/server/service';
import { useScratch } from '../support/scratch';

// The package looks for its compiled part only when a database is opened.
jest.mock('better-sqlite3', () =>
  jest.fn(() => {
    throw new Error('Could not locate the bindings file.');
  }),
);

const scratch = useScratch();

test('start-up says that better-sqlite3 was not compiled, and calls no lexicon damaged', async () => {
  const settings = { PORT: '0', TILEJUDGE_DATA_DIR: scratch(), TILEJUDGE_LOG_LEVEL: 'silent' };
  const { message } = await startService(readConfig(settings)).catch((error) => error);
  expect(message).toMatch(/better-sqlite3 was not compiled.*npm rebuild better-sqlite3/);
  expect(message).not.toMatch(/damaged|npm run build/);
});
