title: Light or right
explanation: For l, your tongue tip touches behind your teeth. For r, it touches nothing and your lips round a little.
language: en-US
level: beginner
kind: pairs
focus: [l, ɹ]
first_languages: [ja, ko, zh]
translations:
  zh:
    title: light 还是 right
    explanation: 发 l 时舌尖抵住上齿龈；发 r 时舌头不碰任何地方，嘴唇略圆。
  ru:
    title: Light или right
    explanation: Для l кончик языка касается бугорков за зубами. Для r он ничего не касается, а губы чуть округлены.
pairs:
  - [light, right]
  - [long, wrong]
  - [lock, rock]
  - [glass, grass]
  - [fly, fry]
  - [play, pray]
prompts:
  - a red light
  - a long river
  - Turn right at the light.
  - We took the wrong lane.
  - There is glass on the grass.
  - Larry really likes rice.
  - Please correct the last line.
  - The library is across the road.
  - A large crowd was clapping.
  - The barrel rolled down the hill.
