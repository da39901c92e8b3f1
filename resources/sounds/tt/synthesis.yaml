# espeak-ng misreads much of Tatar spelling, so it is given our own phones, under its names for them.
espeak: {
  ɑ: a, ɒ: "0", æ: "&", ø: W, ɤ: V, ʔ: "?", ʃ: S, ʒ: Z, ɕ: S;, ʑ: Z;, ŋ: "N", ʁ: 'Q"', tɕ: tS;, ɕː: S;|S;,
}
words_per_minute: 110  # Tatar words are long
