title: The letter ә
explanation: Ә is the vowel of English "cat". Open wide with your tongue forward; for а, pull it back.
language: tt
level: beginner
kind: vowels
focus: [æ, ɑ, e]
first_languages: [ru, en]
credit: Sentences by Common Voice contributors (CC0). Meanings are model-translated.
translations:
  zh:
    title: 字母 ә
    explanation: ә 类似英语 cat 中的元音：张大嘴，舌头靠前；发 а 时舌头后缩。
  ru:
    title: Буква ә
    explanation: Для ә откройте рот широко и продвиньте язык вперёд; для а оттяните его назад. Не заменяйте ә на
      «я» или «э».
pairs:
  - [ат, эт]
  - [бар, бер]
  - [әз, эз]
prompts:
  - text: Әтәч.
    translation: A rooster.
    translations:
      ru: Петух.
  - text: Бу нәрсә?
    translation: What is this?
    translations:
      ru: Что это?
  - text: Бүген бәйрәм.
    translation: Today is a holiday.
    translations:
      ru: Сегодня праздник.
  - text: Әле вакыт бар.
    translation: There is still time.
    translations:
      ru: Время ещё есть.
  - text: Барысы да әйбәт.
    translation: Everything is fine.
    translations:
      ru: Всё хорошо.
  - text: Әйдә минем белән.
    translation: Come with me.
    translations:
      ru: Пойдём со мной.
  - text: Минем дә әнием бар.
    translation: I have a mother too.
    translations:
      ru: У меня тоже есть мама.
  - text: Мин бик бәхетле.
    translation: I am very happy.
    translations:
      ru: Я очень счастлив.
  - text: Дәрес бетте.
    translation: The lesson is over.
    translations:
      ru: Урок закончился.
  - text: Рәхмәт, әни, мин ашадым инде.
    translation: Thank you, Mum, I have already eaten.
    translations:
      ru: Спасибо, мама, я уже поел.
