title: The two sounds of th
explanation: Put your tongue tip between your teeth. Blow for "thank", and add your voice for "this".
language: en-US
level: beginner
kind: consonants
focus: [θ, ð]
translations:
  zh:
    title: th 的两种读音
    explanation: 舌尖放在上下齿之间。吹气发 thank 的 th，加上声带振动发 this 的 th。
  ru:
    title: Два звука th
    explanation: Поместите кончик языка между зубами. Для thank просто подуйте, для this добавьте голос.
prompts:
  - thank you
  - this and that
  - Both of them are thirsty.
  - My mother and father came together.
  - There is nothing in the bath.
  - The weather is better in the north.
  - They have three other brothers.
  - Breathe through your mouth.
  - I thought that was the truth.
  - These leather gloves are rather thin.
