title: Words that start with s
explanation: Start with the hiss and go straight to the next consonant. Put no vowel before the s or after it.
language: en-US
level: intermediate
kind: clusters
focus: [s, p, t, k]
first_languages: [es, ar, hi, ja, ko]
translations:
  zh:
    title: 以 s 开头的辅音连缀
    explanation: 从“嘶”声直接过渡到下一个辅音，s 的前后都不要加元音。
  ru:
    title: Слова, которые начинаются с s
    explanation: Начните со свиста и сразу переходите к следующему согласному. Не вставляйте гласный ни до s, ни
      после.
prompts:
  - a small school
  - a strong smell
  - Steve speaks Spanish.
  - Stop at the next street.
  - Spring starts slowly.
  - The sky is full of stars.
  - Students study in the square.
  - A spider is on the screen.
  - Spread the jam with a spoon.
  - Stand still and smile.
