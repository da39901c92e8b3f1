title: The vowels of see and sit
explanation: Smile and hold the vowel of "see". For "sit", relax your lips and keep it short.
language: en-US
level: beginner
kind: vowels
focus: [i, ɪ]
translations:
  zh:
    title: see 和 sit 的元音
    explanation: 发 see 的元音时微笑并拉长；发 sit 时嘴唇放松，声音要短。
  ru:
    title: Гласные в see и sit
    explanation: Для гласного в see улыбнитесь и потяните звук. Для sit расслабьте губы и произнесите его коротко.
prompts:
  - green tea
  - a big fish
  - We meet each week.
  - Please keep the street clean.
  - Tim is in the kitchen.
  - This little pig is pink.
  - She needs three clean sheets.
  - Bring me a drink of milk.
  - Six people sleep in the field.
  - Is this seat free?
