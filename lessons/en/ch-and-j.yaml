title: The sounds of chair and job
explanation: Stop the air with your tongue, then let it burst out. "Chair" starts without voice, and "job" with
  it.
language: en-US
level: beginner
kind: consonants
focus: [tʃ, dʒ]
first_languages: [es, ar, ru]
translations:
  zh:
    title: chair 和 job 中的辅音
    explanation: 先用舌头挡住气流，再让它冲出。chair 开头不振动声带，job 则要振动。
  ru:
    title: Согласные в chair и job
    explanation: Перекройте воздух языком и резко выпустите его. Chair начинается без голоса, job — с голосом.
pairs:
  - [cheap, jeep]
  - [choke, joke]
  - [rich, ridge]
  - [chain, Jane]
  - [two, chew]
  - [jet, get]
prompts:
  - cheap cheese
  - orange juice
  - The children chose chocolate.
  - Jack has a new job.
  - Watch the teacher in the kitchen.
  - The bridge is just past the village.
  - Change your jacket before lunch.
  - Which page has the picture?
  - Jane enjoys a game of chess.
  - The judge sat on a large chair.
