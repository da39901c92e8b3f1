title: REcord or reCORD
explanation: Many two-syllable words stress the first syllable as a noun and the second as a verb.
language: en-US
level: intermediate
kind: stress
translations:
  zh:
    title: REcord 还是 reCORD
    explanation: 许多双音节词作名词时重读第一个音节，作动词时重读第二个。
  ru:
    title: REcord или reCORD
    explanation: Многие двусложные слова имеют ударение на первом слоге как существительные и на втором как глаголы.
prompts:
  - text: She broke the record.
    say:
      record: ˈɹɛkɚd
    say_in:
      en-GB:
        record: ˈɹɛkɔːd
    tip: 'A noun: REcord.'
  - text: We record a song every week.
    say:
      record: ɹɪˈkɔɹd
    say_in:
      en-GB:
        record: ɹɪˈkɔːd
    tip: 'A verb: reCORD.'
  - text: They record a record.
    say:
      record:
        - ɹɪˈkɔɹd
        - ˈɹɛkɚd
    say_in:
      en-GB:
        record:
          - ɹɪˈkɔːd
          - ˈɹɛkɔːd
  - text: I bought you a present.
    say:
      present: ˈpɹɛzənt
    tip: 'A noun: PREsent.'
  - text: Please present your ideas.
    say:
      present: pɹɪˈzɛnt
    tip: 'A verb: preSENT.'
  - text: What is that strange object?
    say:
      object: ˈɑbdʒɛkt
    say_in:
      en-GB:
        object: ˈɒbdʒɪkt
    tip: 'A noun: OBject.'
  - text: I object to the plan.
    say:
      object: əbˈdʒɛkt
    tip: 'A verb: obJECT.'
  - text: You need a permit to park.
    say:
      permit: ˈpɝmɪt
    say_in:
      en-GB:
        permit: ˈpɜːmɪt
    tip: 'A noun: PERmit.'
  - text: They do not permit dogs.
    say:
      permit: pɚˈmɪt
    say_in:
      en-GB:
        permit: pəˈmɪt
    tip: 'A verb: perMIT.'
  - text: Camels cross the desert.
    say:
      desert: ˈdɛzɚt
    say_in:
      en-GB:
        desert: ˈdɛzət
    tip: 'A noun: DEsert.'
  - text: Farms produce our food.
    say:
      produce: pɹəˈdus
    say_in:
      en-GB:
        produce: pɹəˈdjuːs
    tip: 'A verb: proDUCE.'
