title: T and d
explanation: Touch the ridge behind your top teeth, not the teeth themselves. T has a puff of air, and d has voice.
language: en-US
level: beginner
kind: consonants
focus: [t, d]
first_languages: [hi, ko]
translations:
  zh:
    title: t 和 d
    explanation: 舌尖抵住上齿龈，而不是牙齿。t 要送气，d 要振动声带。
  ru:
    title: Звуки t и d
    explanation: Касайтесь бугорков за верхними зубами, а не самих зубов. T произносится с придыханием, d — с голосом.
pairs:
  - [ten, den]
  - [time, dime]
  - [town, down]
  - [try, dry]
  - [two, do]
prompts:
  - time for tea
  - a dark day
  - Take two tickets.
  - Dan did the dishes.
  - Turn the table to the door.
  - Tell the doctor today.
  - The dog is digging in the sand.
  - Ted took a taxi into town.
  - Dinner is at ten to eight.
  - Don't touch the dirty towel.
