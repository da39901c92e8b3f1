title: Near, hair and tour
explanation: Before the letter r, a vowel slides. Americans end on an r, and British speakers on a quiet "uh".
language: en-US
level: intermediate
kind: vowels
focus: [ɹ, ɪ, ɛ, ʊ]
translations:
  zh:
    title: near、hair 和 tour
    explanation: 元音在字母 r 前会滑动。美式发音以卷舌音结束，英式发音以轻轻的“呃”结束。
  ru:
    title: Near, hair и tour
    explanation: Перед буквой r гласный скользит. Американцы заканчивают его звуком r, британцы — слабым нейтральным
      гласным.
prompts:
  - near here
  - fair hair
  - Come here, my dear.
  - Where is the spare chair?
  - The air is clear this year.
  - Take care on the stairs.
  - Are you sure about the tour?
  - We can share a pear.
  - The water here is pure.
  - I can hear a bear over there.
