// Every house rule, with its description, the values that it may take, and its default. The fields of a
// request, their limits in the OpenAPI document, a saved game and a record's extensions all follow this
// table. A new rule needs a row here and the code that applies it. A stored game that lacks the rule
// gets its default, so no stored format changes.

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
 * A rule with no usual value takes its default from the variant, or is off. This is a class because
 * tsoa reads the comments on a class's properties, but not those on an object's.
 */
class Table {
  /** What a failed challenge costs. `single` and `double` both mean `lose-turn`. */
  readonly challenge = oneOf(
    ['lose-turn', 'free', 'five-point', 'ten-point', 'void', 'single', 'double'],
    'lose-turn',
  );
  /** Whether 5 or 10 points go to the player for each word or once for the play, or come off the challenger once. */
  readonly challengePoints = oneOf(['per-word', 'per-play', 'from-challenger'], 'per-word');
  /** `transfer` moves the racks' value to the finisher. `double` gives the finisher twice as much and takes nothing. */
  readonly goingOut = oneOf(['transfer', 'double'], 'transfer');
  /** Whether a tie goes to whoever led before the racks were counted. */
  readonly tieBreak = usually(true, {});
  /** How many scoreless turns in a row end the game. */
  readonly scorelessTurns = usually(6, between(1, 12));
  /** The fewest tiles that the bag must hold for an exchange. The default is the variant's. Nobody exchanges more than the bag holds. */
  readonly exchangeMinimum = between(1, 100);
  /** The bonus for playing a whole rack. The default is the variant's. */
  readonly bingoBonus = between(0, 1000);
  /** Each player's time; 0 for no clock. */
  readonly clockMinutes = usually(25, between(0, 100_000));
  /** The points lost for each minute, or part of one, over time. */
  readonly overtimePenalty = usually(10, between(0, 1000));
  /** A player who runs over time by more minutes than this forfeits, and ranks last. It is 10 under `naspa` and `wespa`; 100000 lifts that. */
  readonly maxOvertimeMinutes = between(0, 100_000);
  /** Words to allow besides the lexicon's. */
  readonly extraWords = words(100);
  /** Words of the lexicon to disallow. */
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

/** Empty for a field that is no house rule, or that has no limits. */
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
