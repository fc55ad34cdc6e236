/** A variant, or the metadata of a lexicon. */
interface InLanguage {
  readonly language?: string;
}

/**
 * The language of the built-in lexicons, which is also assumed for anything stored without a
 * language.
 */
export const DEFAULT_LANGUAGE = 'English';

export const languageOf = ({ language = DEFAULT_LANGUAGE }: InLanguage): string => language;

export const sameLanguage = (a: InLanguage, b: InLanguage): boolean =>
  a.language === b.language || languageOf(a).toLowerCase() === languageOf(b).toLowerCase();

export const isInDefaultLanguage = (item: InLanguage): boolean => sameLanguage(item, {});

/** A variant or lexicon that states no language clashes with nothing. */
export const languagesClash = (a: InLanguage, b: InLanguage): boolean =>
  a.language !== undefined && b.language !== undefined && !sameLanguage(a, b);
