title: Stress in short words
explanation: One syllable in each word is longer, louder and higher. Most nouns stress the first, and many verbs
  the second.
language: en-US
level: beginner
kind: stress
translations:
  zh:
    title: 双音节词的重音
    explanation: 每个词都有一个音节更长、更响、更高。多数名词重读第一个音节，许多动词重读第二个。
  ru:
    title: Ударение в коротких словах
    explanation: Один слог в слове дольше, громче и выше остальных. У большинства существительных это первый слог,
      у многих глаголов — второй.
prompts:
  - table
  - begin
  - window
  - forget
  - The teacher is happy.
  - Repeat and explain.
  - My sister plays the guitar.
  - We decided to return.
  - The hotel has a garden.
  - Believe me, the answer is simple.
