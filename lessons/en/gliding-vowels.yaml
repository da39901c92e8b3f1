title: The vowels of my, now and boy
explanation: Each of these slides from one vowel to another. Make the first part long and the second short.
language: en-US
level: beginner
kind: vowels
focus: [aɪ, aʊ, ɔɪ]
first_languages: [zh]
translations:
  zh:
    title: my、now 和 boy 的元音
    explanation: 这些音都从一个元音滑向另一个元音。前半部分长，后半部分短。
  ru:
    title: Гласные в my, now и boy
    explanation: Каждый из этих звуков скользит от одного гласного к другому. Первая часть долгая, вторая краткая.
pairs:
  - [buy, boy]
  - [tie, toy]
  - [down, dawn]
  - [foul, fall]
  - [mice, mouse]
  - [shout, shot]
prompts:
  - a bright light
  - a brown cow
  - a noisy toy
  - I like to ride my bike at night.
  - How loud is that sound?
  - The boy found a coin on the ground.
  - Try to find the right time.
  - text: Our house is south of the town.
    say:
      house: haʊs
  - Boil the rice and add some oil.
  - I enjoyed the view from the mountain.
