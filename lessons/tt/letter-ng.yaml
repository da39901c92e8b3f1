title: The letter ң
explanation: Ң ends English "sing". Lift the back of your tongue and hum, with no g after it.
language: tt
level: beginner
kind: consonants
focus: [ŋ, n]
first_languages: [ru, en]
credit: Sentences by Common Voice contributors (CC0). Meanings are model-translated.
translations:
  zh:
    title: 字母 ң
    explanation: ң 就是英语 sing 结尾的后鼻音。抬起舌根哼音，后面不要加 g。
  ru:
    title: Буква ң
    explanation: Поднимите заднюю часть языка и направьте звук через нос. Это один звук, а не «н» и не «нг».
pairs:
  - [уң, ун]
  - [туң, тун]
prompts:
  - text: Рәхмәт сиңа!
    translation: Thank you!
    translations:
      ru: Спасибо тебе!
  - text: Мең рәхмәт!
    translation: A thousand thanks!
    translations:
      ru: Огромное спасибо!
  - text: Яңа ел килә!
    translation: The New Year is coming!
    translations:
      ru: Новый год идёт!
  - text: Сиңа ни булды?
    translation: What happened to you?
    translations:
      ru: Что с тобой случилось?
  - text: Аңа зур рәхмәт.
    translation: Many thanks to him.
    translations:
      ru: Большое ему спасибо.
  - text: Моның өчен вакыт кирәк.
    translation: This takes time.
    translations:
      ru: Для этого нужно время.
  - text: Миңа нишләргә?
    translation: What should I do?
    translations:
      ru: Что мне делать?
  - text: Яңгырдан соң кояш бар
    translation: After the rain there is sun.
    translations:
      ru: После дождя будет солнце.
  - text: Уңышлар юлдаш булсын!
    translation: May success go with you!
    translations:
      ru: Пусть вам сопутствует успех!
  - text: Исемең ничек соң синең?
    translation: So what is your name?
    translations:
      ru: Как же тебя зовут?
