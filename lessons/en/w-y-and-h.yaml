title: W, y and h
explanation: These three glide into the next vowel. W starts with round lips, y with a smile, and h with only a
  breath.
language: en-US
level: beginner
kind: consonants
focus: [w, j, h]
translations:
  zh:
    title: w、y 和 h
    explanation: 这三个音都滑向后面的元音。w 从圆唇开始，y 从微笑的口型开始，h 只是一口气。
  ru:
    title: Звуки w, y и h
    explanation: Все три звука плавно переходят в гласный. W начинается с округлённых губ, y — с улыбки, h — с простого
      выдоха.
pairs:
  - [heat, eat]
  - [hair, air]
  - [hold, old]
  - [yam, am]
  - [hand, and]
  - [hat, cat]
prompts:
  - warm water
  - a happy home
  - We went away for a week.
  - Yes, you are young.
  - Harry has a heavy hat.
  - Why were you waiting?
  - The yellow one is yours.
  - Who is hiding behind the hill?
  - I heard some beautiful music yesterday.
  - He will help you with your homework.
