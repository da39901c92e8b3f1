title: Joining words up
explanation: A final consonant joins a vowel that follows it, so "pick it up" sounds like one word. Leave no gaps.
language: en-US
level: advanced
kind: weak_forms
translations:
  zh:
    title: 连读
    explanation: 词尾辅音和后面的元音连在一起，所以 pick it up 听起来像一个词。中间不要断开。
  ru:
    title: Связываем слова
    explanation: Конечный согласный соединяется со следующим гласным, и pick it up звучит как одно слово. Не делайте
      разрывов.
prompts:
  - Pick it up.
  - Turn it off.
  - Come in and sit down.
  - I woke up at eight.
  - Think about it.
  - Did you eat an apple?
  - Not at all.
  - Put it on a plate.
  - We ran out of eggs.
  - Take a look at all of us.
