title: At school
explanation: Things to say in class when you need help or have an answer.
language: en-US
level: beginner
kind: everyday
translations:
  zh:
    title: 在学校
    explanation: 在课堂上求助或回答问题时说的话。
  ru:
    title: В школе
    explanation: Что сказать на уроке, когда нужна помощь или готов ответ.
prompts:
  - text: May I ask a question?
    ending: rise
  - I don't understand this word.
  - text: What page are we on?
    ending: fall
  - text: Can I borrow your ruler?
    ending: rise
  - I finished my homework.
  - Sorry I'm late.
  - Please speak more slowly.
  - I like science and history.
  - We have a test on Friday.
  - Let's work together.
