import type { Game } from '../../rules/game/game';
import { replay, type ReplayedEvent } from '../../rules/game/replay';
import { sameSquare, startName } from '../../rules/square';
import { sortTiles, type Tile } from '../../rules/tile';
import type { Placement } from '../../rules/placement';
import type { Preset } from '../../rules/settings';
import { printable, signed } from '../../rules/wording';
import { formatBoard } from '../board';
import { normalise } from '../text';

/** What GCG cannot express goes in lines that start `#tilejudge-`, which other programs skip. */
export const OWN_PREFIX = 'tilejudge-';

export function formatGcg(game: Game, lexicon: string, preset: Preset): string {
  const { seats, opening, settings, board } = game;
  const { variant } = board;
  const nicks = chooseNicks(seats.map(({ name }) => name));
  const write = (tiles: readonly Tile[]): string => variant.alphabet.write(sortTiles(tiles));
  const usual: Record<string, unknown> = {
    ...preset.settings,
    bingoBonus: variant.bingoBonus,
    extraWords: [],
    bannedWords: [],
  };
  const houseRules = Object.entries(settings).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(usual[name]),
  );
  const own = (name: string, value: string | false): string[] =>
    value === false ? [] : [`#${OWN_PREFIX}${name} ${value}`];

  const describe = ({ type, rack, play, exchanged = [] }: ReplayedEvent): string | undefined => {
    if (type === 'play') return play && formatDottedPlay(play.placement);
    if (type === 'exchange') return `-${write(exchanged)}`;
    if (type === 'pass' || type === 'turn-lost') return '-';
    if (type === 'play-removed') return '--';
    if (type === 'challenge-bonus' || type === 'challenge-penalty') return '(challenge)';
    if (type === 'time-penalty') return '(time)';
    if (type === 'rack-adjustment')
      return `(${write(rack.length > 0 ? rack : seats.flatMap((seat) => seat.rack))})`;
    return undefined;
  };
  const turns = (replay(game) ?? []).flatMap((event) => {
    const { type, seat, rack, points, total } = event;
    const action = describe(event);
    if (action) return [`>${nicks[seat]}: ${write(rack)} ${action} ${signed(points)} ${total}`];
    return own('resigned', type === 'resign' && nicks[seat]);
  });

  const lines = [
    '#character-encoding UTF-8',
    ...seats.map(({ name }, seat) => `#player${seat + 1} ${nicks[seat]} ${name}`),
    `#lexicon ${lexicon.toUpperCase()}`,
    ...own('format', '1'),
    ...own('variant', variant.id),
    ...own('rules', preset.id),
    ...own('house-rules', houseRules.length > 0 && JSON.stringify(Object.fromEntries(houseRules))),
    ...own('board', !opening.board.isEmpty() && formatBoard(opening.board)),
    ...own('scores', opening.scores.some((score) => score !== 0) && opening.scores.join(' ')),
    ...turns,
    ...seats.flatMap(({ rack }, seat) =>
      game.ending || rack.length === 0 ? [] : [`#rack${seat + 1} ${write(rack)}`],
    ),
  ];
  return `${lines.map(printable).join('\n')}\n`;
}

/** Tiles played through are dots, as most programs write them. */
function formatDottedPlay({ words: [main], tiles, after }: Placement): string {
  const symbols = main.tiles.map(({ square, tile }) =>
    tiles.some((fresh) => sameSquare(fresh.square, square))
      ? after.variant.alphabet.label(tile)
      : '.',
  );
  return `${startName(main.tiles[0].square, main.direction)} ${symbols.join('')}`;
}

/** One word each, all different in any letter case. */
function chooseNicks(names: readonly string[]): string[] {
  const nicks: string[] = [];
  for (const name of names) {
    let nick = normalise(name).replace(/[^\p{L}\p{N}]+/gu, '_') || '_';
    while (nicks.some((other) => other.toLowerCase() === nick.toLowerCase()))
      nick += nicks.length + 1;
    nicks.push(nick);
  }
  return nicks;
}
