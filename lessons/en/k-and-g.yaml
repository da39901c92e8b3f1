title: K and g
explanation: The back of your tongue touches the roof of your mouth. K has a puff of air, and g has voice.
language: en-US
level: beginner
kind: consonants
focus: [k, ɡ]
first_languages: [hi, ko]
translations:
  zh:
    title: k 和 g
    explanation: 舌根抵住软腭。k 要送气，g 要振动声带。
  ru:
    title: Звуки k и g
    explanation: Задняя часть языка касается нёба. K произносится с придыханием, g — с голосом.
pairs:
  - [coat, goat]
  - [cold, gold]
  - [class, glass]
  - [came, game]
  - [curl, girl]
prompts:
  - a cup of coffee
  - a good game
  - Kate can keep the key.
  - The girl gave me a gift.
  - Come back at six o'clock.
  - Go and get the green bag.
  - The goat is in the garden again.
  - Cut the cake carefully.
  - Greg cooked eggs for the guests.
  - A big cat is looking at the gate.
