title: Long sentences
explanation: A long sentence falls into groups of meaning. If you need a breath, take it between groups, never after
  "the" or "of".
language: en-US
level: advanced
kind: phrasing
translations:
  zh:
    title: 长句
    explanation: 长句可以分成几个意群。需要换气时，在意群之间换，不要停在 the 或 of 后面。
  ru:
    title: Длинные предложения
    explanation: Длинное предложение делится на смысловые группы. Берите дыхание между ними, но не после the или
      of.
prompts:
  - The woman in the blue coat is waiting for the last train.
  - We stayed inside all morning because the snow was so deep.
  - The book that you lent me is on the kitchen table.
  - As soon as the sun came up we started climbing the hill.
  - Everyone who finishes early can help in the garden.
  - I would like to know why the lights are still on.
  - The old bridge at the end of the village is made of stone.
  - She promised to call us when she reached the airport.
  - Learning a new language takes a little time every day.
  - The children sat by the fire while their grandfather told a story.
