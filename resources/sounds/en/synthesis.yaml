# How to hand our phones to a synthesiser. A phone that a table leaves out is written as it stands.
spelling_is_enough: true  # so only pinned words are given as phonemes

# espeak-ng's names for them, as written between [[ and ]].
espeak: {
  ɑ: "A:", æ: a, ʌ: V, ə: "@", ɔ: "O:", aʊ: aU, aɪ: aI, ɛ: E, ɝ: "3:", ɚ: "3", eɪ: eI, ɪ: I, i: "i:", oʊ: oU,
  ɔɪ: OI, ʊ: U, u: "u:", tʃ: tS, ð: D, ɡ: g, dʒ: dZ, ŋ: "N", ɹ: r, ʃ: S, θ: T, ʒ: Z,
  iː: "i:", uː: "u:", ɑː: "A:", ɒ: "0", ɔː: "O:", ɜː: "3:", əʊ: oU, ɪə: i@, eə: e@, ʊə: U@,
}

# The IPA that a Piper voice was trained on, by the espeak-ng voice that wrote it. A key of two phones
# joins them within a syllable.
piper:
  en-us: {ɑ: ɑː, ɔ: ɔː, ɝ: ɜː, i: iː, u: uː, ɒ: ɑː, əʊ: oʊ, ɪə: ɪɹ, eə: ɛɹ, ʊə: ʊɹ}
  en: {
    ɑ: ɒ, æ: a, ɔ: ɔː, ɝ: ɜː, ɚ: ə, i: iː, u: uː, oʊ: əʊ, ɪə: iə,
    ɑ ɹ: ɑː, ɔ ɹ: ɔː, ɪ ɹ: iə, i ɹ: iə, ɛ ɹ: eə, ʊ ɹ: ʊə,
  }
