title: One spelling, two words
explanation: Some words change their sound with their meaning. Look at the whole sentence before you speak.
language: en-US
level: advanced
kind: stress
translations:
  zh:
    title: 同形异音词
    explanation: 有些词的读音随词义而变。开口前先看完整个句子。
  ru:
    title: Одно написание, два слова
    explanation: Некоторые слова звучат по-разному в зависимости от смысла. Прежде чем говорить, посмотрите на всё
      предложение.
prompts:
  - text: I read every night.
    say:
      read: ɹid
    say_in:
      en-GB:
        read: ɹiːd
    tip: Present tense, like "reed".
  - text: I read it yesterday.
    say:
      read: ɹɛd
    tip: Past tense, like "red".
  - text: We live near the sea.
    say:
      live: lɪv
    tip: The verb rhymes with "give".
  - text: They have live music.
    say:
      live: laɪv
    tip: The adjective rhymes with "five".
  - text: The wind is cold.
    say:
      wind: wɪnd
    tip: It starts like "window".
  - text: Wind up the clock.
    say:
      wind: waɪnd
    tip: The verb rhymes with "find".
  - text: Close the door.
    say:
      close: kloʊz
    say_in:
      en-GB:
        close: kləʊz
    tip: The verb ends in z.
  - text: The shop is close to us.
    say:
      close: kloʊs
    say_in:
      en-GB:
        close: kləʊs
    tip: The adjective ends in s.
  - text: You can use my pen.
    say:
      use: juz
    say_in:
      en-GB:
        use: juːz
    tip: The verb ends in z.
  - text: It is no use at all.
    say:
      use: jus
    say_in:
      en-GB:
        use: juːs
    tip: The noun ends in s.
