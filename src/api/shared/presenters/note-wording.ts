// Every note in words. They are for a player; advice on calling the API is a note of its own.
import type { Note, NoteCode } from '../../../rules/note';
import { counted, listed, quoted } from '../../../rules/wording';
import type { Noted } from '../types/common';

const MAX_NOTES = 40;
const LINES_NAMED = 20;

function nameLines(lines: readonly number[]): string {
  const more = lines.length > LINES_NAMED ? [`${lines.length - LINES_NAMED} more`] : [];
  const named = lines.slice(0, LINES_NAMED).map(String);
  return `${lines.length > 1 ? 'lines' : 'line'} ${listed([...named, ...more])}`;
}

const readAs = (typed: string, tiles: readonly string[]): string =>
  `${quoted(typed)} was read as ${listed(tiles.map((tile) => tile.replace('?', 'a blank')))}.`;
const judgedBy = (used?: string): string => (used ? `, so its words were judged by ${used}` : '');
const NOT_JUDGED = 'No word was judged, because';

const WORDING: { readonly [Code in NoteCode]: (note: Note<Code>) => string } = {
  'lower-case-tiles': () => 'Lower case was read as ordinary tiles, not as blanks.',
  'lower-case-blanks': ({ blanks }) => `Lower case was read as a blank, for ${listed(blanks)}.`,
  'blanks-from-rack': ({ blanks }) =>
    `The rack can make the play only with a blank for ${listed(blanks)}.`,
  'tile-not-blank': ({ square }) =>
    `The tile on ${square} was read as an ordinary one, since it is not marked as a blank.`,
  'direction-from-board': ({ text, direction }) =>
    `${quoted(text)} was read as going ${direction}, the only way that it fits.`,
  'partial-word': ({ move }) => `A move spelled only part of its word, and was read as ${move}.`,
  'rack-reading': ({ typed, tiles }) =>
    `${readAs(typed, tiles)} To be exact, write only the tiles, with ? for a blank.`,
  'long-tile-joined': ({ typed, tiles, tile }) =>
    `${readAs(typed, tiles)} For separate tiles, write ${[...tile].join(',')}.`,
  'long-tile-split': ({ typed, tiles, tile }) =>
    `${readAs(typed, tiles)} For the one tile, write [${tile}].`,
  'quotes-dropped': ({ word }) => `The quotation marks around ${quoted(word)} were dropped.`,
  'punctuation-dropped': ({ word }) => `The punctuation around ${word} was dropped.`,
  'accents-dropped': ({ word }) =>
    `English tiles have no accents, so the word was read as ${word}.`,
  'blank-kept': ({ squares }) =>
    `One word has a blank on ${squares} and another a real tile. The blank was kept.`,
  'board-excess': ({ excess }) => `The board has ${excess}. No score here depends on that.`,
  'cgp-used': ({ field }) => `The ${field} was taken from the CGP line.`,
  'cgp-overridden': ({ field }) =>
    `The CGP line's ${field} was ignored, because the request gives one.`,
  'cgp-ignored': ({ parts }) =>
    `The board is a whole CGP line, of which these were ignored: ${listed(parts)}.`,
  'cgp-lexicon-missing': ({ name, used }) =>
    `The position's word list, ${quoted(name)}, is not installed, so ${used} was used.`,

  'would-fit': ({ move, direction }) => `It would fit going ${direction}, as ${move}.`,
  'stray-dot': ({ move }) =>
    `A dot is a tile on the board. Without the last one it fits, as ${move}.`,
  'needs-blank': ({ moves }) =>
    `It can be played with a blank, written in lower case: ${listed(moves, 'or')}.`,
  'played-advice': () =>
    'played is a game from its first move, in order. For words that are already down, in any order and anywhere, use onBoard.',
  'on-board-advice': () =>
    'The board is empty. If the game is under way, give the words near the play in onBoard, such as onBoard=3C HELLO.',

  'later-edition': ({ words, lexicon, edition }) => {
    const is = words.length === 1 ? 'is' : 'are';
    return `${listed(words)} ${is} not in ${lexicon}, but ${is} in a later edition, ${edition}.`;
  },
  'extra-words-advice': ({ words }) =>
    `To allow ${words.length === 1 ? 'it' : 'them'}, set extraWords to ${words.join()}.`,
  'judged-as-one': ({ text }) =>
    `${quoted(text)} was judged as one word, and a word has no spaces.`,
  'old-list': ({ year }) =>
    `Most words of this list date from ${year}. It lacks some rarer words that were added since, so today's edition may allow a word that it refuses.`,
  'own-list-differs': ({ game, lexicon }) =>
    `${game} has a word list of its own, which differs. Words were judged by the nearest one, ${lexicon}.`,
  'house-word': ({ word, lexicon }) =>
    `${word} is not in ${lexicon}, but the house rules allow it.`,
  'banned-word': ({ word }) => `The house rules ban ${word}.`,
  'damaged-lexicon': ({ lexicon }) =>
    `The word list ${lexicon} was not consulted, because its file is damaged.`,
  'lexicon-replaced': ({ lexicon }) =>
    `The word list ${lexicon} has been replaced since this game began. Words are now judged by the new one.`,
  'tiles-of-other-language': ({ words, tiles }) =>
    `The word list is ${words}, but the tiles and their values are ${tiles}.`,
  'no-frequencies': ({ lexicon }) =>
    `${lexicon} has no word frequencies, so its words are in alphabetical order.`,
  'no-word-counts': ({ lexicon }) =>
    `${lexicon} has no counts of how often its words are used, so no word has a frequency.`,
  'undefined-words-kept': ({ lexicon }) =>
    `Some words of ${lexicon} have no definition. They are kept, although they may not be base forms.`,
  'short-words-as-common': ({ lexicon }) =>
    `${lexicon} has no word frequencies, so its short words were taken for the common ones.`,
  'lacking-letters': ({ fields, missing, through }) =>
    `${listed(fields)} ${fields.length > 1 ? 'need' : 'needs'} ${missing}, which letters lacks, and the whole word must come from letters and through. ` +
    `For letters that are on the board, set through=${through}.`,
  'impossible-colours': ({ word, letter }) =>
    `No word gives ${word} those colours: a yellow ${letter} never comes after a grey one.`,

  'partial-board-plays': () =>
    'These plays fit the tiles given. If any were left out, the real board may allow others.',
  'partial-board-check': () =>
    'This check is for a whole board. If these words are only a part of one, they need not join up or cover the centre.',
  'no-leave-weights': ({ variant }) =>
    `The tile set ${variant} has no weights for the tiles kept, so moves are ranked by score alone.`,
  'rough-chances': ({ variant }) =>
    `Nobody has trained the tile set ${variant}, so its games are played on by score alone, and the chances of winning are rough.`,
  'expert-needs-two': () =>
    'The size of the bag does not fit a game of two players, so the level hard was used.',
  'rollouts-cut-short': ({ done, wanted }) =>
    `The time ran out after ${done} of ${wanted} rollouts, so a seed does not repeat this answer.`,
  'pass-unproved': () =>
    'A pass or an exchange leaves the last tile in the bag. Its chance was worked out as if both players knew that tile, so it is not proved.',
  'equity-unproved': () =>
    'Only who wins is proved. The equity, which says by how much, is an estimate.',

  'challenge-single': () =>
    'Single challenge was read as lose-turn: a failed challenge costs the challenger a turn. ' +
    'Tournament players call that "double challenge"; for their "single challenge", use free.',
  'repeated-word': () =>
    'A repeated word was counted once. If the play formed it twice, give the play too.',
  'void-judges-all': () =>
    'Under the void rule every word of a play is judged, not only those named.',
  'bag-assumed': ({ minimum }) =>
    `No bag was given, so it was taken to hold at least ${counted(minimum, 'tile')}.`,
  'no-overdraw': ({ rackSize, count }) =>
    `A rack holds ${rackSize} tiles and this has ${count}, so none goes back.`,
  'overdraw-procedure': ({ association }) =>
    `${association} has a procedure of its own for an overdraw, which these rules leave out. The tiles were picked at random.`,
  'scoreless-assumed': () =>
    'No rack is empty, so the ending is scoreless: each player loses the value of their own tiles.',
  'timeout-assumed': () => 'A player forfeited on time, so no rack was counted.',
  'all-forfeited': () => 'Every player forfeited on time, so the scores decided.',
  'no-clock': () => 'These rules have no clock, so the times were ignored.',
  'short-times': ({ seconds }) =>
    `The longest time is only ${seconds} seconds. As minutes it would cost points, but not change who wins.`,
  'short-rack': () =>
    'A rack is short although the bag has tiles. It is kept as given, and is filled after its first play.',
  'turns-past-end': ({ turn, limit }) =>
    `The game ended on turn ${turn}, after ${counted(limit, 'scoreless turn')} in a row. Later turns were still counted.`,
  'tiles-missing': ({ count }) =>
    `This ending needs an empty bag, but the board and racks lack ${counted(count, 'tile')}. Is a move missing?`,
  'play-touches-nothing': ({ move }) =>
    `${move} touches no tile that the sheet knows, so all its tiles were scored as new, with no word across them. Put any tile that was already down in parentheses, or give the turn's score.`,
  'one-word-challenged': () =>
    'The failed challenge of a typed score was counted as one word. For more, name them, as in: challenge of QI ZA.',
  'times-need-racks': () => 'Time penalties are counted in the result, which needs the racks.',

  'line-not-understood': ({ line, text }) =>
    `Line ${line}, ${quoted(text)}, was not understood, and was not applied.`,
  resigned: ({ player }) => `${quoted(player)} resigned, so racks were not counted.`,
  'lost-on-time': ({ player }) => `${quoted(player)} lost on time, so racks were not counted.`,
  'left-game': ({ player, isOnTime }) =>
    `${quoted(player)} ${isOnTime ? 'lost on time' : 'resigned'}, and the others played on.`,
  'figures-absent': ({ figures }) =>
    `The record has no ${listed(figures, 'or')}, so the recorded ones repeat the computed ones.`,
  'plays-trusted': ({ lines }) =>
    `The board lacks a play, on which ${nameLines(lines)} may depend. Those places, scores and words were taken as recorded.`,
  'no-going-out-line': ({ player, tiles, points }) =>
    `${player} went out, but the record has no going-out line, so its totals are not final: the tiles left, ${tiles}, are worth ${points}.`,
  'no-rack-lines': ({ turns }) =>
    `The record ends in ${counted(turns, 'scoreless turn')} but counts no racks, so its totals are not final.`,
  'variant-by-letters': ({ variant }) =>
    `The record's letters are those of the tile set ${variant}.`,
  'tile-set-missing': ({ name }) => `The record's tile set, ${quoted(name)}, is not installed.`,
  'tiles-foreign': ({ letters }) =>
    `The record is in another language: it uses ${listed(letters)}, and its tile set is not installed or not chosen.`,
  'only-sums-checked': () =>
    'Its sums, racks and placements were checked, but not its scores or words.',
  'record-lexicon-missing': ({ name, used }) =>
    `The record's word list, ${quoted(name)}, is not installed${judgedBy(used)}.`,
  'record-lexicon-foreign': ({ name, language, used }) =>
    `The record's word list, ${quoted(name)}, is not in ${language}${judgedBy(used)}.`,
  'played-without-lexicon': () => `${NOT_JUDGED} the game was played with no word list.`,
  'lexicon-foreign': ({ lexicon, words, tiles }) =>
    `${NOT_JUDGED} ${lexicon} is in ${words} and the record's tiles are ${tiles}. To use them together, choose both.`,
  'lexicon-unfit': ({ lexicon, variant }) =>
    `${NOT_JUDGED} ${lexicon} does not fit the tile set ${variant}. Choose another word list.`,
  'no-list-installed': ({ language }) => `${NOT_JUDGED} no ${language} word list is installed.`,
  'import-advice': ({ command }) => `Import one with: ${command}.`,

  'racks-partial': ({ lines }) => `Left out, because the rack is not whole: ${nameLines(lines)}.`,
  'turns-impossible': ({ lines }) =>
    `Left out, because the move or the rack is impossible: ${nameLines(lines)}.`,
  'out-of-time': ({ lines }) => `Left out, because the time ran out: ${nameLines(lines)}.`,
  'endgame-unproved': ({ lines }) =>
    `Ranked by equity, because the endgame was not proved in the time: ${nameLines(lines)}.`,
  'record-faults': ({ count }) =>
    `The record has ${counted(count, 'fault')}; an audit gives each one.`,

  'more-notes': ({ count }) => `${count} more notes are left out.`,
};

export const NOTE_CODES = Object.keys(WORDING);

export const wordNote = <Code extends NoteCode>(note: Note<Code>): string =>
  WORDING[note.code](note);

/** Each distinct note once, as an answer has them. */
export function presentNotes(all: readonly Note[]): Noted {
  if (all.length === 0) return { notes: [], noteCodes: [] };
  const distinct = [...new Map(all.map((note) => [wordNote(note), note.code]))];
  if (distinct.length > MAX_NOTES) {
    const count = distinct.splice(MAX_NOTES - 1).length;
    distinct.push([wordNote({ code: 'more-notes', count }), 'more-notes']);
  }
  return { notes: distinct.map(([text]) => text), noteCodes: distinct.map(([, code]) => code) };
}
