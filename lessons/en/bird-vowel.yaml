title: The vowels of bird and teacher
explanation: Er, ir and ur all spell one vowel. Americans pull the tongue back for it; in Britain the tongue stays
  flat.
language: en-US
level: intermediate
kind: vowels
focus: [ɝ, ɚ]
first_languages: [ja, ko, ru, es]
translations:
  zh:
    title: bird 和 teacher 的元音
    explanation: er、ir、ur 拼写的是同一个元音。美式发音要把舌头后缩，英式发音舌头保持平放。
  ru:
    title: Гласные в bird и teacher
    explanation: Сочетания er, ir и ur обозначают один гласный. Американцы оттягивают для него язык назад, а у британцев
      язык лежит плоско.
pairs:
  - [work, walk]
  - [bird, bed]
  - [turn, ten]
  - [shirt, shut]
prompts:
  - the first word
  - a purple shirt
  - The early bird gets the worm.
  - Her birthday is on Thursday.
  - The nurse works in Germany.
  - Turn left at the third church.
  - My sister is a better singer.
  - We learned about the world.
  - The farmer heard the thunder.
  - Never hurry over your dinner.
