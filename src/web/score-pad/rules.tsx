// The settings for the word list, the rules and the starting scores, collapsed to a one-line
// summary until the player opens them.
import type { JSX } from 'preact';
import { languageOf } from '../../rules/language';
import type { Asked } from '../api';
import type { TaskProps } from '../choice';
import { RULE_NAMES, shortName } from '../messages';
import { blames, Input, Select } from '../parts';
import { Selectors } from '../selectors';
import type { State } from '../state';
import { change } from '../store';
import type { Game } from './game';

const CHALLENGE_RULES = [
  { id: 'lose-turn', name: 'Costs a turn' },
  { id: 'free', name: 'Costs nothing' },
  { id: 'five-point', name: 'Gives the player 5 points' },
  { id: 'ten-point', name: 'Gives the player 10 points' },
  { id: 'void', name: 'Costs nothing, and a bad play is retried' },
];

export const ChallengeRule = ({
  id,
  state,
  game,
}: {
  id: string;
  state: State;
  game: Game;
}): JSX.Element => (
  <Select
    id={id}
    label="A failed challenge"
    value={state.challenge || game.preset.challenge}
    options={CHALLENGE_RULES}
    onChoose={(challenge) => change({ challenge })}
  />
);

export function Rules({
  state,
  installed,
  game,
  asked,
}: TaskProps & { game: Game; asked: Asked<unknown> }): JSX.Element {
  const { choice, variant, preset, seats, names } = game;
  const list = installed.lexicons.find(({ id }) => id === choice.lexicon);
  const summary = [
    RULE_NAMES[preset.id] ?? preset.id,
    variant.id === installed.variants[0].id ? languageOf(variant) : variant.name,
    list ? shortName(list.name) : 'no word list',
  ];
  return (
    <details id="pad-rules">
      <summary class="hint">{summary.join(' · ')}</summary>
      <Selectors installed={installed} work="tally" choice={choice} />
      <div class="pair">
        <Select
          id="pad-preset"
          label="Rules"
          value={state.rules || preset.id}
          options={installed.rules.map(({ id }) => ({ id, name: RULE_NAMES[id] ?? id }))}
          onChoose={(rules) => change({ rules, challenge: '', minutes: '' })}
        />
        <ChallengeRule id="pad-challenge-rule" state={state} game={game} />
      </div>
      <p class="hint">To carry on from paper, give the totals so far.</p>
      <div class="pair">
        {seats.map((seat, at) => (
          <Input
            id={`pad-start-${seat}`}
            field={`score${seat}`}
            label={`${names[at]} starts with`}
            placeholder="0"
            isInset
            errorId={blames(asked, `scores[${at}]`) && 'pad-status-error'}
          />
        ))}
      </div>
    </details>
  );
}
