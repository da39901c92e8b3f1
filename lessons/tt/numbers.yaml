title: Numbers
explanation: Say the larger part first, as in English. Йөз is a hundred and мең is a thousand.
language: tt
level: beginner
kind: everyday
credit: Sentences by Common Voice contributors (CC0). Meanings are model-translated.
translations:
  zh:
    title: 数字
    explanation: 和汉语一样，先说大的数位。йөз 是一百，мең 是一千。
  ru:
    title: Числа
    explanation: Сначала называют больший разряд, как и в русском. Йөз — сто, мең — тысяча.
prompts:
  - text: Бер, ике, өч.
    translation: One, two, three.
    translations:
      ru: Один, два, три.
  - text: Дүрт мең.
    translation: Four thousand.
    translations:
      ru: Четыре тысячи.
  - text: Биш йөз.
    translation: Five hundred.
    translations:
      ru: Пятьсот.
  - text: Сәгать алты.
    translation: It is six o'clock.
    translations:
      ru: Шесть часов.
  - text: Егерме җиде.
    translation: Twenty-seven.
    translations:
      ru: Двадцать семь.
  - text: Сигез йөз.
    translation: Eight hundred.
    translations:
      ru: Восемьсот.
  - text: Егерме тугыз.
    translation: Twenty-nine.
    translations:
      ru: Двадцать девять.
  - text: Ун мең.
    translation: Ten thousand.
    translations:
      ru: Десять тысяч.
  - text: Утыз мең.
    translation: Thirty thousand.
    translations:
      ru: Тридцать тысяч.
  - text: Ике йөз кырык ике.
    translation: Two hundred and forty-two.
    translations:
      ru: Двести сорок два.
  - text: Илле мең.
    translation: Fifty thousand.
    translations:
      ru: Пятьдесят тысяч.
  - text: Туксан мең.
    translation: Ninety thousand.
    translations:
      ru: Девяносто тысяч.
