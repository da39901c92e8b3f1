title: Small words go quiet
explanation: In a sentence, words such as "to", "of", "and" and "for" shrink to a quick "uh". Lean on the words
  that carry meaning.
language: en-US
level: intermediate
kind: weak_forms
focus: [ə]
translations:
  zh:
    title: 小词要弱读
    explanation: 在句子里，to、of、and、for 等词会弱化成很快的“呃”。把力气用在有实际意义的词上。
  ru:
    title: Служебные слова слабеют
    explanation: В предложении слова to, of, and, for сжимаются до короткого слабого звука. Выделяйте слова, которые
      несут смысл.
prompts:
  - a glass of water
  - bread and butter
  - I have to go to work.
  - This is for you.
  - She is at the station.
  - We came from the park.
  - He is as tall as his father.
  - Would you like some more?
  - It is better than the last one.
  - A friend of mine is waiting for a bus.
