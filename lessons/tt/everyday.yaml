title: Everyday sentences
explanation: Whole sentences about home, school and weather. In Tatar words, в is made with the lips alone, like
  English w.
language: tt
level: intermediate
kind: everyday
focus: [w]
credit: Sentences by Common Voice contributors (CC0). Meanings are model-translated.
translations:
  zh:
    title: 日常用语
    explanation: 关于家庭、学校和天气的完整句子。在鞑靼语固有词中，в 只用双唇发音，像英语的 w。
  ru:
    title: Повседневные фразы
    explanation: Целые фразы о доме, школе и погоде. В татарских словах в произносится одними губами, без зубов.
prompts:
  - text: Авылда урта мәктәп бар.
    translation: There is a secondary school in the village.
    translations:
      ru: В деревне есть средняя школа.
  - text: Алар бер авылда яши.
    translation: They live in the same village.
    translations:
      ru: Они живут в одной деревне.
  - text: Анда әни каршы алды.
    translation: Mother met us there.
    translations:
      ru: Там встретила мама.
  - text: Кояшлы матур көн.
    translation: A fine, sunny day.
    translations:
      ru: Прекрасный солнечный день.
  - text: Нинди матур исем!
    translation: What a beautiful name!
    translations:
      ru: Какое красивое имя!
  - text: Монда нинди тәмле ис килә!
    translation: What a delicious smell there is here!
    translations:
      ru: Как здесь вкусно пахнет!
  - text: Рәхмәт, дустым!
    translation: Thank you, my friend!
    translations:
      ru: Спасибо, мой друг!
  - text: Казан бик зур һәм затлы шәһәр.
    translation: Kazan is a very large and elegant city.
    translations:
      ru: Казань — очень большой и изысканный город.
  - text: Дәресләр татар телендә алып барыла.
    translation: Lessons are taught in Tatar.
    translations:
      ru: Уроки ведутся на татарском языке.
  - text: Бабай утын кисә икән.
    translation: Grandfather is cutting firewood, it seems.
    translations:
      ru: Дедушка, оказывается, пилит дрова.
  - text: Уйна да көл, укы да бел!
    translation: Play and laugh, read and know!
    translations:
      ru: Играй и смейся, учись и знай!
  - text: Укымаган бер телле, укыган ике телле.
    translation: The unschooled have one tongue, the schooled have two.
    translations:
      ru: У неучёного один язык, у учёного — два.
