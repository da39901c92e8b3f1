title: Thin or thing
explanation: End "thin" with your tongue tip up. End "thing" with the tip down and the back up, and add no g.
language: en-US
level: intermediate
kind: pairs
focus: [n, ŋ]
first_languages: [zh, es, ru, ja, ar]
translations:
  zh:
    title: thin 还是 thing
    explanation: thin 结尾舌尖抬起；thing 结尾舌尖放下、舌根抬起，不要加 g。
  ru:
    title: Thin или thing
    explanation: В конце thin кончик языка поднят. В конце thing он внизу, а поднята задняя часть; «г» добавлять
      не нужно.
pairs:
  - [thin, thing]
  - [win, wing]
  - [sin, sing]
  - [ran, rang]
  - [sun, sung]
  - [ton, tongue]
prompts:
  - a thin thing
  - a long run
  - Ron ran when the phone rang.
  - The sun is shining.
  - My son has sung that song.
  - Nothing went wrong.
  - Hang the ring on a pin.
  - The king can win.
  - We are going in the morning.
  - Ken is bringing a strong string.
