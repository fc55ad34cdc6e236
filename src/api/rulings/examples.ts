// The requests that the OpenAPI document shows, by path. The build adds the service's answers.
export default {
  '/v1/challenges': { played: ['8H CAT'], move: 'K8 XU', reveal: true },
  '/v1/rulings/first-player': {
    draws: [
      { name: 'Ann', tile: 'A' },
      { name: 'Bo', tile: '?' },
    ],
  },
  '/v1/rulings/overdraw': { rack: 'AEINRSTQV', seed: 'example' },
  '/v1/endgame/tally': {
    players: [
      { name: 'Ann', score: 380, rack: '' },
      { name: 'Bo', score: 395, rack: 'QI' },
    ],
  },
};
