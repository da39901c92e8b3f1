title: The letters ө and о
explanation: Both are very short, with rounded lips. Your tongue is forward for ө and back for о.
language: tt
level: beginner
kind: vowels
focus: [ø, o]
first_languages: [ru, en]
credit: Sentences by Common Voice contributors (CC0). Meanings are model-translated.
translations:
  zh:
    title: 字母 ө 和 о
    explanation: 两个音都很短，都要圆唇。发 ө 时舌头靠前，发 о 时靠后。
  ru:
    title: Буквы ө и о
    explanation: Оба звука очень краткие, губы округлены. Для ө язык впереди, для о — сзади. Ө — это не «ё».
pairs:
  - [төз, тоз]
  - [төн, тун]
  - [тор, тур]
prompts:
  - text: Дөнья матур.
    translation: The world is beautiful.
    translations:
      ru: Мир прекрасен.
  - text: Бу бик дөрес.
    translation: That is quite right.
    translations:
      ru: Это совершенно верно.
  - text: Беренче көн.
    translation: The first day.
    translations:
      ru: Первый день.
  - text: Менә төн җитә.
    translation: Now night is falling.
    translations:
      ru: Вот наступает ночь.
  - text: Көн матур, кояшлы.
    translation: The day is fine and sunny.
    translations:
      ru: День прекрасный, солнечный.
  - text: Бу мөмкин түгел.
    translation: That is not possible.
    translations:
      ru: Это невозможно.
  - text: Хөрмәтле дуслар!
    translation: Respected friends!
    translations:
      ru: Уважаемые друзья!
  - text: Егет өенә кайтып китте.
    translation: The young man went home.
    translations:
      ru: Юноша отправился домой.
  - text: Без гаиләдә өч бала.
    translation: There are three children in our family.
    translations:
      ru: Нас в семье трое детей.
  - text: Тормыш дәвам итә.
    translation: Life goes on.
    translations:
      ru: Жизнь продолжается.
