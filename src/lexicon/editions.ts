// The published English word lists that can be recognised by their checksums. Each belongs to one
// of two families: the international lists (`sowpods`) or the North American ones (`twl`).

/** The id of the lexicon that stands for today's international or North American list. */
export type Family = 'sowpods' | 'twl';

export const isFamily = (id: string): id is Family => id === 'sowpods' || id === 'twl';

/** What people call each family's list when they do not mean one edition. */
export const FAMILY_NICKNAMES: Readonly<Record<Family, readonly string[]>> = {
  sowpods: ['collins', 'csw', 'uk', 'international'],
  twl: ['nwl', 'naspa', 'us', 'american'],
};

export interface Edition {
  readonly name: string;
  /** The names that game records use for the edition, in lower case. */
  readonly recordNames: readonly string[];
  /** The checksum of the edition's words, computed as for `Metadata.sha256`. */
  readonly sha256: string;
}

const EDITIONS: readonly Edition[] = [
  {
    name: 'Collins 2024',
    recordNames: ['csw24', 'csw2024'],
    sha256: '4200a40a888042ac4fa95d42ed3de82952301401df62c395180cdc2e67d63893',
  },
  {
    name: 'Collins 2007',
    recordNames: ['csw07', 'csw2007'],
    sha256: '8fa1b8384c6121b2cd16697f68c46569570b788204ca2633a79b2b61ef71886b',
  },
  {
    name: 'NASPA Word List 2023',
    recordNames: ['nwl23', 'nwl2023'],
    sha256: '7ced912101628ad7f80a38553fa79a5e6c2a163dd871d7251ca4cef10b12b97f',
  },
  {
    name: 'NASPA School Word List 2023',
    recordNames: ['nswl23', 'nswl2023'],
    sha256: '53d0b9b617a3f81832ddf428e875564a6f692940e554f7a7396d0923dfb6e31f',
  },
  {
    name: 'NASPA Word List 2018',
    recordNames: ['nwl18', 'nwl2018'],
    sha256: 'a360d589dbe9305b876546f94b82463b074385720fd96440c790e45411ec1e33',
  },
  {
    name: 'TWL06 (Tournament Word List, 2006)',
    recordNames: ['twl06'],
    sha256: '576f29fa16c7ee47621300c877b5ce338beeb5d34fff1d289ed37310522bfee8',
  },
];

export const editionWithChecksum = (sha256: string): Edition | undefined =>
  EDITIONS.find((edition) => edition.sha256 === sha256);

/** The family of a list with this name, such as CSW19 or OSPD5. */
export function familyOfName(name: string): Family | undefined {
  if (/^(?:sowpods|csw|collins)/i.test(name.trim())) return 'sowpods';
  return /^(?:nwl|nswl|twl|owl|otcwl|ospd)/i.test(name.trim()) ? 'twl' : undefined;
}
