title: Ship or sheep
explanation: Length is only half of it. "Sheep" has a high, tense tongue, and "ship" a lower, relaxed one.
language: en-US
level: beginner
kind: pairs
focus: [ɪ, i]
first_languages: [zh, es, ja, ko, ru, ar]
translations:
  zh:
    title: ship 还是 sheep
    explanation: 区别不只在长短。sheep 的舌位高而紧张，ship 的舌位较低而放松。
  ru:
    title: Ship или sheep
    explanation: Дело не только в долготе. В sheep язык высокий и напряжённый, в ship — ниже и расслаблен.
pairs:
  - [ship, sheep]
  - [sit, seat]
  - [fill, feel]
  - [chip, cheap]
  - [hit, heat]
  - [slip, sleep]
  - [see, say]
  - [week, wake]
prompts:
  - a big ship
  - a white sheep
  - The sheep is on the ship.
  - Sit in this seat.
  - These chips are cheap.
  - Did you feel it?
  - Fill the dish with beans.
  - These shoes fit my feet.
  - He will leave in a week.
  - Jim eats a peach with his dinner.
