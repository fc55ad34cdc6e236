/** A variant, or the metadata of a lexicon. */
interface InLanguage {
  readonly language?: string;
}

/** That of the built-in lexicons, and so of whatever was stored without one. */
export const DEFAULT_LANGUAGE = 'English';

export const languageOf = ({ language = DEFAULT_LANGUAGE }: InLanguage): string => language;

export const sameLanguage = (a: InLanguage, b: InLanguage): boolean =>
  a.language === b.language || languageOf(a).toLowerCase() === languageOf(b).toLowerCase();

export const isInDefaultLanguage = (item: InLanguage): boolean => sameLanguage(item, {});

/** One that states no language may be in any. */
export const languagesClash = (a: InLanguage, b: InLanguage): boolean =>
  a.language !== undefined && b.language !== undefined && !sameLanguage(a, b);
