// The requests that the OpenAPI document shows, by path. The build adds the service's answers.
export default {
  '/v1/words/{word}': { word: 'qi' },
  '/v1/words/{word}/details': { word: 'oxen' },
  '/v1/words/{word}/score': { word: 'quiz', doubleLetter: ['Z'], tripleWord: 1 },
  '/v1/words': { letters: 'piza?', minLength: 4, limit: 3 },
  '/v1/word-checks': { words: ['qi', 'zo', 'ok'], lexicon: 'twl' },
};
