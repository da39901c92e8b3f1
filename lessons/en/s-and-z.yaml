title: S and z
explanation: Hiss for s and buzz for z. Put a finger on your throat, and you will feel the z.
language: en-US
level: beginner
kind: consonants
focus: [s, z]
first_languages: [es, zh, ko, hi]
translations:
  zh:
    title: s 和 z
    explanation: s 是“嘶”声，z 是嗡嗡声。把手指放在喉咙上，发 z 时能感到振动。
  ru:
    title: Звуки s и z
    explanation: 'S свистит, z жужжит. Положите палец на горло: на z оно дрожит.'
pairs:
  - [sip, zip]
  - [Sue, zoo]
  - [price, prize]
  - [bus, buzz]
  - [peace, peas]
  - [ice, eyes]
prompts:
  - sweet and sour
  - a busy zoo
  - Sam sat in the sun.
  - Zebras are amazing animals.
  - The music is too noisy.
  - This lesson seems easy.
  - Please choose a size.
  - My cousin sells roses.
  - The bus stops outside the museum.
  - Susan always closes her eyes.
