title: L at the start and the end
explanation: Your tongue tip touches the ridge behind your teeth. Lift it at the end of a word too, or "feel" turns
  into "few".
language: en-US
level: beginner
kind: consonants
focus: [l]
first_languages: [ja, ko, zh]
translations:
  zh:
    title: 词首和词尾的 l
    explanation: 舌尖抵住上齿龈。在词尾也要抬起舌尖，否则 feel 会听起来像 few。
  ru:
    title: Звук l в начале и в конце
    explanation: Кончик языка касается бугорков за зубами. Поднимайте его и в конце слова, иначе feel станет похоже
      на few.
prompts:
  - a little light
  - a tall hill
  - Lucy likes lemons.
  - Look at the yellow leaves.
  - I feel well today.
  - Please call me later.
  - The school bell is loud.
  - Fill the glass with cold milk.
  - Lily fell into the pool.
  - All the people left the hall.
