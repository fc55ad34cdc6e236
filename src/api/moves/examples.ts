// The requests that the OpenAPI document shows, by path. The build adds the service's answers.
export default {
  '/v1/moves/best': { played: ['8H CAT'], rack: 'EIQRSUZ', limit: 2, count: true },
  '/v1/moves/score': { played: ['8H CAT'], move: 'I7 BAD' },
  '/v1/moves/check': { played: ['8H CAT'], move: '8H CATS', rack: 'AEIRSTU' },
  '/v1/boards/check': { board: '15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15', rack: 'AEIRSTU' },
  '/v1/boards/image': { played: ['8H CAT'], move: 'I7 BAD' },
};
