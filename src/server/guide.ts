// The built-in guide: one screen of curl commands, written for the host that the caller used, so
// that a newcomer can get a ruling without reading the docs.
import type { Request, RequestHandler } from 'express';
import { encode } from '../api/http/encode';
import { TEXT_TYPE } from '../api/http/media-types';
import { Reply, sendReply } from '../api/http/send';
import { toUrl } from './url';

const writeGuide = (origin: string): string => `\
Tilejudge referees word games. Leave out format=text to get JSON.

Is it a word? (add &lexicon=twl for the North American list)
  curl '${origin}/v1/words/qi?format=text'
What does it mean?
  curl '${origin}/v1/words/qi/details?format=text'
What can these tiles spell? (? is a blank)
  curl '${origin}/v1/words?letters=RETAIN?&limit=10&format=text'
What does it score? (tiles in capitals, blanks in lower case)
  curl '${origin}/v1/moves/score?move=H8+across+CAT&format=text'
Is it legal? (onBoard lists the words near the play)
  curl '${origin}/v1/moves/check?onBoard=C3+across+HELLO&move=C3+down+HAT&format=text'
Does a challenge succeed?
  curl '${origin}/v1/challenges?words=QI,ZA&format=text'
What is the best play? (8H is across from H8, and H8 is down)
  curl '${origin}/v1/moves/best?played=8H+CAT&rack=EIQRSUZ&limit=5&format=text'
Who won? (whoever went out has an empty rack)
  curl '${origin}/v1/endgame/tally?format=text' -d '{"players":[{"name":"Ann","score":380,"rack":""},{"name":"Bo","score":395,"rack":"QI"}]}'
Is a game's record right? (for a GCG file, use --data-binary @game.gcg)
  curl '${origin}/v1/games/audit?format=text' --data-binary '>Ann: ACT 8H CAT +12 12'

Every route and field: ${origin}/docs
`;

/** Users paste the guide into a shell, so it repeats the Host header only if that matches this. */
const PLAIN_HOST = /^(?:[\w.-]{1,253}|\[[\da-f:.]{2,45}\])(?::\d{1,5})?$/i;

function originOf({ host = '', secure, socket }: Request): string {
  if (PLAIN_HOST.test(host)) return `${secure ? 'https' : 'http'}://${host}`;
  return toUrl({ address: socket.localAddress ?? 'localhost', port: socket.localPort ?? 80 });
}

export const sendGuide: RequestHandler = (request, response) =>
  sendReply(response, new Reply(encode(TEXT_TYPE, writeGuide(originOf(request)))));

/** Sends the guide, in place of the web page, to command-line clients such as curl. */
export const sendGuideToTerminals: RequestHandler = (request, response, next) => {
  response.vary('User-Agent');
  if (/^(?:curl|wget2?|httpie)(?:\/|$)/i.test(request.headers['user-agent'] ?? ''))
    sendGuide(request, response, next);
  else next();
};
