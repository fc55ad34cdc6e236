// The requests that the OpenAPI document shows, by path. The build adds the service's answers.

/** Each zlib packs a game differently, so the document always shows these packings. */
export const GAMES = {
  started:
    'tj3.eJyVkkFv4jAQhf_LnF0toGWl-lIlxEBaSGhIYNlqD24yBC_pmNoOtEX97ytnJXropSv5MqPxPL_v-QwNvqhSE3Cw-nTQlQUGR2mUJAccykZaq0pgYNoGrZ9ykippKmBgsTTop4pkt_l-u8O36XV9v3k-RvO1WU-vR6emvFNitHrGP3OTRIPV-NRdc05RbYGfodzJpkGqETg02uKVaw0B--gvtCLndQ9ork660621ojptvbIzkuwWDTBwCkODcg_cmRYZ2FIbbNDavDVkgf9g8Kio1qGm1gIf9hiUjS73c0Wt89YGQwb6iMapJ1wgyca9Au_3GOCLM3KtTWWBP_xm8CiJsLo03hnoA5KiOtQeDIf-8NuXTwdEeosPZyD55EkE5BkYWe6Bw10wm0VBAheVpTcGvNcFoKmyhcWqqz08m5666p1d1oX6Y5sYZTNxu_zvbZ3t2r8tToosLcQySYI0nWWLLA6LYJn9EpPFzVKM4s1kms7zPBD5NBCrpBhHa_EzEIEIx-nkJs6zeBWJdZzHIr5PN0meztM48hR27Xbb_bHBP23g_c8p9hgckCpFNfCtbCwy2CnrtHntovgL7WXm4g',
  dealt:
    'tj3.eJyVUsFu4jAQ_Zc5u1qolpXqS5UQA2khoSHAstUe3GQIXtwxtR1oF_XfV04lKu1pV_LljWbmzXvPZ9D4qipDwMGZ08HUDhgcpVWSPHCotHROVcDAthpd6PKSamlrYOCwshi6ltlu8_Vuh78nN83D5uWYzNZ2PbkZnnR1r8Rw9YK_ZjZLrlejUzfmvaLGAT9DtZNaIzUIHLRxeOVbS8A-63OjyAfeA9qrk-l4G6OoydvA7K0kt0ULDLzC2KLcA_e2RQauMhY1Ole2lhzwbwyeFDUmNtQ64IMeg0qbaj9T1Pog7XrAwBzRevWMcySp_Rvwfo8Bvnor18bWDvjjTwZPkgjrS-GdgTkgKWpiE4zh0B98-efXGSKDxMczkHwOTkQUPLCy2gcwFFmxKOHCsgjCgPe6AAzVbumw7nAwz-WnDr2zy7rYfG6LE5FO8-V_b-tkN13W6TqdCZEn0XcxL9bjKErzpYiy7KEsN0W5WOX5XIzS8Woyvk2yoRCjaXmbiiIpZptyGS2yXEzTdBJH0zB5X-Q_xOIuuLBrt9vuj_U_uD-O-ivFHoMDUq2oAb6V2iGDnXLe2Lcuij_-7ebg',
  played:
    'tj3.eJyVklFv2jAQx7_LPbsaVGNa_VIlxEAoJDQEGEM8uMkRPFI7tR0oRXz3yYFRaU-b5Ifz6e7-_v_OJyjxXWRKAgWjDpXKDRDYcy24tEAhK7kxIgMCui7RuCrLZc51DgQMZhpd1SzaLr8Ot_gxeCiel2_7YLzQi8FD91BmT4J152_4a6yj4H7eOzRt1gpZGKAnyLa8LFEWCBRKZfDO1loC-cxPlJDW6Vao7w6q0S2UkEVcO2WruTQb1EDACvQ18h1Qq2skYDKlsURj0lpLA_QbgRchC-UrWRugnRaBrFTZbixkbZ21-w4BtUdtxStOUPLSHoG2WwTw3Wq-UDo3QFdrAi9cSsxviTMBVaEUsvCVA0Oh3fnyz6cBwp3F1Qkkf3UkPOkYaJ7tgAKLkincJKbOFdBWQ1_J3MwM5s3dkTPxobmdyW2Wrz5H-QELR_Hsv6c1notm0eEiHDMWB94PNkkWfc8L4xnzoug5TZdJOp3H8YT1wv580H8Moi5jvVH6GLIkSMbLdOZNo5iNwnDgeyPX-ZTEP9l06BBs682m-WDti_blUX-tsEWgQpkLWfxZ8lYYq_SxgWePlTNclfx4hXrpuP4gt8krB6_roKZAXHHmPK5WMPgOBLqwJisIXeg14dCFKazX5_X5N-2PAI4',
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
