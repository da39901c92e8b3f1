title: The letters җ and ч
explanation: Both are soft and flowing, with no t or d at the start. Ч has no voice, and җ has.
language: tt
level: beginner
kind: consonants
focus: [ʑ, ɕ]
first_languages: [ru, en]
credit: Sentences by Common Voice contributors (CC0). Meanings are model-translated.
translations:
  zh:
    title: 字母 җ 和 ч
    explanation: 两个音都柔和而连续，开头没有 t 或 d。ч 不振动声带，җ 要振动。
  ru:
    title: Буквы җ и ч
    explanation: Оба звука мягкие и плавные, без «т» или «д» в начале. Ч глухой, как краткое «щ», а җ — его звонкая
      пара.
pairs:
  - [җәй, чәй]
  - [җир, чир]
prompts:
  - text: Вакыт җитте.
    translation: The time has come.
    translations:
      ru: Время пришло.
  - text: Җәй башы иде.
    translation: It was the start of summer.
    translations:
      ru: Было начало лета.
  - text: Сау бул, җәй!
    translation: Goodbye, summer!
    translations:
      ru: До свидания, лето!
  - text: Әйтергә генә җиңел.
    translation: It is easier said than done.
    translations:
      ru: Легко только сказать.
  - text: Бик ерак җирдән килдем.
    translation: I have come from very far away.
    translations:
      ru: Я приехал издалека.
  - text: Аларга җавап юк.
    translation: There is no answer for them.
    translations:
      ru: Им нет ответа.
  - text: Җир белән күк арасы.
    translation: As far apart as earth and sky.
    translations:
      ru: Как небо и земля.
  - text: Чәчәк булган җирдә бал була.
    translation: Where there are flowers, there is honey.
    translations:
      ru: Где цветы, там и мёд.
  - text: Иртән торып чәй эчәргә утыралар.
    translation: They get up in the morning and sit down to tea.
    translations:
      ru: Утром они встают и садятся пить чай.
  - text: Чыннан да шулай булды.
    translation: That is really how it was.
    translations:
      ru: Так и было на самом деле.
