/** Plays a solved line as a real game, which must end with its last move. Returns the first player's lead. */
export async function playLine(api, { board, rack, houseRules = {} }, { moves, opponentRack }) {
  const players = ['A', 'B'];
  let state = await api.ask('/v1/games/start', {
    players,
    board,
    racks: [rack, opponentRack],
    toMove: 'A',
    houseRules: { ...houseRules, scorelessTurns: 2, challenge: 'void' },
  });
  for (const [at, { move, score }] of moves.entries()) {
    state = await api.ask('/v1/games/turn', { game: state.game, player: players[at % 2], move });
    expect(state.events[0].points).toBe(score);
  }
  return state.result.players[0].score - state.result.players[1].score;
}
