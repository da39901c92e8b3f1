title: F and v
explanation: Your top teeth rest on your lower lip. Blow for f, and add your voice for v.
language: en-US
level: beginner
kind: consonants
focus: [f, v]
first_languages: [ar, ko, ja]
translations:
  zh:
    title: f 和 v
    explanation: 上齿轻触下唇。吹气发 f，加上声带振动发 v。
  ru:
    title: Звуки f и v
    explanation: Верхние зубы касаются нижней губы. Для f просто подуйте, для v добавьте голос.
pairs:
  - [fan, van]
  - [few, view]
  - [leaf, leave]
  - [safe, save]
  - [fine, vine]
prompts:
  - fresh fruit
  - a lovely view
  - Fred found five feathers.
  - I have never driven a van.
  - The coffee is free on Friday.
  - Victor loves vegetables.
  - We left the village at seven.
  - Give the knife to your father.
  - The river flows very fast.
  - My favorite movie is funny.
