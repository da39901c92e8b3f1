title: The vowel of go
explanation: This vowel moves. Start with loose lips and close them into a small circle.
language: en-US
level: beginner
kind: vowels
focus: [oʊ, ɔ]
first_languages: [ja, ko, ru, hi, ar]
translations:
  zh:
    title: go 的元音
    explanation: 这个元音有滑动：嘴唇先放松，再收成小圆。
  ru:
    title: Гласный в go
    explanation: Этот гласный скользит. Начните с расслабленными губами и сведите их в маленький кружок.
pairs:
  - [low, law]
  - [coat, caught]
  - [boat, bought]
  - [bowl, ball]
  - [note, not]
  - [show, shoe]
prompts:
  - an old coat
  - a slow boat
  - Go home before it snows.
  - I hope you know the road.
  - Joe wrote a note.
  - Don't open the window.
  - The phone is in my yellow coat.
  - We both told the same joke.
  - Show me those photos.
  - Nobody spoke on the way home.
