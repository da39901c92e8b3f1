title: Placement check
explanation: Say each sentence once. Together they hold the sounds that learners of Tatar find hardest.
language: tt
level: beginner
kind: placement
credit: Sentences by Common Voice contributors (CC0). Meanings are model-translated.
translations:
  zh:
    title: 水平测试
    explanation: 把每句话读一遍。这些句子包含了鞑靼语学习者最难发的音。
  ru:
    title: Проверка уровня
    explanation: Прочитайте каждое предложение один раз. В них собраны самые трудные звуки татарского языка.
prompts:
  - text: Исәнмесез, кадерле дуслар!
    translation: Hello, dear friends!
    translations:
      ru: Здравствуйте, дорогие друзья!
  - text: Дөнья матур, дөнья киң.
    translation: The world is beautiful, the world is wide.
    translations:
      ru: Мир прекрасен, мир широк.
  - text: Һәр кешенең үз яраткан җыры бар.
    translation: Everyone has a favourite song.
    translations:
      ru: У каждого есть своя любимая песня.
  - text: Көн артыннан көн үтә.
    translation: Day follows day.
    translations:
      ru: День проходит за днём.
  - text: Барыгызга да зур рәхмәт!
    translation: Many thanks to you all!
    translations:
      ru: Большое спасибо вам всем!
  - text: Агач җимеше белән, адәм эше белән.
    translation: A tree is known by its fruit, a person by their work.
    translations:
      ru: Дерево славится плодами, человек — делами.
