title: The quiet vowel of about
explanation: The commonest vowel in English is a short, quiet "uh". Any vowel letter can spell it in a syllable
  without stress.
language: en-US
level: intermediate
kind: vowels
focus: [ə]
translations:
  zh:
    title: about 中的轻元音
    explanation: 英语中最常见的元音是又轻又短的“呃”。在非重读音节里，任何元音字母都可能读成它。
  ru:
    title: Слабый гласный в about
    explanation: Самый частый гласный английского языка — короткий и слабый. В безударном слоге его может обозначать
      любая гласная буква.
prompts:
  - a banana
  - about seven o'clock
  - The sofa is comfortable.
  - Anna arrived from Canada.
  - I agree with the pilot.
  - The lesson was a success.
  - Can you open the umbrella?
  - There is a problem with the camera.
  - A lemon and a melon, please.
  - The children are asleep in the cinema.
