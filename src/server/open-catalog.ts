import type { Logger } from 'pino';
import { isBuiltIn } from '../lexicon/built-in';
import { Catalog } from '../lexicon/catalog';
import { Lexicon } from '../lexicon/lexicon';
import { listed, quoted } from '../rules/wording';
import type { Config } from './config';

const REFRESH_MS = 500;

export function openCatalog({ dataDir, defaults }: Config, logger: Logger): Catalog {
  const catalog = new Catalog((content) => {
    if (!(content instanceof Lexicon)) logger.error({ file: content.file }, content.message);
    else if (!isBuiltIn(content))
      logger.info(
        { lexicon: content.id, sha256: content.metadata.sha256 },
        'A lexicon was opened.',
      );
  });
  // Load the word graphs of `sowpods` and `twl` now, so that the first search does not wait for
  // them.
  catalog.refresh(dataDir, 'graph');
  if (catalog.lexicons.length === 0)
    throw new Error('No lexicon can be opened. Run npm run build, or install the package again.');
  if (defaults.lexicon !== undefined && !catalog.findByAnyName(defaults.lexicon)) {
    const damage = catalog.damaged.find(({ id }) => id === defaults.lexicon);
    const installed = listed(
      catalog.lexicons.map(({ id }) => id),
      'or',
    );
    catalog.close();
    throw new Error(
      `TILEJUDGE_LEXICON must be an installed lexicon (${installed}), not ${quoted(defaults.lexicon)}. ${damage?.message ?? ''}`.trim(),
    );
  }
  return catalog;
}

/**
 * Picks up imported and removed lexicons until the returned controller is aborted. Polling, unlike
 * watching, also works on network volumes and on folders that do not exist yet.
 */
export function keepFresh(catalog: Catalog, dataDir: string, logger: Logger): AbortController {
  const stop = new AbortController();
  const refresh = async (): Promise<void> => {
    await catalog
      .refreshInBackground(dataDir, stop.signal)
      .catch((err: unknown) => logger.error({ err }, 'The lexicons were not refreshed.'));
    if (!stop.signal.aborted) timer.refresh();
  };
  const timer = setTimeout(() => void refresh(), REFRESH_MS).unref();
  stop.signal.addEventListener('abort', () => clearTimeout(timer));
  return stop;
}
