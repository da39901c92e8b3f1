title: Three ways to say -ed
explanation: It is t after a voiceless sound (walked) and d after a voiced one (played). Only after t or d is it
  a new syllable (wanted).
language: en-US
level: intermediate
kind: clusters
focus: [t, d]
translations:
  zh:
    title: -ed 的三种读法
    explanation: 在清音后读 t（walked），在浊音后读 d（played）；只有在 t 或 d 后才多一个音节（wanted）。
  ru:
    title: Три способа произнести -ed
    explanation: После глухого звука это t (walked), после звонкого — d (played). Отдельный слог появляется только
      после t и d (wanted).
prompts:
  - I walked a mile.
  - She washed a cup.
  - We laughed all night.
  - They played outside.
  - He opened a window.
  - It rained all day.
  - I wanted a drink.
  - We needed a rest.
  - She stopped and waited.
  - They arrived early and helped us.
