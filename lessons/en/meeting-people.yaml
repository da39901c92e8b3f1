title: Meeting people
explanation: The first things you say to someone new. Say them warmly, and do not hurry.
language: en-US
level: beginner
kind: everyday
translations:
  zh:
    title: 结识新朋友
    explanation: 初次见面时最先说的话。语气要热情，不要着急。
  ru:
    title: Знакомство
    explanation: Первые слова при знакомстве. Говорите приветливо и не торопитесь.
prompts:
  - Good morning!
  - Hello, how are you?
  - I'm fine, thank you.
  - Nice to meet you.
  - text: Where are you from?
    ending: fall
  - This is my friend David.
  - text: Could you say that again?
    ending: rise
  - text: How do you spell your name?
    ending: fall
  - Have a good weekend.
  - See you tomorrow.
