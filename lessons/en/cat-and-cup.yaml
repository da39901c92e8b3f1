title: The vowels of cat and cup
explanation: For "cat", open wide and spread your lips. For "cup", open only halfway and keep it short.
language: en-US
level: beginner
kind: vowels
focus: [æ, ʌ]
first_languages: [es, ja, ru]
translations:
  zh:
    title: cat 和 cup 的元音
    explanation: 发 cat 时嘴张大、嘴角拉开；发 cup 时嘴半张，声音要短。
  ru:
    title: Гласные в cat и cup
    explanation: Для cat широко откройте рот и растяните губы. Для cup откройте его наполовину и произнесите звук
      коротко.
pairs:
  - [cat, cut]
  - [cap, cup]
  - [bag, bug]
  - [match, much]
  - [ran, run]
prompts:
  - a black hat
  - a sunny Sunday
  - Dad has a map in his bag.
  - The happy man sang and clapped.
  - My mother loves the summer.
  - Come and have some lunch.
  - The duck jumped into the mud.
  - Sam ran to catch the bus.
  - Add one cup of apple juice.
  - That was a lucky match.
