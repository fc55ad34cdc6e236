// What a search thread runs. The word graphs come with each task, in shared memory.
export { searchWords } from '../lexicon/word-search';
export { searchPlays } from './search';
