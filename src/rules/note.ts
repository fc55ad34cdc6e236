// A note tells the caller how a request was interpreted, or warns of a limitation of the answer.
// Each note is a code with values, and the API puts it into words. A code never changes its
// meaning.
type Words = readonly string[];
type Lines = { lines: readonly number[] };
type None = object;

export interface NoteValues {
  // How a move, a rack or a board was read
  'lower-case-tiles': None;
  'lower-case-blanks': { blanks: Words };
  'blanks-from-rack': { blanks: Words };
  'tile-not-blank': { square: string };
  'direction-from-board': { text: string; direction: string };
  'partial-word': { move: string };
  'rack-reading': { typed: string; tiles: Words };
  'long-tile-joined': { typed: string; tiles: Words; tile: string };
  'long-tile-split': { typed: string; tiles: Words; tile: string };
  'quotes-dropped': { word: string };
  'punctuation-dropped': { word: string };
  'accents-dropped': { word: string };
  'blank-kept': { squares: string };
  'board-excess': { excess: string };
  'cgp-used': { field: string };
  'cgp-overridden': { field: string };
  'cgp-ignored': { parts: Words };
  'cgp-lexicon-missing': { name: string; used: string };

  // What may have been meant by a move that is refused
  'would-fit': { move: string; direction: string };
  'stray-dot': { move: string };
  'needs-blank': { moves: Words };
  'played-advice': None;
  'on-board-advice': None;

  // Words and lists
  'later-edition': { words: Words; lexicon: string; edition: string };
  'extra-words-advice': { words: Words };
  'judged-as-one': { text: string };
  'old-list': { year: number };
  'own-list-differs': { game: string; lexicon: string };
  'house-word': { word: string; lexicon: string };
  'banned-word': { word: string };
  'damaged-lexicon': { lexicon: string };
  'lexicon-replaced': { lexicon: string };
  'tiles-of-other-language': { words: string; tiles: string };
  'no-frequencies': { lexicon: string };
  'no-word-counts': { lexicon: string };
  'undefined-words-kept': { lexicon: string };
  'short-words-as-common': { lexicon: string };
  'lacking-letters': { fields: Words; missing: string; through: string };
  'impossible-colours': { word: string; letter: string };

  // Searches
  'partial-board-plays': None;
  'partial-board-check': None;
  'no-leave-weights': { variant: string };
  'rough-chances': { variant: string };
  'expert-needs-two': None;
  'rollouts-cut-short': { done: number; wanted: number };
  'pass-unproved': None;
  'equity-unproved': None;

  // Rulings
  'challenge-single': None;
  'repeated-word': None;
  'void-judges-all': None;
  'bag-assumed': { minimum: number };
  'no-overdraw': { rackSize: number; count: number };
  'overdraw-procedure': { association: string };
  'scoreless-assumed': None;
  'timeout-assumed': None;
  'all-forfeited': None;
  'no-clock': None;
  'short-times': { seconds: number };
  'short-rack': None;
  'turns-past-end': { turn: number; limit: number };
  'tiles-missing': { count: number };
  'play-touches-nothing': { move: string };
  'one-word-challenged': None;
  'times-need-racks': None;

  // Records
  'line-not-understood': { line: number; text: string };
  resigned: { player: string };
  'lost-on-time': { player: string };
  'left-game': { player: string; isOnTime: boolean };
  'figures-absent': { figures: Words };
  'plays-trusted': Lines;
  'no-going-out-line': { player: string; tiles: string; points: number };
  'no-rack-lines': { turns: number };
  'variant-by-letters': { variant: string };
  'tile-set-missing': { name: string };
  'tiles-foreign': { letters: Words };
  'only-sums-checked': None;
  'record-lexicon-missing': { name: string; used?: string };
  'record-lexicon-foreign': { name: string; language: string; used?: string };
  'played-without-lexicon': None;
  'lexicon-foreign': { lexicon: string; words: string; tiles: string };
  'lexicon-unfit': { lexicon: string; variant: string };
  'no-list-installed': { language: string };
  'import-advice': { command: string };

  // Reviews
  'racks-partial': Lines;
  'turns-impossible': Lines;
  'out-of-time': Lines;
  'endgame-unproved': Lines;
  'record-faults': { count: number };

  'more-notes': { count: number };
}

export type NoteCode = keyof NoteValues;

export type Note<Code extends NoteCode = NoteCode> = {
  [One in Code]: { readonly code: One } & Readonly<NoteValues[One]>;
}[Code];
