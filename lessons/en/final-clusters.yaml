title: Crowded endings
explanation: Some words end in three consonants. Slow down, and link the last one to the next word when it starts
  with a vowel.
language: en-US
level: advanced
kind: clusters
focus: [s, t, k, d]
translations:
  zh:
    title: 词尾辅音连缀
    explanation: 有些词以三个辅音结尾。放慢速度；如果下一个词以元音开头，就把最后一个辅音连过去。
  ru:
    title: Скопления согласных в конце
    explanation: Некоторые слова кончаются тремя согласными. Не спешите и присоединяйте последний к следующему слову,
      если оно начинается с гласного.
prompts:
  - the next exit
  - six months ago
  - He asked a question.
  - The desks are empty.
  - She helps at the library.
  - I fixed it myself.
  - The world is changing fast.
  - Our guests arrived at twelve.
  - He thanks all his friends.
  - The films are the same length.
