title: Telling or asking
explanation: The same words can tell or ask. Only the melody shows which, so make the fall or the rise clear.
language: en-US
level: advanced
kind: intonation
translations:
  zh:
    title: 陈述还是提问
    explanation: 同样的词既可以陈述也可以提问，区别只在语调，所以升降要明显。
  ru:
    title: Утверждение или вопрос
    explanation: Одни и те же слова могут быть утверждением и вопросом. Различает их только мелодия, поэтому повышайте
      и понижайте тон отчётливо.
prompts:
  - text: You are leaving.
    ending: fall
  - text: You are leaving?
    ending: rise
  - text: She won the game.
    ending: fall
  - text: She won the game?
    ending: rise
  - text: It is Monday.
    ending: fall
  - text: It is Monday?
    ending: rise
  - text: They have a new car.
    ending: fall
  - text: They have a new car?
    ending: rise
  - text: Would you like tea or coffee?
    tip: 'A choice: rise on "tea" and fall on "coffee".'
    ending: fall
  - text: We need eggs, milk, and flour.
    tip: 'A list: rise on each thing, and fall on the last.'
    ending: fall
