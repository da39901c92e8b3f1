title: Can, was and have
explanation: Helping verbs are weak in the middle of a sentence. They are strong at its end, and in "can't" and
  "wasn't".
language: en-US
level: intermediate
kind: weak_forms
focus: [ə]
translations:
  zh:
    title: can、was 和 have
    explanation: 助动词在句中弱读，在句末以及 can't、wasn't 中重读。
  ru:
    title: Can, was и have
    explanation: Вспомогательные глаголы слабы в середине предложения. В конце и в формах can't, wasn't они звучат
      полностью.
prompts:
  - I can swim.
  - Yes, I can.
  - I can't come today.
  - She was late for school.
  - I know she was.
  - They were waiting for us.
  - You should have told me.
  - What do you want to do?
  - We have been here before.
  - I'll call you when I'm ready.
