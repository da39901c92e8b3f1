title: M, n and ng
explanation: All three hum through your nose. Close your lips for m, lift your tongue tip for n, and lift the back
  of your tongue for ng.
language: en-US
level: beginner
kind: consonants
focus: [m, n, ŋ]
translations:
  zh:
    title: m、n 和 ng
    explanation: 三个音都从鼻腔发出。m 闭唇，n 抬舌尖，ng 抬舌根。
  ru:
    title: Звуки m, n и ng
    explanation: Все три звука идут через нос. Для m сомкните губы, для n поднимите кончик языка, для ng — его заднюю
      часть.
pairs:
  - [some, sun]
  - [game, gain]
  - [them, then]
  - [mice, nice]
prompts:
  - Monday morning
  - nine new names
  - My mom makes lemon jam.
  - No one knows the number.
  - The king is singing a song.
  - Come home in time for dinner.
  - Spring is coming soon.
  - Bring something warm.
  - The young man is running.
  - I am learning a new language.
