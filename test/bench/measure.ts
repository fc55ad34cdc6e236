import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { inPackage } from '../../dist/paths';

/** Holds the yardstick and the solved positions, which are not in the repository. */
export const SHARED = path.resolve(process.env.SHARED_DIR ?? inPackage('..', 'shared'));

const ROUNDS = 7;

export function cpuMicros(job) {
  const before = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** CPU microseconds for one item: the mean over the items, in the best round, as the yard is taken. */
export function meanMicros(items, job, rounds = ROUNDS) {
  const round = () => cpuMicros(() => items.forEach((item) => job(item))) / items.length;
  round();
  return Math.min(...Array.from({ length: rounds }, round));
}

/** A function that gives the CPU microseconds of one yard, in the best of so many rounds. */
export async function loadYardstick() {
  const file = path.join(SHARED, 'yardstick.mjs');
  if (!existsSync(file)) return undefined;
  const { yardMicros } = await import(pathToFileURL(file).href);
  return yardMicros;
}

export const measureYard = async () => (await loadYardstick())?.();

/** Rounds of the job and of the yardstick take turns, so that both meet the machine in the same state. */
export function timeInYards(yardMicros, items, job, rounds = ROUNDS) {
  const turns = Array.from({ length: rounds }, () => [meanMicros(items, job, 1), yardMicros?.(1)]);
  const [micros, yard] = [0, 1].map((which) => Math.min(...turns.map((turn) => turn[which])));
  return { micros, yards: micros / yard };
}

/** A repeatable source of whole numbers below a bound. */
export function seededPicker(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;

export function printTable(head, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  console.log(['', line(head), line(head.map(() => '---')), ...rows.map(line)].join('\n'));
}

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

export const verdict = (target, met) => (met ? target : `${target} MISSED`);
