title: Greetings and thanks
explanation: The words that open and end a conversation. Forms in -гыз, -гез and -сез are polite or plural.
language: tt
level: beginner
kind: everyday
credit: Sentences by Common Voice contributors (CC0). Meanings are model-translated.
translations:
  zh:
    title: 问候与感谢
    explanation: 开始和结束谈话时用的话。以 -гыз、-гез、-сез 结尾的形式表示礼貌或复数。
  ru:
    title: Приветствия и благодарность
    explanation: Слова, которыми начинают и заканчивают разговор. Формы на -гыз, -гез, -сез — вежливые или множественные.
prompts:
  - text: Исәнмесез.
    translation: Hello.
    translations:
      ru: Здравствуйте.
  - text: Хәерле иртә!
    translation: Good morning!
    translations:
      ru: Доброе утро!
  - text: Хәлләр ничек?
    translation: How are things?
    translations:
      ru: Как дела?
  - text: Бик зур рәхмәт!
    translation: Thank you very much!
    translations:
      ru: Большое спасибо!
  - text: Рәхим итегез!
    translation: Welcome!
    translations:
      ru: Добро пожаловать!
  - text: Гафу итегез.
    translation: Excuse me.
    translations:
      ru: Извините.
  - text: Тәмле булсын!
    translation: Enjoy your meal!
    translations:
      ru: Приятного аппетита!
  - text: Туган көнең котлы булсын!
    translation: Happy birthday!
    translations:
      ru: С днём рождения!
  - text: Бәйрәм белән!
    translation: Happy holiday!
    translations:
      ru: С праздником!
  - text: Хәерле юл сезгә!
    translation: Have a good journey!
    translations:
      ru: Счастливого вам пути!
  - text: Сау булыгыз!
    translation: Goodbye!
    translations:
      ru: До свидания!
  - text: Очрашканга кадәр!
    translation: Until we meet again!
    translations:
      ru: До встречи!
