title: Placement check
explanation: Say each sentence once, in your normal voice. Together they hold the sounds that learners find hardest,
  and they show where to begin.
language: en-US
level: beginner
kind: placement
translations:
  zh:
    title: 水平测试
    explanation: 用平常的声音把每句话读一遍。这些句子包含了学习者最难发的音，可以帮你找到起点。
  ru:
    title: Проверка уровня
    explanation: Прочитайте каждое предложение один раз обычным голосом. В них собраны самые трудные звуки, и они
      покажут, с чего начать.
prompts:
  - I think my brother is thirty this month.
  - Please sit in the big green seat.
  - The black cat ran under my bed.
  - We never visit the village in winter.
  - She took a good look at the full moon.
  - The young boy is singing a long song.
  - George usually chooses a large orange.
  - Our teacher found a really useful dictionary.
