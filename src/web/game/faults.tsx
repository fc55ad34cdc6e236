// The summary of a game record's audit: the verdict, the final scores and the faults.
import type { JSX } from 'preact';
import type { Schemas } from '../../client';
import { counted } from '../../rules/wording';
import { asSentence, notesOf } from '../messages';
import { Notes, Verdict } from '../parts';
import { plain } from '../tiles';
import { namesOf } from './names';
import { showLine } from './steps';

type Audited = Schemas['GameAudit'];

/** The verdict is green only if both the scores and the words were checked and nothing is wrong. */
function headlineOf({ discrepancies, phonies, scoresChecked, lexicon }: Audited): JSX.Element {
  const words = phonies.length === 1 ? '1 phony' : `${phonies.length} phonies`;
  if (discrepancies.length > 0)
    return (
      <Verdict kind="bad">
        {counted(discrepancies.length, 'fault')} found{phonies.length > 0 && `, and ${words}`}
      </Verdict>
    );
  if (!scoresChecked)
    return (
      <Verdict kind="doubt">The sums are right, but the scores and words were not checked</Verdict>
    );
  if (!lexicon)
    return <Verdict kind="doubt">The scores are right, but the words were not checked</Verdict>;
  return phonies.length > 0 ? (
    <Verdict kind="doubt">The scores are right, but {words} stood</Verdict>
  ) : (
    <Verdict kind="good">No faults found</Verdict>
  );
}

/** The discrepancies and the invalid words together, sorted by their line in the record. */
export const faultsOf = ({ discrepancies, phonies }: Audited): { line: number; text: string }[] =>
  [
    ...discrepancies.map(({ line, message }) => ({ line, text: asSentence(plain(message)) })),
    ...phonies.map(({ line, word }) => ({ line, text: asSentence(`${plain(word)} is a phony`) })),
  ].sort((a, b) => a.line - b.line);

const UNKNOWN_SCORES: Readonly<Record<string, string | undefined>> = {
  assumed: 'if an unknown score is what the totals imply',
  'left-out': 'without a score that is unknown',
};

const describeScore = ({
  computedScore,
  recordedScore,
  unknownScore = '',
}: Schemas['AuditedPlayer']): string =>
  [
    `${computedScore}`,
    recordedScore !== computedScore && `not ${recordedScore} as recorded`,
    UNKNOWN_SCORES[unknownScore],
  ]
    .filter(Boolean)
    .join(', ');

export const Summary = ({ audit }: { audit: Audited }): JSX.Element => (
  <div id="audit-summary">
    <p class="verdict">{headlineOf(audit)}</p>
    <ul class="plain">
      {audit.players.map((player, seat) => (
        <li>{`${namesOf(audit)[seat]}: ${describeScore(player)}`}</li>
      ))}
    </ul>
    <div class="faults">
      {faultsOf(audit).map(({ line, text }) => (
        <p class="at-line">
          <button type="button" onClick={() => showLine(audit, line)}>
            Line {line}
          </button>{' '}
          <span>{text}</span>
        </p>
      ))}
    </div>
    <Notes
      notes={[...notesOf(audit), ...(audit.lexiconName ? [`By ${audit.lexiconName}.`] : [])]}
    />
  </div>
);
