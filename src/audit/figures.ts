// Compares a line's recorded score and total with what the line should score.
import { signed } from '../rules/wording';
import type { Ledger } from './ledger';
import type { Entry, Expectation, Fault } from './record';

const ADJUSTMENTS = ['going-out', 'rack-penalty', 'time'];

/** One program writes a withdrawal as +0, with the total already reduced. */
const writtenScore = ({ action, score, total }: Entry, { running }: Ledger): number | undefined =>
  action.kind === 'withdrawal' && score === 0 && total !== running ? undefined : score;

/** The scores that a line claims: first the one written, then the one that its total implies. */
export function claimedScores(entry: Entry, ledger: Ledger): number[] {
  const implied = entry.total === undefined ? undefined : entry.total - ledger.running;
  return [writtenScore(entry, ledger), implied].filter((score) => score !== undefined);
}

/**
 * Enters the line in its player's ledger. If `expected` is undefined, the recorded score is
 * believed.
 */
export function enterFigures(
  entry: Entry,
  claimed: readonly number[],
  ledger: Ledger,
  expected: Expectation | undefined,
): { computed: number; faults: Fault[] } {
  const { action, total } = entry;
  const previous = ledger.running;
  const [claim = 0] = claimed;
  const { scores = [claim], why, wrongTiles } = expected ?? {};
  const computed = claimed.find((score) => scores.includes(score)) ?? nearest(scores, claim);
  const score = writtenScore(entry, ledger) ?? computed;
  const faults: Fault[] = [];
  const wrongScore =
    score === computed ? wrongTiles : `${signed(score)} should be ${signed(computed)}: ${why}.`;
  if (wrongScore)
    faults.push({
      code: ADJUSTMENTS.includes(action.kind) ? 'wrong-adjustment' : 'wrong-score',
      message: wrongScore,
    });
  if (!expected && claimed.length === 0) ledger.loseTrack();
  if (!ledger.enter(score, computed, total)) {
    const message = `The total is recorded as ${total}, but ${previous} ${signed(computed)} makes ${previous + computed}.`;
    faults.push({ code: 'wrong-total', message });
  }
  return { computed, faults };
}

const nearest = (scores: readonly number[], score: number): number =>
  scores.reduce((best, other) => (Math.abs(other - score) < Math.abs(best - score) ? other : best));
