title: Shopping
explanation: Sizes, prices and paying. Take care with "fifteen" and "fifty", which differ at the end.
language: en-US
level: beginner
kind: everyday
translations:
  zh:
    title: 购物
    explanation: 尺码、价格和付款。注意 fifteen 和 fifty，它们的结尾不同。
  ru:
    title: Покупки
    explanation: 'Размеры, цены и оплата. Следите за fifteen и fifty: они различаются концовкой.'
prompts:
  - text: How much is this jacket?
    ending: fall
  - It costs fifteen dollars.
  - Fifty dollars is too much.
  - text: Do you have a smaller size?
    ending: rise
  - text: Can I try it on?
    ending: rise
  - I'm just looking, thanks.
  - I'll take the blue one.
  - text: Can I pay by card?
    ending: rise
  - I don't need a bag.
  - Here is your receipt.
