title: The letters һ and х
explanation: Һ is only a breath. Х scrapes at the back of your mouth.
language: tt
level: beginner
kind: consonants
focus: [h, x]
first_languages: [ru, en]
credit: Sentences by Common Voice contributors (CC0). Meanings are model-translated.
translations:
  zh:
    title: 字母 һ 和 х
    explanation: һ 只是一口气；х 在口腔后部有摩擦。
  ru:
    title: Буквы һ и х
    explanation: Һ — это просто выдох. Х образуется трением в глубине рта.
prompts:
  - text: Ак һәм кара.
    translation: White and black.
    translations:
      ru: Белое и чёрное.
  - text: Моны һәркем белә.
    translation: Everyone knows this.
    translations:
      ru: Это знает каждый.
  - text: Алар һәрвакыт бергә.
    translation: They are always together.
    translations:
      ru: Они всегда вместе.
  - text: Менә бер зур шәһәр.
    translation: Here is a big city.
    translations:
      ru: Вот большой город.
  - text: Һич алай түгел.
    translation: That is not so at all.
    translations:
      ru: Совсем не так.
  - text: Синең нинди һөнәрең бар?
    translation: What is your trade?
    translations:
      ru: Какая у тебя профессия?
  - text: Һәр гөлнең үз исе бар.
    translation: Every flower has its own scent.
    translations:
      ru: У каждого цветка свой запах.
  - text: Хәзер ничек?
    translation: How is it now?
    translations:
      ru: Как теперь?
  - text: Кыз хатны алып укый.
    translation: The girl takes the letter and reads it.
    translations:
      ru: Девушка берёт письмо и читает.
  - text: Һәр халыкның бер холкы бар.
    translation: Every people has its own character.
    translations:
      ru: У каждого народа свой нрав.
