title: The rising voice
explanation: A question that asks for yes or no ends with a rise. Start climbing on the last stressed syllable.
language: en-US
level: beginner
kind: intonation
translations:
  zh:
    title: 升调
    explanation: 用 yes 或 no 回答的问句以升调结束。从最后一个重读音节开始上升。
  ru:
    title: Восходящий тон
    explanation: Вопрос, на который отвечают «да» или «нет», заканчивается повышением тона. Начинайте подъём с последнего
      ударного слога.
prompts:
  - text: Are you ready?
    ending: rise
  - text: Is it raining?
    ending: rise
  - text: Do you like swimming?
    ending: rise
  - text: Can I come in?
    ending: rise
  - text: Is this your phone?
    ending: rise
  - text: Have you seen my umbrella?
    ending: rise
  - text: Would you like some more tea?
    ending: rise
  - text: Did she call you?
    ending: rise
  - text: Are we there now?
    ending: rise
  - text: Will you be at home tomorrow?
    ending: rise
