// The reasons for which a search may leave a word out. Each is a bit, so one number holds any mix.

export type Marks = number;

export const NO_MARKS: Marks = 0;
/** The word is mainly a slur or an obscenity. */
export const OFFENSIVE: Marks = 1;
/** The word is not offensive, but is unsuitable for a site that children use. */
export const SENSITIVE: Marks = 2;
/** The word is not one that most adults know. */
export const RARE: Marks = 4;

/** The two fields that every answer about a word has. */
export const describeMarks = (marks: Marks): { offensive: boolean; sensitive: boolean } => ({
  offensive: (marks & OFFENSIVE) !== 0,
  sensitive: (marks & SENSITIVE) !== 0,
});
