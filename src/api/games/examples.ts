// The requests that the OpenAPI document shows, by path. The build adds the service's answers.

/**
 * Different versions of zlib compress a game differently. The OpenAPI document always shows these
 * fixed strings, so that it does not depend on the version of Node.
 */
export const GAMES = {
  started:
    'tj3.eJyVUsFy2jAQ_Zc9K1NgoGl0yRhQghOwiTFQmulBkRdbxayIJEMSJv_ekdtJD720M7rszu57-97TGWp80coQcHDmdDCFAwaqQrVzzR44fBl0i04ft1eXvT4wOEqrJXngoGrpnFbAwDY1urDvJRXSFsDAobIYppZJtenfVfg2uSofNs_H8Wxt15Or0alW91qMVs_4Y2aTcW91c2rXvNdUOuBnUJWsa6QSgUNtHF74xlJ72-_-3GjygfeA9uJkWt7SaCrTJjB7K8lt0QIDr3FoUe6Ae9sgA6eMxRqdyxtLDvhnBviiKkklzjTpfRB-yeBJU2mGhhoHfNBhoGqjdjNNjQ9yewMG5ojW6z3OkWTtX4F3OwHKW7k2tnDAH78zeJJEWHw03hmYA5KmcmiCWRy6g0___FqTZJD9eAaS--BORMEXK9UOONxH0-k4SuCDZRHEAu-0oRgq3NJh0dbBUJee2uqdfcANzR80Mcqm4m7x32it7DLcFifLLF2KRZJEaTrN5lk8XEaL7Ju4nV8vxCje3E7SWZ5HIp9EYpUsb8Zr8TUSkRjepLfXcZ7Fq7FYx3ks4od0k-TpLI3HwYWq2W7bf9f7xQ28-3eyHQYHpEJTCXwra4cMKu28sa9tFD8BdTr1Kg',
  dealt:
    'tj3.eJyVUsGO2jAQ_Zc5e1VA0BZfVgkxkF1I2BCgdNWD1xmCS7BZ24HdRfx75SCxUk-t5Msbzcyb957PUOGbFFoBBatPB11YIHDkRnLlgIKouLVSAAFTV2h9l-Oq4KYAAhaFQd-1SLbr7sMWP8b98mn9eoymK7Ma9wenSjxKNli-4u-pSaLOcnhqxpyTqrRAzyC2vKpQlQgUKm3xztVGAfmsz7RUzvMe0NyddMNbaqnKtPbMznBlN2iAgJMYGuQ7oM7USMAKbbBCa_PaKAv0K4EXqUodalVboL0WAVFpsZtKVTsvrdMjoI9onNzjDBWv3DvQdosAvjnDV9oUFujzLwIvXCksboULAX1AJVUZam8MhXbvyz-_xhDuJT6fQfG9dyJQ3gPDxc6DAUuyeQ43lrkXBrTVBKBVYRcWiwZ782x6atCF3NaF-nNbGLF4ki7-e1sju2yyjlfxlLE0Cn6wWbYaBUGcLliQJE95vs7y-TJNZ2wYj5bj0X2UDBgbTvL7mGVRNl3ni2CepGwSx-MwmPjJxyz9yeYP3oVtvdk0f6x95b4e9VeKLQIHVIVUJdANrywS2ErrtHm_ZiO2KHa23gOF77120eripv-t04XLH9eH7ig',
  played:
    'tj3.eJyVkkFz2jAQhf_LnpUpZEKT6JIxoAQnYBMwUMpwUOTFVjErIskhNJP_3pGTJp2e2hkfVprdfX7f0wtU-KyVIeDgzGFvcgcMnqTVkjxwUJV0TitgYOsKXejyknJpc2DgUFkMXbOkXJ7dlvhzcFncLx-f-qOFXQwue4dK3WnRmz_ij5FN-qfz60Mz5r2mwgF_AVXKqkIqEDhUxuGJry0B-7wfG00-6O7RnhxMo1sYTUVaB2VvJbkNWmDgNXYtyi1wb2tk4JSxWKFzWW3JAf_K4EFTYbqGage802KgKqO2I021D9ZOOwzME1qvdzhGkpU_Am-3GOCzt3JhbO6Ar9YMHiQR5n9c4LMqJRU40qR39Q74-SsDs0fSVHRNgMWh3fnyz18DSQbbqxcguQt0IgpcrFRb4CCSyRQ-JKbBKfBWk4ih3M0c5s050HTpoTm9so9dXfO5qtsX8TCd_fe2hkPRhB8v4pEQaT_6JsaTxU0UxelMRElyn2XLSTadp-lYXMc388HNVT_pCXE9zK5iMelPRstsFk2TVAzjeNCNhmHybpJ-F9PbgKCsN5vm0bXftN9-6q9YWwz2SLmm4nfwpXbe2GMDzx_3wfC-ksd3qG8T768qpPvOIeoFqBmw0KyCx9UKBhfAoAdrtoI4lFFT3oYyg_U6QFAlqq0LocNFp523znBzeX56Bq-_AHWSDtY',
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
