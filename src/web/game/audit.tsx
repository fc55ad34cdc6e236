import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Schemas } from '../../client';
import { counted, signed } from '../../rules/wording';
import { api, currentAnswer, useAnswer, type Asked } from '../api';
import { Grid } from '../grid';
import { asSentence, notesOf } from '../messages';
import { AnswerTo, Notes, ShareLink, Verdict } from '../parts';
import { variantCalled, type TaskProps, type Variant } from '../selectors';
import { RECORD_FIELDS } from '../state';
import { change } from '../store';
import { readCgp } from '../tiles';
import { MOST_BYTES, readRecord, sending, type RecordQuestion } from './record';
import { describeLoss, Review } from './review';

type Audited = Schemas['GameAudit'];

const show = (id: string): void =>
  document.getElementById(id)?.scrollIntoView({ block: 'nearest' });

export function Audit({
  state,
  installed,
  question,
  audited,
}: TaskProps & { question?: RecordQuestion; audited: Asked<Audited> }): JSX.Element {
  const audit = currentAnswer(audited);
  const reviewed = useAnswer(
    audit?.lexicon && audit.turns.length > 0 ? question : undefined,
    (one, signal) => api.POST('/v1/games/review', sending(one, signal)),
    0,
  );
  const [refusal, setRefusal] = useState('');
  const [isOver, setOver] = useState(false);
  const isNew = useRef(false);

  const take = async (file?: File | null): Promise<void> => {
    if (!file) return;
    const record = file.size > MOST_BYTES ? '' : await readRecord(file).catch(() => '');
    setRefusal(record ? '' : `${file.name} is too large for a game record, or cannot be read.`);
    isNew.current = record !== '';
    if (record) change({ record, file: file.name, step: '' });
  };
  useEffect(() => {
    if (!isNew.current || audited.isBusy) return;
    isNew.current = false;
    document.getElementById('audit-form')?.scrollIntoView();
  });
  useEffect(() => {
    // A file dropped beside the box would otherwise replace the page.
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') void take(event.dataTransfer.files.item(0));
    };
    const stop = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      document.addEventListener(type, onDrag, { signal: stop.signal });
    return () => stop.abort();
  }, []);
  const onChoose = ({ currentTarget: picker }: { currentTarget: HTMLInputElement }): void => {
    // Emptied, so that choosing a corrected file of the same name is a change too.
    void take(picker.files?.item(0)).finally(() => (picker.value = ''));
  };

  return (
    <>
      <h2>Check a game record</h2>
      <form id="audit-form" class={`drop ${isOver ? 'over' : ''}`}>
        <label for="audit-file">
          {state.file ? (
            <>
              <b>{state.file}</b>. Drop or choose another GCG file
            </>
          ) : (
            'Drop a GCG file here, or choose one'
          )}
        </label>
        <input id="audit-file" type="file" onChange={onChoose} />
      </form>
      {refusal && (
        <p class="error" role="alert">
          {refusal}
        </p>
      )}
      <AnswerTo id="audit-view" asked={audited} class="record">
        {(shown) => {
          const goToLine = (line: number): void => {
            change({
              step: `${Math.max(0, shown.turns.filter((turn) => turn.line <= line).length - 1)}`,
            });
            requestAnimationFrame(() => show('audit-board'));
          };
          return (
            <>
              <div>
                {drawSummary(shown, goToLine)}
                <Review audit={shown} reviewed={reviewed} goToLine={goToLine} />
                <p>
                  <ShareLink id="audit-link" fields={RECORD_FIELDS} choice={{}}>
                    Link to this record
                  </ShareLink>
                </p>
              </div>
              <Turn
                audit={shown}
                review={currentAnswer(reviewed)}
                variant={variantCalled(installed, shown.variant)}
                step={Number.parseInt(state.step) || 0}
              />
            </>
          );
        }}
      </AnswerTo>
    </>
  );
}

/** Green only if everything was checked and nothing is wrong. */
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

const faultsOf = ({ discrepancies, phonies }: Audited): { line: number; text: string }[] => [
  ...discrepancies.map(({ line, message }) => ({ line, text: asSentence(message) })),
  ...phonies.map(({ line, word }) => ({ line, text: `${word} is a phony.` })),
];

const drawSummary = (audit: Audited, goToLine: (line: number) => void): JSX.Element => (
  <div id="audit-summary">
    <p class="verdict">{headlineOf(audit)}</p>
    <ul class="plain">
      {audit.players.map(({ name, recordedScore, computedScore }) => (
        <li>{`${name}: ${computedScore}${recordedScore === computedScore ? '' : `, not ${recordedScore} as recorded`}`}</li>
      ))}
    </ul>
    {faultsOf(audit).map(({ line, text }) => (
      <p class="at-line">
        <button type="button" onClick={() => goToLine(line)}>
          Line {line}
        </button>{' '}
        <span>{text}</span>
      </p>
    ))}
    <Notes
      notes={[...notesOf(audit), ...(audit.lexiconName ? [`By ${audit.lexiconName}.`] : [])]}
    />
  </div>
);

function Turn({
  audit,
  review,
  variant,
  step,
}: {
  audit: Audited;
  review?: Schemas['GameReview'];
  variant: Variant;
  step: number;
}): JSX.Element {
  const { turns } = audit;
  const clamp = (wanted: number): number => Math.max(0, Math.min(turns.length - 1, wanted));
  const index = clamp(step);
  const goTo = (wanted: number): void => change({ step: `${clamp(wanted)}` });
  const turn = turns.at(index);
  const tiles = readCgp(turn?.board ?? audit.board);
  const before = readCgp(index > 0 ? turns[index - 1].board : '');
  const fresh = new Map(
    [...tiles].filter(([square]) => turn?.kind === 'play' && !before.has(square)),
  );
  const judged = review?.turns.find(({ line, lost }) => line === turn?.line && lost > 0);
  const deed =
    turn?.kind === 'play'
      ? turn.move
      : `${turn?.kind.replace('-', ' ')}${turn?.kind === 'exchange' ? ` ${turn.move?.slice(1)}` : ''}`;
  return (
    <div id="audit-board">
      <Grid
        scene={{ id: 'audit-grid', variant, tiles, fresh, valuesUnknown: !audit.scoresChecked }}
        aria-label="The board after this line"
        aria-live="off"
      />
      <div class="actions">
        <button id="audit-back" type="button" onClick={() => goTo(index - 1)}>
          Previous
        </button>
        <input
          id="audit-step"
          type="range"
          min={0}
          max={Math.max(0, turns.length - 1)}
          value={index}
          aria-label="Turn"
          onInput={({ currentTarget }) => goTo(Number(currentTarget.value))}
        />
        <button id="audit-next" type="button" onClick={() => goTo(index + 1)}>
          Next
        </button>
      </div>
      <div id="audit-turn">
        {turn ? (
          <p>
            {`${index + 1} of ${turns.length}, line ${turn.line}. `}
            <b>{`${turn.player}: ${deed}`}</b>
            {` ${signed(turn.recordedScore)}, total ${turn.recordedTotal}`}
          </p>
        ) : (
          'The record has no turns.'
        )}
        {faultsOf(audit).map(
          ({ line, text }) =>
            line === turn?.line && (
              <p>
                <Verdict kind="bad">{text}</Verdict>
              </p>
            ),
        )}
        {judged && (
          <p class="hint">
            From {judged.rack}: {describeLoss(judged)}
          </p>
        )}
      </div>
    </div>
  );
}
