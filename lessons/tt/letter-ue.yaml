title: The letters ү and у
explanation: For ү, say "ee" and round your lips. For у, keep the same lips and pull your tongue back.
language: tt
level: beginner
kind: vowels
focus: [y, u]
first_languages: [ru, en]
credit: Sentences by Common Voice contributors (CC0). Meanings are model-translated.
translations:
  zh:
    title: 字母 ү 和 у
    explanation: 发 ү 时先发“衣”再圆唇；发 у 时唇形不变，舌头后缩。
  ru:
    title: Буквы ү и у
    explanation: Для ү произнесите «и» и округлите губы. Для у оставьте губы так же и оттяните язык назад. Ү — это
      не «ю».
pairs:
  - [түз, туз]
  - [сүз, сез]
prompts:
  - text: Алар бик күп.
    translation: There are very many of them.
    translations:
      ru: Их очень много.
  - text: Бүген дә шулай.
    translation: It is the same today.
    translations:
      ru: Сегодня тоже так.
  - text: Әле соң түгел!
    translation: It is not too late!
    translations:
      ru: Ещё не поздно!
  - text: Бу нәрсә дигән сүз?
    translation: What does this mean?
    translations:
      ru: Что это значит?
  - text: Барысы да күз алдында.
    translation: Everything is in plain sight.
    translations:
      ru: Всё на виду.
  - text: Күп укыган күп белер.
    translation: Who reads much will know much.
    translations:
      ru: Кто много читает, тот много знает.
  - text: Эш белән вакыт тиз үтә.
    translation: Time passes quickly at work.
    translations:
      ru: За работой время идёт быстро.
  - text: Үзең ничек соң?
    translation: And how are you yourself?
    translations:
      ru: А сам ты как?
  - text: Ә син китап бүләк ит!
    translation: And you, give a book as a gift!
    translations:
      ru: А ты подари книгу!
  - text: Аның бер улы бар икән.
    translation: It turns out that he has a son.
    translations:
      ru: Оказывается, у него есть сын.
