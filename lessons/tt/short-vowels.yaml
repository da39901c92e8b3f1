title: The short vowels ы and е
explanation: These are so short that they almost vanish. Do not stretch them, even under stress.
language: tt
level: intermediate
kind: vowels
focus: [ɤ, e, i]
first_languages: [ru, en]
credit: Sentences by Common Voice contributors (CC0). Meanings are model-translated.
translations:
  zh:
    title: 短元音 ы 和 е
    explanation: 这两个音短得几乎听不见。即使重读也不要拉长。
  ru:
    title: Краткие гласные ы и е
    explanation: Эти звуки настолько краткие, что почти исчезают. Не растягивайте их даже под ударением.
pairs:
  - [ит, эт]
  - [тиз, тез]
prompts:
  - text: Яхшы.
    translation: Good.
    translations:
      ru: Хорошо.
  - text: Кем беренче?
    translation: Who is first?
    translations:
      ru: Кто первый?
  - text: Барысы бергә.
    translation: All together.
    translations:
      ru: Все вместе.
  - text: Яхшы кеше иде.
    translation: He was a good person.
    translations:
      ru: Хороший был человек.
  - text: Җылы урын.
    translation: A warm place.
    translations:
      ru: Тёплое место.
  - text: Бу нинди тавыш?
    translation: What is that sound?
    translations:
      ru: Что это за звук?
  - text: Элек шулай иде.
    translation: That is how it used to be.
    translations:
      ru: Раньше было так.
  - text: Укып чыктым.
    translation: I have read it through.
    translations:
      ru: Я прочитал до конца.
  - text: Ике китап алдым.
    translation: I bought two books.
    translations:
      ru: Я купил две книги.
  - text: Кыз моны да белә.
    translation: The girl knows this too.
    translations:
      ru: Девушка и это знает.
