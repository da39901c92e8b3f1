title: Think or sink
explanation: For "think", rest your tongue tip between your teeth and blow softly. For "sink", keep it behind them.
language: en-US
level: beginner
kind: pairs
focus: [θ, s]
first_languages: [zh, ja, ko, ru, ar, es]
translations:
  zh:
    title: think 还是 sink
    explanation: 发 think 时舌尖放在齿间轻轻吹气；发 sink 时舌头留在牙齿后面。
  ru:
    title: Think или sink
    explanation: Для think поместите кончик языка между зубами и мягко подуйте. Для sink держите его за зубами.
pairs:
  - [think, sink]
  - [thick, sick]
  - [mouth, mouse]
  - [thing, sing]
  - [path, pass]
  - [thumb, some]
prompts:
  - I think so.
  - think
  - sink
  - I think the path goes south.
  - The soup is too thick.
  - The mouse has a small mouth.
  - Thank you for the birthday song.
  - I think the boat will sink.
  - Sam hurt his thumb on Thursday.
  - Say something about the theater.
