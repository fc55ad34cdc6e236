// Every house rule, with its description, the values that it may take, and its default. The request
// fields, their limits in the OpenAPI document, saved games and the extensions of a game record are
// all derived from this table. A new rule needs only a row here and the code that applies the rule.
// A stored game that lacks a rule gets the default, so no stored format has to change.

const oneOf = <const Choices extends readonly string[], Usual extends Choices[number]>(
  choices: Choices,
  usual: Usual,
): { choices: Choices; usual: Usual } => ({ choices, usual });
const between = (minimum: number, maximum: number): { minimum: number; maximum: number } => ({
  minimum,
  maximum,
});
const words = (maxItems: number): { maxItems: number } => ({ maxItems });
const usually = <Value, Rule>(usual: Value, rule: Rule): Rule & { usual: Value } => ({
  ...rule,
  usual,
});

/**
 * `usual` is a rule's default. A rule without one takes its default from the variant, or is turned
 * off. This is a class because tsoa reads the comments on a class's properties, but not those on an
 * object's.
 */
class Table {
  /** What happens when a player challenges a play and all the challenged words are valid. With `lose-turn`, the challenger loses their next turn. With `free`, nothing happens. With `five-point` or `ten-point`, 5 or 10 points are awarded, as `challengePoints` describes. With `void` there are no challenges, and a play with an invalid word is refused at once. `single` and `double` are both other names for `lose-turn`. The default is `lose-turn`, except under the presets `casual` (`free`) and `wespa` (`five-point`). */
  readonly challenge = oneOf(
    ['lose-turn', 'free', 'five-point', 'ten-point', 'void', 'single', 'double'],
    'lose-turn',
  );
  /** How the points for a failed challenge are applied when `challenge` is `five-point` or `ten-point`. With `per-word` (the default), the player who made the play gains them for each challenged word. With `per-play`, that player gains them once. With `from-challenger`, the challenger loses them once. */
  readonly challengePoints = oneOf(['per-word', 'per-play', 'from-challenger'], 'per-word');
  /** How the opponents' remaining tiles count when a player ends the game by playing their last tile (going out). With `transfer`, each opponent loses the value of their tiles, and the player who went out gains it. With `double`, that player gains twice the value, and the opponents lose nothing. The default is `transfer`, or `double` under the presets `naspa` and `wespa`. */
  readonly goingOut = oneOf(['transfer', 'double'], 'transfer');
  /** Whether a tie for first place goes to the player who led before the remaining tiles were counted. If not, the tied players share the win. The default is true, except under the presets `naspa` and `wespa`. */
  readonly tieBreak = usually(true, {});
  /** The number of scoreless turns in a row that ends the game. A turn is scoreless if it leaves no new play on the board, as with a pass, an exchange or a play that a challenge removes. The default is 6. */
  readonly scorelessTurns = usually(6, between(1, 12));
  /** The fewest tiles that the bag must hold for a player to exchange tiles. The default depends on the variant, and is 7 in `classic`. Whatever the value, a player cannot exchange more tiles than the bag holds. */
  readonly exchangeMinimum = between(1, 100);
  /** The bonus for using a full rack of tiles in one play, which is called a bingo. The default depends on the variant, and is 50 in `classic`. */
  readonly bingoBonus = between(0, 1000);
  /** The minutes that each player has for the whole game, or 0 for no clock. The default is 25, or 0 under the preset `casual`. */
  readonly clockMinutes = usually(25, between(0, 100_000));
  /** The points that a player loses for each minute, or part of a minute, beyond `clockMinutes`. The default is 10. */
  readonly overtimePenalty = usually(10, between(0, 1000));
  /** The most minutes that a player may use beyond `clockMinutes`. A player who uses more forfeits the game, and ranks last. The default is 10 under the presets `naspa` and `wespa`, and no limit under the others. To lift a preset's limit, send 100000. */
  readonly maxOvertimeMinutes = between(0, 100_000);
  /** Words to accept as valid in addition to those of the word list. */
  readonly extraWords = words(100);
  /** Words to reject as invalid even though the word list has them. */
  readonly bannedWords = words(100);
}

export const HOUSE_RULES = new Table();

export type HouseRuleName = keyof Table;

export const HOUSE_RULE_NAMES = Object.keys(HOUSE_RULES) as HouseRuleName[];

type ValueOf<Rule> = Rule extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Rule extends { maximum: number }
    ? number
    : Rule extends { maxItems: number }
      ? string[]
      : boolean;

export type HouseRuleValues = { -readonly [Name in keyof Table]?: ValueOf<Table[Name]> };

export type UsualRuleName = {
  [Name in HouseRuleName]: Table[Name] extends { usual: unknown } ? Name : never;
}[HouseRuleName];

export const USUAL_RULES = Object.fromEntries(
  HOUSE_RULE_NAMES.map((name) => [name, HOUSE_RULES[name]] as const).flatMap(([name, rule]) =>
    'usual' in rule ? [[name, rule.usual]] : [],
  ),
) as { [Name in UsualRuleName]: Table[Name]['usual'] };

/**
 * The limits that the table sets for a field. The result is empty if the field is not a house rule,
 * or has no limits.
 */
export function limitsOfHouseRule(name: string): {
  minimum?: number;
  maximum?: number;
  maxItems?: number;
} {
  const rule = Object.hasOwn(HOUSE_RULES, name) ? HOUSE_RULES[name as HouseRuleName] : {};
  return Object.fromEntries(
    Object.entries(rule).filter(([key]) => /^(?:minimum|maximum|maxItems)$/.test(key)),
  );
}
