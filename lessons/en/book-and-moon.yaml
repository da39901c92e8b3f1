title: The vowels of book and moon
explanation: The vowel of "book" is short, with soft lips. For "moon", push your lips forward and hold it.
language: en-US
level: beginner
kind: vowels
focus: [ʊ, u]
translations:
  zh:
    title: book 和 moon 的元音
    explanation: book 的元音短，嘴唇放松；发 moon 时嘴唇前噘并拉长。
  ru:
    title: Гласные в book и moon
    explanation: Гласный в book короткий, губы расслаблены. Для moon вытяните губы и потяните звук.
pairs:
  - [full, fool]
  - [pull, pool]
  - [look, Luke]
  - [look, lock]
prompts:
  - a good book
  - new blue shoes
  - The cook took some sugar.
  - Put your foot on the wood.
  - The moon will be full soon.
  - Who moved my soup spoon?
  - You should look at the pool.
  - Two students stood by the school.
  - Could you choose some good fruit?
  - The woman pushed through the bushes.
