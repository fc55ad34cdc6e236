// The requests that the OpenAPI document shows, by path. The build adds the service's answers.

/** Each zlib packs a game differently, so the document always shows these packings. */
export const GAMES = {
  started:
    'tj3.eJyVUk1z2jAQ_S97VqZAPpjokjGggBOwiTFQmulBkRdbxayIJEM-Jv-9I7eTHnppZ3TZlfa9fe_pHWp80coQcHDmdDCFAwaqQrVzzR44KOxf9c_Pr7u9CwUMjtJqST5c1NI5HXq2qdGFeS-pkLYABg6VxfBqmVSbi7sK3ybX5cPm-Tiare16cj081epei-HqGX_MbDLqrW5P7Zj3mkoH_B1UJesaqUTgUBuHZ76x1O72uz83mnzgPaA9O5mWtzSayrQJzN5Kclu0wMBrHFiUO-DeNsjAKWOxRufyxpIDfsUAX1QlqcSZJr0PwvsMnjSVZmCoccAvOwxUbdRupqnxQW7vkoE5ovV6j3MkWftX4N1OgPJWro0tHPDH7wyeJBEWn40PBuaApKkcmGAWh-7ll38-rUkyyH58B5L74E5EwRcr1Q443EfT6ShK4JNlEcQC77ShGCrc0mHR1sFQl57a6oN9wg3MHzQxzKbibvHfaK3sMuwWJ8ssXYpFkkRpOs3mWTxYRovsmxjPbxZiGG_Gk3SW55HIJ5FYJcvb0Vp8jUQkBrfp-CbOs3g1Eus4j0X8kG6SPJ2l8Si4UDXbbfvver-4gXf_TrbD4IBUaCqBb2XtkEGlnTf2tY3iJ3By9Sg',
  dealt:
    'tj3.eJyVUsFu4jAQ_Zc5u1qolpXqS5UQA2khoSHAstUe3GQIXtwxtR1oF_XfV04lKu1pV_LljWbmzXvPZ9D4qipDwMGZ08HUDhgcpVWSPHCotHROVcDAthpd6PKSamlrYOCwshi6ltlu8_Vuh78nN83D5uWYzNZ2PbkZnnR1r8Rw9YK_ZjZLrlejUzfmvaLGAT9DtZNaIzUIHLRxeOVbS8A-63OjyAfeA9qrk-l4G6OoydvA7K0kt0ULDLzC2KLcA_e2RQauMhY1Ole2lhzwbwyeFDUmNtQ64IMeg0qbaj9T1Pog7XrAwBzRevWMcySp_Rvwfo8Bvnor18bWDvjjTwZPkgjrS-GdgTkgKWpiE4zh0B98-efXGSKDxMczkHwOTkQUPLCy2gcwFFmxKOHCsgjCgPe6AAzVbumw7nAwz-WnDr2zy7rYfG6LE5FO8-V_b-tkN13W6TqdCZEn0XcxL9bjKErzpYiy7KEsN0W5WOX5XIzS8Woyvk2yoRCjaXmbiiIpZptyGS2yXEzTdBJH0zB5X-Q_xOIuuLBrt9vuj_U_uD-O-ivFHoMDUq2oAb6V2iGDnXLe2Lcuij_-7ebg',
  played:
    'tj3.eJyVkk9z2jAQxb_LnpUpZErb6JKxQQQTsAkYKGU4KPbGqJgVkWT-JMN378ihSaendsaHlWZ3n9_v6RVKPKpME3Cw-rDTuQUGe2mUJAccslJaqzJgYKoSre9yknJpcmBgMTPou6bxevG5v8aX3k3xsHjed4ZzM-_dtA9ldq9Ee_aMP4cm7lzPuod6zDlFhQX-CtlaliVSgcCh1BavXGUI2Mf9SCtyXneH5uqga91CKyqSyis7I8k-oQEGTmFoUG6AO1MhA5tpgyVam1aGLPAvDB4VFTrUVFngrQaDrNTZZqioct7adYuB3qNxaosjJFm6E_BmgwEenZFzbXILfLli8CiJMP_jAo_ZWlKBQ0VqW22Bfz0z0DskRUWoPSwOzdanf_5qSNLbXr4Cya2nE5DnYmS2AQ4iHk_gXWLinQJv1Iloyu3UYl6fPU2bHOrTmb3vCvXHqrAjokEy_e9tNYeiDj-aR0Mhkk7wXYzG87sgiJKpCOL4IU0X43QyS5KR6EZ3s97dbSduC9EdpLeRGHfGw0U6DSZxIgZR1AuDgZ-8Hyc_xKTvEayrp6f60TXftN9-6q9YGwx2SLmi4nfwa2WdNqcanjvtvOFdKU8XqG8Tl1fl071wCNoeagrMN2fe43IJvW_AoA0rtoTIl0Fd9n2Zwmp1Xp1_AUylB44',
};

export default {
  '/v1/games/sheet': { players: ['Ann', 'Bo'], moves: ['8H CAT', 'I7 BAD'] },
  '/v1/games/start': { players: ['Ann', 'Bo'], seed: 'example' },
  '/v1/games/turn': { game: GAMES.dealt, player: 'Ann', move: '8H CAT' },
  '/v1/games/view': { game: GAMES.played },
  '/v1/games/review': '#player1 ann Ann\n#player2 bo Bo\n>ann: ACENRST 8H CAT +10 10\n',
  '/v1/games/gcg': { game: GAMES.played },
  '/v1/games/audit':
    '#player1 ann Ann\n#player2 bo Bo\n>ann: AC? 8H CAt +10 10\n>bo: BD I7 B.D +11 11\n',
};
