title: Fan or pan, feet or heat
explanation: F needs your teeth on your lip. P closes both lips, and h is only breath.
language: en-US
level: beginner
kind: pairs
focus: [f, p, h]
first_languages: [ko, ja, hi]
translations:
  zh:
    title: fan 还是 pan，feet 还是 heat
    explanation: f 要用牙齿碰嘴唇；p 要闭上双唇；h 只是呼气。
  ru:
    title: Fan или pan, feet или heat
    explanation: Для f зубы касаются губы. Для p губы смыкаются, а h — это просто выдох.
pairs:
  - [fan, pan]
  - [full, pull]
  - [coffee, copy]
  - [fast, past]
  - [feet, heat]
  - [fair, hair]
prompts:
  - a full cup
  - a hot fire
  - Please copy the coffee order.
  - Put the fish in the pan.
  - Four people fell in the pool.
  - Who has the food?
  - My feet feel the heat.
  - Her hair is fair.
  - Pay the fee at the post office.
  - Half of the farm is a forest.
