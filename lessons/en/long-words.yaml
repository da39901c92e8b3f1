title: Stress that moves
explanation: The endings -tion, -ic and -ity pull the stress onto the syllable just before them. The other vowels
  grow quiet.
language: en-US
level: advanced
kind: stress
translations:
  zh:
    title: 会移动的重音
    explanation: 词尾 -tion、-ic 和 -ity 会把重音拉到紧挨着它们的前一个音节上，其余元音随之弱化。
  ru:
    title: Подвижное ударение
    explanation: Суффиксы -tion, -ic и -ity перетягивают ударение на слог перед собой. Остальные гласные ослабевают.
prompts:
  - Take a photograph.
  - She studies photography.
  - The economy is growing.
  - We had an economic problem.
  - Education is important.
  - Thank you for the invitation.
  - Electricity is expensive.
  - It is a real possibility.
  - The scientist made a scientific discovery.
  - Communication is a responsibility.
