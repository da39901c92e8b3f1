title: Finishing the word
explanation: The last consonant often carries the meaning. Say it lightly, and add no vowel after it.
language: en-US
level: beginner
kind: clusters
focus: [t, d, k, ɡ]
first_languages: [zh, es, ko, ja]
translations:
  zh:
    title: 读完整个词
    explanation: 词尾辅音常常决定词义。要轻轻读出来，后面不要加元音。
  ru:
    title: Договариваем слово
    explanation: Последний согласный часто определяет смысл. Произнесите его легко и не добавляйте после него гласный.
pairs:
  - [seat, see]
  - [side, sigh]
  - [bike, buy]
  - [lace, lay]
  - [plays, play]
  - [feel, fee]
  - [time, tie]
prompts:
  - a good night
  - a big bag
  - Take a seat.
  - I like your bike.
  - The road is wide.
  - Keep the milk cold.
  - What time is it?
  - He made a nice cake.
  - Put the book back.
  - Five kids played outside.
