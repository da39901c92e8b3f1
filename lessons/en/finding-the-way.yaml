title: Travel and directions
explanation: Stations and streets are noisy, so make the key word of each sentence long and clear.
language: en-US
level: intermediate
kind: everyday
translations:
  zh:
    title: 出行与问路
    explanation: 车站和街道很嘈杂，所以每句话的关键词要读得又长又清楚。
  ru:
    title: Поездки и дорога
    explanation: На вокзале и на улице шумно, поэтому главное слово в каждой фразе произносите долго и чётко.
prompts:
  - text: Where is the nearest bank?
    ending: fall
  - Go straight ahead and turn left.
  - text: Is it far from here?
    ending: rise
  - I need a ticket to Boston.
  - text: Which platform does it leave from?
    ending: fall
  - The flight is two hours late.
  - I have lost my suitcase.
  - We booked a room for three nights.
  - Please take me to the airport.
  - text: Could you show me on the map?
    ending: rise
