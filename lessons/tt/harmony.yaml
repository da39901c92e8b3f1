title: Vowel harmony
explanation: A Tatar word keeps to back vowels (а, о, у, ы) or to front ones (ә, ө, ү, е, и), and its endings follow.
  Set your tongue once for each word.
language: tt
level: intermediate
kind: vowels
focus: [ɑ, ɒ, æ, ɤ, e]
first_languages: [ru, en]
credit: Sentences by Common Voice contributors (CC0). Meanings are model-translated.
translations:
  zh:
    title: 元音和谐
    explanation: 鞑靼语的词要么全用后元音（а、о、у、ы），要么全用前元音（ә、ө、ү、е、и），词尾也随之变化。每个词只需摆好一次舌位。
  ru:
    title: Гармония гласных
    explanation: В татарском слове гласные либо все задние (а, о, у, ы), либо все передние (ә, ө, ү, е, и), и окончания
      подстраиваются. Настройте язык один раз на всё слово.
prompts:
  - text: Алар кайда?
    tip: Every vowel is back.
    translation: Where are they?
    translations:
      ru: Где они?
  - text: Кереп китәләр.
    tip: Every vowel is front.
    translation: They go in.
    translations:
      ru: Они заходят.
  - text: Алар арасында балалар юк.
    tip: The plural is -лар after back vowels.
    translation: There are no children among them.
    translations:
      ru: Среди них нет детей.
  - text: Зур кешеләр.
    tip: The plural is -ләр after front vowels.
    translation: Great people.
    translations:
      ru: Большие люди.
  - text: Алай булмый.
    translation: That will not do.
    translations:
      ru: Так не пойдёт.
  - text: Берәү дә белми.
    translation: Nobody knows.
    translations:
      ru: Никто не знает.
  - text: Шулай булсын!
    translation: So be it!
    translations:
      ru: Пусть будет так!
  - text: Нәрсә эшләргә кирәк?
    translation: What needs to be done?
    translations:
      ru: Что нужно делать?
  - text: Алар урман эченнән озак бардылар.
    translation: They walked through the forest for a long time.
    translations:
      ru: Они долго шли через лес.
  - text: Бер шәһәргә килеп җитәләр.
    translation: They arrive at a city.
    translations:
      ru: Они прибывают в один город.
