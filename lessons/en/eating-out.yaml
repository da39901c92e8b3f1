title: In a cafe
explanation: Ordering and paying. Stress the food, and keep "would", "a" and "of" light.
language: en-US
level: beginner
kind: everyday
translations:
  zh:
    title: 在咖啡馆
    explanation: 点餐和付款。重读食物的名称，would、a、of 要轻读。
  ru:
    title: В кафе
    explanation: Заказ и оплата. Выделяйте названия блюд, а would, a и of произносите легко.
prompts:
  - A table for two, please.
  - text: Can I see the menu?
    ending: rise
  - I would like the chicken soup.
  - A cup of tea with milk, please.
  - text: Does this have nuts in it?
    ending: rise
  - I don't eat meat.
  - text: Could we have some water?
    ending: rise
  - That was delicious.
  - We are ready to pay.
  - Keep the change.
