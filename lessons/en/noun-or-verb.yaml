title: REcord or reCORD
language: en-US
level: intermediate
kind: stress
explanation: Many two-syllable words stress the first syllable as a noun and the second as a verb.
prompts:
  - text: They record a record.
    say: {record: [ɹɪˈkɔɹd, ˈɹɛkɚd]}
    translation: 他们录唱片。
  - text: I bought you a present.
    say: {present: ˈpɹɛzənt}
    tip: "A noun: PREsent."
