import type { Schemas } from '../client';
import { counted, signed } from '../rules/wording';
import { api, LatestRequest } from './api';
import { button, byId, el, fill, list, notesOf, verdict } from './dom';
import { drawGrid, readCgp } from './grid';
import type { Selectors } from './selectors';

type Audit = Schemas['GameAudit'];

/** Returns what audits the file again, under the word list and board that have now been chosen. */
export function setUpAudit(selectors: Selectors): () => void {
  const form = byId('audit-form', HTMLFormElement);
  const [picker, slider] = ['file', 'step'].map((name) => byId(`audit-${name}`, HTMLInputElement));
  const latest = new LatestRequest(form);
  let audit: Audit | undefined;
  // Until someone chooses, the record's own word list and board apply.
  let query = {};

  function goTo(wanted: number): void {
    if (!audit) return;
    slider.value = `${wanted}`;
    showTurn(selectors, audit, Number(slider.value));
  }

  function show(answer?: Audit): void {
    audit = answer;
    byId('audit-view', HTMLElement).hidden = !answer;
    if (!answer) return;
    slider.max = `${Math.max(0, answer.turns.length - 1)}`;
    showSummary(answer, (line) =>
      goTo(answer.turns.filter((turn) => turn.line <= line).length - 1),
    );
    goTo(0);
  }

  function send(): void {
    const file = picker.files?.item(0);
    // The bytes go as they are, so that the service can work out their encoding.
    if (file)
      latest.ask(
        () =>
          api.POST('/v1/games/audit', { params: { query }, body: '', bodySerializer: () => file }),
        show,
      );
  }

  picker.addEventListener('change', send);
  slider.addEventListener('input', () => goTo(Number(slider.value)));
  byId('audit-back', HTMLElement).addEventListener('click', () => goTo(Number(slider.value) - 1));
  byId('audit-next', HTMLElement).addEventListener('click', () => goTo(Number(slider.value) + 1));
  // A file dropped beside the box would otherwise replace the page.
  const task = byId('game-task', HTMLElement);
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    task.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      form.classList.toggle('over', type === 'dragover');
      if (type !== 'drop') return;
      picker.files = event.dataTransfer.files;
      send();
    });
  }
  return () => {
    query = selectors.choice;
    send();
  };
}

function showSummary(
  { players, discrepancies, phonies, notes, lexiconName }: Audit,
  goToLine: (line: number) => void,
): void {
  const item = (line: number, text: string): HTMLElement =>
    el(
      'p',
      {},
      button(`Line ${line}`, () => goToLine(line)),
      ` ${text}`,
    );
  const scores = players.map(({ name, recordedScore, computedScore }) =>
    recordedScore === computedScore
      ? `${name}: ${computedScore}`
      : `${name}: ${computedScore}, not ${recordedScore} as recorded`,
  );
  fill(
    byId('audit-summary', HTMLElement),
    el(
      'p',
      { class: 'verdict' },
      verdict(
        discrepancies.length === 0,
        `${discrepancies.length === 0 ? 'No faults' : counted(discrepancies.length, 'fault')} found`,
      ),
    ),
    list(scores),
    ...discrepancies.map(({ line, message }) => item(line, message)),
    ...phonies.map(({ line, word }) => item(line, `${word} is a phony.`)),
    ...notesOf([...notes, ...(lexiconName ? [`By ${lexiconName}.`] : [])]),
  );
}

function showTurn(
  selectors: Selectors,
  { turns, discrepancies, phonies, variant, board, scoresChecked }: Audit,
  index: number,
): void {
  const turn = turns.at(index);
  const tiles = readCgp(turn?.board ?? board);
  const before = readCgp(index > 0 ? turns[index - 1].board : '');
  const fresh = new Map(
    [...tiles].filter(([square]) => turn?.kind === 'play' && !before.has(square)),
  );
  drawGrid(byId('audit-grid', HTMLElement), selectors.variantCalled(variant), {
    tiles,
    fresh,
    valuesUnknown: !scoresChecked,
  });
  if (!turn) return fill(byId('audit-turn', HTMLElement), 'The record has no turns.');
  const { line, player, kind, move, recordedScore, recordedTotal } = turn;
  const deed =
    kind === 'play'
      ? move
      : `${kind.replace('-', ' ')}${kind === 'exchange' ? ` ${move?.slice(1)}` : ''}`;
  const faults = [
    ...discrepancies.filter((fault) => fault.line === line).map(({ message }) => message),
    ...phonies.filter((phony) => phony.line === line).map(({ word }) => `${word} is a phony.`),
  ];
  fill(
    byId('audit-turn', HTMLElement),
    el(
      'p',
      {},
      `${index + 1} of ${turns.length}, line ${line}. `,
      el('b', {}, `${player}: ${deed}`),
      ` ${signed(recordedScore)}, total ${recordedTotal}`,
    ),
    ...faults.map((fault) => el('p', {}, verdict(false, fault))),
  );
}
