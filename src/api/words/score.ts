// The score of a word with no board: the caller says which premiums lie under it.
import { splitTiles } from '../../notation/letter';
import { NotationError } from '../../notation/notation-error';
import { parseFragment } from '../../notation/pattern';
import type { Alphabet } from '../../rules/alphabet';
import { MIN_WORD_LENGTH } from '../../rules/dictionary';
import { describeExcess, findExcess } from '../../rules/supply';
import { blankAs, type Letter, type Tile } from '../../rules/tile';
import { pointsOf, type Variant } from '../../rules/variant';
import { counted, listed, quoted } from '../../rules/wording';
import type { RulingContext } from '../shared/readers/context';
import { judgedBy } from '../shared/presenters/present';
import { badRequest, inField, unprocessable } from '../shared/errors/problem';
import type { Services } from '../shared/services';
import { ruleOnWord } from './look-up';
import type { BareWordScore, BareWordScoreQuery } from './score-types';

export function scoreBareWord(
  services: Services,
  context: RulingContext,
  typed: string,
  query: BareWordScoreQuery,
): BareWordScore {
  const { variant, settings } = context;
  const { alphabet } = variant;
  const { word, valid, reason, laterEdition, offensive, sensitive } = ruleOnWord(
    services,
    context,
    typed,
  );
  const letters = readLetters(variant, word);
  const [doubled, tripled, blanks] = (['doubleLetter', 'tripleLetter', 'blanks'] as const).map(
    (field) => inField(field, () => readPlaces(alphabet, letters, query[field] ?? [])),
  );
  const { doubleWord = 0, tripleWord = 0, bingo = false } = query;
  const both = tripled.find((place) => doubled.includes(place));
  if (both !== undefined)
    throw unprocessable(
      'tripleLetter',
      `place ${both + 1} is in doubleLetter too, and a square has one premium`,
    );
  const premiums = doubled.length + tripled.length + doubleWord + tripleWord;
  if (premiums > letters.length)
    throw unprocessable(
      doubleWord >= tripleWord ? 'doubleWord' : 'tripleWord',
      `${word} covers ${letters.length} squares, too few for ${premiums} premiums; doubleWord and tripleWord count squares`,
    );
  if (bingo && letters.length < variant.rackSize)
    throw unprocessable(
      'bingo',
      `a bingo plays ${variant.rackSize} tiles, and ${word} has ${letters.length}`,
    );

  const played = letters.map((letter, at) => (blanks.includes(at) ? blankAs(letter) : letter));
  requireTiles(variant, word, played);
  const tiles = played.map((tile, at) => ({
    letter: alphabet.label(letters[at]),
    blank: blanks.includes(at),
    points: pointsOf(variant, tile),
    letterMultiplier: tripled.includes(at) ? 3 : doubled.includes(at) ? 2 : 1,
  }));
  const sum = tiles.reduce((total, tile) => total + tile.points * tile.letterMultiplier, 0);
  const multipliers = [...Array<number>(doubleWord).fill(2), ...Array<number>(tripleWord).fill(3)];
  const wordMultiplier = multipliers.reduce((product, factor) => product * factor, 1);
  const bonus = bingo ? settings.bingoBonus : 0;
  const score = sum * wordMultiplier + bonus;

  const terms = tiles
    .map(
      ({ points, letterMultiplier }, at) =>
        `${alphabet.label(played[at])}${points}${letterMultiplier > 1 ? `×${letterMultiplier}` : ''}`,
    )
    .join(' + ');
  const product = multipliers.length > 0 ? [`(${terms})`, ...multipliers].join(' × ') : terms;
  const arithmetic = `${product}${bingo ? ` + ${bonus} bingo bonus` : ''} = ${score}`;
  return {
    word,
    score,
    valid,
    reason,
    laterEdition,
    offensive,
    sensitive,
    arithmetic,
    tiles,
    wordMultiplier,
    bonus,
    ...judgedBy(context),
  };
}

function readLetters({ alphabet, width, height }: Variant, word: string): Letter[] {
  const letters = alphabet.readSpelled(word);
  if (!letters)
    throw badRequest(
      'word',
      `the tiles cannot spell ${quoted(word)}; write a blank as its letter, and name it in blanks`,
    );
  const longest = Math.max(width, height);
  if (letters.length >= MIN_WORD_LENGTH && letters.length <= longest) return letters;
  throw unprocessable(
    'word',
    `it has ${counted(letters.length, 'tile')}; a word on this board has ${MIN_WORD_LENGTH} to ${longest}`,
  );
}

/** Reads items such as `4`, `Z` or `1 4`, and returns positions in the word counted from 0. */
function readPlaces(
  alphabet: Alphabet,
  word: readonly Letter[],
  items: readonly string[],
): number[] {
  const spelled = alphabet.spell(word);
  const placeOf = (name: string): number => {
    if (/^\d+$/.test(name)) {
      if (Number(name) >= 1 && Number(name) <= word.length) return Number(name) - 1;
      throw new NotationError(
        `${spelled} has no place ${quoted(name)}; its places run from 1 to ${word.length}`,
      );
    }
    const [letter] = parseFragment(alphabet, name, ', or a place counted from 1');
    const places = [...word.keys()].filter((at) => word[at] === letter);
    if (places.length === 1) return places[0];
    const label = alphabet.label(letter);
    throw new NotationError(
      places.length === 0
        ? `${spelled} has no ${label}`
        : `${spelled} has ${label} more than once; give its place, ${listed(
            places.map((at) => `${at + 1}`),
            'or',
          )}`,
    );
  };
  const places = items
    .flatMap((item) =>
      item
        .normalize('NFKC')
        .split(/[\s,;]+/)
        .filter(Boolean),
    )
    .flatMap((name) => (/\d/.test(name) ? name : splitTiles(alphabet, name, true)))
    .map(placeOf);
  const twice = places.find((place, at) => places.indexOf(place) !== at);
  if (twice === undefined) return places;
  throw new NotationError(`it names place ${twice + 1} twice`);
}

/**
 * Refuses a word that needs more of a tile than the set has. PIZZA needs a blank, so a score with
 * two real Zs would be one that nobody can get.
 */
function requireTiles(variant: Variant, word: string, tiles: readonly Tile[]): void {
  const excess = findExcess(variant, tiles).at(0);
  if (!excess) return;
  const places = [...tiles.keys()]
    .filter((at) => tiles[at] === excess.tile)
    .map((at) => `blanks=${at + 1}`);
  const advice =
    places.length > 0 ? `. Say which is a blank, such as ${listed(places.slice(0, 3), 'or')}` : '';
  const cause = `${word} would use ${describeExcess(variant, excess)}`;
  throw unprocessable('blanks', cause + advice, 'invalid-request', cause);
}
