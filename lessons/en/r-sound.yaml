title: The English r
explanation: Pull your tongue back and touch nothing. It does not tap or roll.
language: en-US
level: beginner
kind: consonants
focus: [ɹ]
first_languages: [ja, ko, ru, es, ar, hi]
translations:
  zh:
    title: 英语的 r
    explanation: 舌头后缩，不碰任何地方，也不要弹动或颤动。
  ru:
    title: Английский звук r
    explanation: Оттяните язык назад и ничего им не касайтесь. Он не ударяет и не дрожит.
prompts:
  - a red rose
  - the right road
  - Rob runs around the room.
  - It rarely rains in April.
  - Sorry, I am in a hurry.
  - The rabbit ate a carrot.
  - Try the brown bread.
  - Mary wrote a true story.
  - My friend drives a green truck.
  - Remember to bring the radio.
