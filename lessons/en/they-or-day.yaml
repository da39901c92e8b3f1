title: They or day, breathe or breeze
explanation: For "they", your tongue buzzes between your teeth. For d and z it stays behind them.
language: en-US
level: intermediate
kind: pairs
focus: [ð, d, z]
first_languages: [zh, es, ja, ko, ru, ar, hi]
translations:
  zh:
    title: they 还是 day，breathe 还是 breeze
    explanation: 发 they 时舌尖在齿间振动；发 d 和 z 时舌头留在牙齿后面。
  ru:
    title: They или day, breathe или breeze
    explanation: На they язык дрожит между зубами. Для d и z он остаётся за зубами.
pairs:
  - [they, day]
  - [then, den]
  - [there, dare]
  - [those, doze]
  - [breathe, breeze]
  - [then, zen]
prompts:
  - the other day
  - They came the next day.
  - Breathe in the cool breeze.
  - Those dogs are theirs.
  - Then Dan opened the door.
  - My brother does the dishes.
  - These days the weather is dry.
  - I would rather go to the zoo.
  - Their father is a dancer.
  - Does this one go with that one?
