// A search's results: the number of words, the words, and the "Show more" button.
import type { JSX } from 'preact';
import { counted } from '../../rules/wording';
import type { Asked } from '../api';
import { notesOf } from '../messages';
import { Failure, Notes } from '../parts';
import { ShareLink } from '../share-link';
import { WORK_FIELDS } from '../state';
import { change } from '../store';
import { PAGE, type Found } from './pages';
import { Words, type Figures, type Lookup } from './words';

interface ResultsProps {
  readonly found: Found;
  readonly pages: number;
  /** The request for the next page, while it is awaited or has failed. */
  readonly more?: Asked<Found>;
  readonly askAgain: () => void;
  readonly figures: Figures;
  readonly lookup: Lookup;
}

const withCommas = (count: number): string => count.toLocaleString('en');

function describeCount({ total, hiddenCount, words }: Found, figures: Figures): string {
  const hidden = `${counted(hiddenCount, 'offensive word')} ${hiddenCount === 1 ? 'is' : 'are'} left out.`;
  if (total === 0) return hiddenCount > 0 ? `No other word fits: ${hidden}` : 'No word fits.';
  const count = total === 1 ? '1 word' : `${withCommas(total)} words`;
  return [
    figures.showsPoints ? `${count}, with face values.` : `${count}.`,
    hiddenCount > 0 && hidden,
    words.some(({ blanks }) => blanks.length > 0) && 'Blanks are underlined.',
    figures.hiveSize && 'A ★ uses every letter.',
    'Tap one for its meaning.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function Results({
  found,
  pages,
  more,
  askAgain,
  figures,
  lookup,
}: ResultsProps): JSX.Element {
  const { lexicon, variant } = lookup;
  // A link to a very long list loads only part of the list, so `pages` may already equal the next
  // page. Setting `pages` would then change nothing, so the request is repeated instead.
  const nextPage = Math.floor(found.words.length / PAGE) + 1;
  const showMore = (): void => (nextPage === pages ? askAgain() : change({ pages: `${nextPage}` }));
  return (
    <>
      <p class="count">
        <span id="finder-count">{describeCount(found, figures)}</span>{' '}
        <ShareLink id="finder-link" fields={WORK_FIELDS.finder} choice={{ lexicon, variant }}>
          Link to this search
        </ShareLink>
      </p>
      <Notes notes={notesOf(found)} />
      <Words found={found} figures={figures} lookup={lookup} />
      {found.words.length < found.total && (
        <div class="actions">
          {more?.hasFailed ? (
            <Failure retry={more.retry} />
          ) : (
            <button
              id="finder-more"
              type="button"
              aria-busy={!!more}
              onClick={() => more ?? showMore()}
            >
              Show more
            </button>
          )}
          <p id="finder-shown" class="hint">
            {`${withCommas(found.words.length)} of ${withCommas(found.total)} are shown.`}
          </p>
        </div>
      )}
    </>
  );
}
