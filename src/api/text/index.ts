import { printable } from '../../rules/wording';
import { tallyText } from './endgame';
import { auditText, sheetText } from './games';
import { boardCheckText, moveCheckText, moveScoreText } from './moves';
import { healthText, lexiconListText, presetListText, variantListText } from './reference';
import { challengeText, firstPlayerText, overdrawText } from './rulings';
import { bestMovesText, wordMatchesText } from './search';
import { wordChecksText, wordDetailsText, wordRulingText } from './words';

type TextForm = (answer: never) => string[];

/** The text form of each answer, by the name of its schema. */
const TEXT_FORMS: Readonly<Record<string, TextForm | undefined>> = {
  BestMoves: bestMovesText,
  BoardCheck: boardCheckText,
  ChallengeRuling: challengeText,
  FirstPlayerRuling: firstPlayerText,
  GameAudit: auditText,
  Health: healthText,
  LexiconList: lexiconListText,
  MoveCheck: moveCheckText,
  MoveScore: moveScoreText,
  OverdrawRuling: overdrawText,
  PresetList: presetListText,
  ScoreSheet: sheetText,
  Tally: tallyText,
  VariantList: variantListText,
  WordChecks: wordChecksText,
  WordDetails: wordDetailsText,
  WordMatches: wordMatchesText,
  WordRuling: wordRulingText,
};

export type Renderer = (answer: unknown) => string;

export function textRendererFor(schemaName: string): Renderer | undefined {
  const form = TEXT_FORMS[schemaName];
  // Escaping each line here means that no name or word can forge a line of a ruling.
  return (
    form &&
    ((answer) =>
      `${form(answer as never)
        .map(printable)
        .join('\n')}\n`)
  );
}
