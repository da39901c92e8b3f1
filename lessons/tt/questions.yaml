title: Stress in questions
explanation: Stress usually falls on the last syllable, but never on the question ending -мы or -ме. Question words
  stress their first syllable.
language: tt
level: intermediate
kind: stress
credit: Sentences by Common Voice contributors (CC0). Meanings are model-translated.
translations:
  zh:
    title: 问句中的重音
    explanation: 重音通常在最后一个音节，但从不落在疑问词尾 -мы、-ме 上。疑问词重读第一个音节。
  ru:
    title: Ударение в вопросах
    explanation: Обычно ударение падает на последний слог, но никогда — на вопросительное -мы, -ме. В вопросительных
      словах оно на первом слоге.
prompts:
  - text: Сораулар бармы?
    translation: Are there any questions?
    translations:
      ru: Есть вопросы?
  - text: Бу синме?
    translation: Is that you?
    translations:
      ru: Это ты?
  - text: Бу мөмкинме?
    translation: Is that possible?
    translations:
      ru: Это возможно?
  - text: Шул дөресме?
    translation: Is that right?
    translations:
      ru: Это верно?
  - text: Аңладыгызмы?
    translation: Did you understand?
    translations:
      ru: Вы поняли?
  - text: Син мине ишетәсеңме?
    translation: Can you hear me?
    translations:
      ru: Ты меня слышишь?
  - text: Башка эшләр бармы?
    translation: Is there any other work?
    translations:
      ru: Есть другие дела?
  - text: Алар кайда яши?
    translation: Where do they live?
    translations:
      ru: Где они живут?
  - text: Алар нинди кешеләр?
    translation: What kind of people are they?
    translations:
      ru: Что они за люди?
  - text: Моны ничек эшләргә?
    translation: How is this done?
    translations:
      ru: Как это сделать?
