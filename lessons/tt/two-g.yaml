title: Two kinds of г
explanation: Beside а, о, у and ы, the letter г is a soft gargle, and гъ always is. Beside the other vowels it is
  an ordinary g.
language: tt
level: intermediate
kind: consonants
focus: [ʁ, g]
first_languages: [ru, en]
credit: Sentences by Common Voice contributors (CC0). Meanings are model-translated.
translations:
  zh:
    title: г 的两种读音
    explanation: 与 а、о、у、ы 相邻时，г 像轻轻漱口的声音，гъ 总是如此；与其他元音相邻时是普通的 g。
  ru:
    title: Два звука г
    explanation: Рядом с а, о, у, ы буква г звучит глубоко и плавно, а гъ — всегда. Рядом с остальными гласными
      это обычное «г».
prompts:
  - text: Аларга рәхмәт.
    translation: Thanks to them.
    translations:
      ru: Спасибо им.
  - text: Тагын нәрсә кирәк?
    translation: What else is needed?
    translations:
      ru: Что ещё нужно?
  - text: И туган тел, и матур тел.
    translation: O native tongue, O beautiful tongue.
    translations:
      ru: О родной язык, о прекрасный язык.
  - text: Нәрсә булган?
    translation: What has happened?
    translations:
      ru: Что случилось?
  - text: Безгә нишләргә?
    translation: What should we do?
    translations:
      ru: Что нам делать?
  - text: Аз гына уйлап кара.
    translation: Just think a little.
    translations:
      ru: Подумай немного.
  - text: Гомер тиз үтә.
    translation: Life passes quickly.
    translations:
      ru: Жизнь проходит быстро.
  - text: Игътибарыгыз өчен рәхмәт!
    translation: Thank you for your attention!
    translations:
      ru: Спасибо за внимание!
  - text: Һәр гөл үз сабагында чәчәк ата.
    translation: Every flower blooms on its own stem.
    translations:
      ru: Каждый цветок цветёт на своём стебле.
  - text: Аларга ярдәм кирәк.
    translation: They need help.
    translations:
      ru: Им нужна помощь.
