title: Think or sink
language: en-US
level: beginner
kind: pairs
focus: [θ, s]
explanation: For "think", rest your tongue tip between your teeth and blow softly. For "sink", keep it behind them.
pairs:
  - [think, sink]
  - [thick, sick]
  - [mouth, mouse]
prompts:
  - think
  - sink
  - I think the path goes south.
  - The soup is too thick.
  - Thank you for the birthday song.
