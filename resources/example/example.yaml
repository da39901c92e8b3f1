# "Try an example" assesses mistake.opus against this prompt. render.py makes both recordings.
title: An example
language: en-US
focus: [θ]
prompts:
  - text: I think we should leave before dinner.
    audio: model.opus
