title: Three ways to say -s
explanation: It is s after a voiceless sound (cats) and z after a voiced one (dogs). After a hiss it is a new syllable
  (buses).
language: en-US
level: intermediate
kind: clusters
focus: [s, z]
translations:
  zh:
    title: -s 的三种读法
    explanation: 在清音后读 s（cats），在浊音后读 z（dogs）；在咝音后多一个音节（buses）。
  ru:
    title: Три способа произнести -s
    explanation: После глухого звука это s (cats), после звонкого — z (dogs). После свистящих и шипящих появляется
      слог (buses).
prompts:
  - cats and dogs
  - cups and glasses
  - She likes apples.
  - He drives buses.
  - My sister teaches English.
  - The shops are open.
  - Tom's keys are in his pockets.
  - The boxes are full of oranges.
  - She sings and dances.
  - He washes the plates and spoons.
