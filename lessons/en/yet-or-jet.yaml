title: Yet or jet, zoo or juice
explanation: Only j starts with your tongue touching the roof of your mouth. Y glides, and z buzzes without a stop.
language: en-US
level: intermediate
kind: pairs
focus: [j, dʒ, z]
first_languages: [es, ko, hi, ja]
translations:
  zh:
    title: yet 还是 jet，zoo 还是 juice
    explanation: 只有 j 开始时舌头要碰上腭。y 是滑音，z 是不间断的嗡嗡声。
  ru:
    title: Yet или jet, zoo или juice
    explanation: Только j начинается с касания нёба. Y скользит, а z жужжит без смычки.
pairs:
  - [yet, jet]
  - [yam, jam]
  - [yolk, joke]
  - [year, jeer]
  - [zest, jest]
  - [raise, rage]
prompts:
  - a yellow jacket
  - The jet has not landed yet.
  - You told a good joke.
  - Jim joined us last year.
  - Yes, I would like some jam.
  - The giraffe is at the zoo.
  - Your jeans have a zipper.
  - Yesterday was the first of June.
  - The young judge was busy.
  - Zero is just a number.
