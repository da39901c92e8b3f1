title: How things work
explanation: Imagine that you are explaining these to a friend. Stress each new idea, and let the small words go
  by quickly.
language: en-US
level: advanced
kind: passage
translations:
  zh:
    title: 身边的科学
    explanation: 想象你在向朋友解释这些内容。重读每个新信息，小词快速带过。
  ru:
    title: Как это устроено
    explanation: Представьте, что объясняете это другу. Выделяйте каждую новую мысль, а служебные слова проговаривайте
      быстро.
prompts:
  - When the sun warms the sea, some of the water rises into the air. Higher up, it cools and forms clouds. Sooner
    or later it falls as rain, and rivers carry it back to the sea.
  - Your voice begins in your throat, where two small folds shake as the air passes. Your tongue and lips then shape
    the sound. A tiny movement is enough to turn one word into another.
  - Every autumn, millions of birds fly south to find food. Some travel for weeks, over mountains and oceans. They
    find their way by the sun and the stars, and many return to the same nest in spring.
  - Bread needs only flour, water, salt, and yeast. The yeast makes bubbles of gas, which help the dough to rise.
    In the oven the bubbles grow, and the outside turns brown.
  - The moon has no light of its own. It shines because the sun is shining on it. As it travels around the earth,
    we see more or less of its bright side.
