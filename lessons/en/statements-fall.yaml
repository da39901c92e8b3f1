title: The falling voice
explanation: Statements end with a fall, and so do questions that start with what, where or how. Compare your pitch
  line with the model's.
language: en-US
level: beginner
kind: intonation
translations:
  zh:
    title: 降调
    explanation: 陈述句以降调结束，以 what、where、how 开头的问句也是如此。把你的音高线和示范比一比。
  ru:
    title: Нисходящий тон
    explanation: Утверждения заканчиваются понижением тона, как и вопросы с what, where, how. Сравните свою линию
      тона с образцом.
prompts:
  - text: My name is Maria.
    ending: fall
  - text: It is a lovely morning.
    ending: fall
  - text: We are going home.
    ending: fall
  - text: The train leaves at nine.
    ending: fall
  - text: What is your name?
    ending: fall
  - text: Where are you going?
    ending: fall
  - text: How old is your dog?
    ending: fall
  - text: When does the film begin?
    ending: fall
  - text: Why are you smiling?
    ending: fall
  - text: Please come in.
    ending: fall
