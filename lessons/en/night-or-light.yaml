title: Night or light
explanation: Your tongue tip is in the same place for both. N goes through your nose and l does not, so you can
  say l with your nose held.
language: en-US
level: intermediate
kind: pairs
focus: [n, l]
first_languages: [zh]
translations:
  zh:
    title: night 还是 light
    explanation: 两个音的舌尖位置相同。n 从鼻子出气，l 不从鼻子出气，所以捏住鼻子也能发 l。
  ru:
    title: Night или light
    explanation: Кончик языка стоит одинаково. N идёт через нос, а l — нет, поэтому l можно произнести с зажатым
      носом.
pairs:
  - [night, light]
  - ['no', low]
  - [nine, line]
  - [snow, slow]
  - [name, lame]
prompts:
  - a night light
  - Nine people stood in line.
  - The snow is falling slowly.
  - I need a longer nail.
  - Nina likes noodles.
  - No, the lamp is not new.
  - Let me know your last name.
  - Lunch is never late.
  - Our neighbor lost a necklace.
  - Look at the next lesson.
