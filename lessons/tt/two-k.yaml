title: Two kinds of к
explanation: Beside а, о, у and ы, the letter к is made deep in the throat, and къ always is. Beside the other vowels
  it is an ordinary k.
language: tt
level: intermediate
kind: consonants
focus: [q, k]
first_languages: [ru, en]
credit: Sentences by Common Voice contributors (CC0). Meanings are model-translated.
translations:
  zh:
    title: к 的两种读音
    explanation: 与 а、о、у、ы 相邻时，к 在喉咙深处发音，къ 总是如此；与其他元音相邻时是普通的 k。
  ru:
    title: Два звука к
    explanation: Рядом с а, о, у, ы буква к звучит глубоко, у язычка, а къ — всегда. Рядом с остальными гласными
      это обычное «к».
prompts:
  - text: Син кайда?
    translation: Where are you?
    translations:
      ru: Где ты?
  - text: Бу кем?
    translation: Who is this?
    translations:
      ru: Кто это?
  - text: Кояш чыгып килә.
    translation: The sun is rising.
    translations:
      ru: Солнце восходит.
  - text: Беренче кар ява!
    translation: The first snow is falling!
    translations:
      ru: Идёт первый снег!
  - text: Нәрсә кирәк?
    translation: What is needed?
    translations:
      ru: Что нужно?
  - text: Кыш көне салкын да соң.
    translation: How cold it is in winter.
    translations:
      ru: Ну и холодно же зимой.
  - text: Әйе, нәкъ шулай.
    translation: Yes, exactly so.
    translations:
      ru: Да, именно так.
  - text: Һәр кош үз канаты белән оча.
    translation: Every bird flies on its own wings.
    translations:
      ru: Каждая птица летает на своих крыльях.
  - text: Кадерле укытучылар!
    translation: Dear teachers!
    translations:
      ru: Дорогие учителя!
  - text: Ун кат укы, бер кат яз.
    translation: Read ten times, write once.
    translations:
      ru: Десять раз прочитай, один раз напиши.
