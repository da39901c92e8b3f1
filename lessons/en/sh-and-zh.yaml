title: The sounds of shoe and measure
explanation: Push your lips forward and say "shh". Add your voice, and you have the middle of "measure".
language: en-US
level: intermediate
kind: consonants
focus: [ʃ, ʒ]
first_languages: [es, zh, hi]
translations:
  zh:
    title: shoe 和 measure 中的辅音
    explanation: 嘴唇前突发出 sh；加上声带振动，就是 measure 中间的音。
  ru:
    title: Согласные в shoe и measure
    explanation: Выдвиньте губы и произнесите мягкое «ш». Добавьте голос — получится звук из середины слова measure.
prompts:
  - fresh fish
  - a special occasion
  - She washed her shirt.
  - Show me the way to the station.
  - It was a pleasure to meet you.
  - I usually watch television.
  - Measure the sugar in a dish.
  - The ship was full of treasure.
  - We should make a decision.
  - Asia has a huge population.
