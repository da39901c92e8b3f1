title: Where to pause
explanation: Rest at commas and full stops. Say the words between them in one breath.
language: en-US
level: intermediate
kind: phrasing
translations:
  zh:
    title: 在哪里停顿
    explanation: 在逗号和句号处停顿，它们之间的词要一口气读完。
  ru:
    title: Где делать паузы
    explanation: Делайте паузы на запятых и точках. Слова между ними произносите на одном дыхании.
prompts:
  - After lunch, we went for a walk.
  - If it rains, we will stay at home.
  - My brother, who is a doctor, works at night.
  - First, wash your hands.
  - When the bell rang, everyone stood up.
  - I wanted to come, but I missed the bus.
  - Luckily, nobody was hurt.
  - Open the box, take out the map, and follow it.
  - By the way, your mother called.
  - It was late, so we took a taxi.
