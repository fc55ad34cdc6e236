// The requests that the OpenAPI document shows, by path. The build adds the service's answers.
export default {
  '/v1/moves/best': { played: ['8H CAT'], rack: 'EIQRSUZ', limit: 2, count: true },
  '/v1/moves/choose': { played: ['8H CAT'], rack: 'EIQRSUZ', level: 'hard' },
  '/v1/moves/simulate': {
    played: ['8H CAT'],
    rack: 'EIQRSUZ',
    lead: -10,
    moves: ['K8 SQUIZ', '8H CATS', '-Q'],
    rollouts: 300,
    seed: '1',
  },
  '/v1/endgame/solve': {
    board:
      '3WACKER6/3ONE6D2/A1FRITZ5I2/BEAR1EOAN1QIS2/O2IF1AGUTI1C2/R2TAT6I2/N3DO2PEGS3/E2WEAMBS2TE2/3OIDIOId1AX2/3ONY1o3L3/2HES2G3L3/2OR3Y3E3/2V3UM3D3/1JET2HE7/PAL4N7',
    rack: 'LNRV',
  },
  '/v1/moves/score': { played: ['8H CAT'], move: 'I7 BAD' },
  '/v1/moves/check': { played: ['8H CAT'], move: '8H CATS', rack: 'AEIRSTU' },
  '/v1/boards/check': { board: '15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15', rack: 'AEIRSTU' },
  '/v1/boards/image': { played: ['8H CAT'], move: 'I7 BAD' },
};
