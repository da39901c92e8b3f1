title: The vowels of bed and day
explanation: The vowel of "bed" is short and still. The vowel of "day" moves, and your mouth closes as you say it.
language: en-US
level: beginner
kind: vowels
focus: [ɛ, eɪ]
first_languages: [es, hi, ar, zh]
translations:
  zh:
    title: bed 和 day 的元音
    explanation: bed 的元音短而不动；day 的元音有滑动，发音时嘴慢慢合拢。
  ru:
    title: Гласные в bed и day
    explanation: Гласный в bed короткий и ровный. Гласный в day скользит, и рот при этом прикрывается.
pairs:
  - [pen, pain]
  - [wet, wait]
  - [let, late]
  - [tell, tail]
  - [bed, bid]
  - [ten, tin]
  - [pen, pine]
  - [red, ride]
prompts:
  - ten red pens
  - a rainy day
  - Get ready for bed.
  - My best friend sent a letter.
  - The train came late again today.
  - Jane made a great cake.
  - We waited in the wet weather.
  - Tell me your name and age.
  - They spent seven days in Spain.
  - The baby fell asleep at eight.
