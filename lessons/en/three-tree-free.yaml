title: Three, tree or free
explanation: Th lets the air flow over your tongue. T stops the air, and f is made with your lip.
language: en-US
level: intermediate
kind: pairs
focus: [θ, t, f]
first_languages: [hi, es, ru, ko]
translations:
  zh:
    title: three、tree 还是 free
    explanation: 发 th 时气流从舌面流过；t 会挡住气流，f 则用下唇。
  ru:
    title: Three, tree или free
    explanation: На th воздух идёт поверх языка. T перекрывает воздух, а f образуется губой.
pairs:
  - [three, tree]
  - [thin, tin]
  - [thank, tank]
  - [both, boat]
  - [three, free]
  - [thirst, first]
prompts:
  - three trees
  - Three tickets are free.
  - Both boats are thin.
  - Thank you for filling the tank.
  - I thought he taught math.
  - The first thing is the truth.
  - Fred threw the ball through the tree.
  - Thirty feet is far enough.
  - Brush your teeth at ten.
  - The fourth team had nothing to eat.
