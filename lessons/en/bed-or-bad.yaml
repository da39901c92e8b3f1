title: Bed or bad
explanation: Open one finger wide for "bed" and two for "bad". The vowel of "bad" is longer, too.
language: en-US
level: beginner
kind: pairs
focus: [ɛ, æ]
first_languages: [zh, ko, ru, hi, es]
translations:
  zh:
    title: bed 还是 bad
    explanation: 发 bed 时嘴张一指宽，发 bad 时两指宽，而且 bad 的元音更长。
  ru:
    title: Bed или bad
    explanation: Для bed откройте рот на один палец, для bad — на два. Гласный в bad ещё и длиннее.
pairs:
  - [bed, bad]
  - [men, man]
  - [pen, pan]
  - [said, sad]
  - [head, had]
  - [met, mat]
prompts:
  - a bad bed
  - ten men
  - The man met his best friend.
  - Dad said he was sad.
  - Put the eggs in the pan.
  - Send the bag back.
  - Ben has a red cap.
  - The cat slept on the mat.
  - Ann left her pen in the van.
  - I had a bad headache.
