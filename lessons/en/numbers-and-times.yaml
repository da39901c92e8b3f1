title: Numbers, times and dates
explanation: Say the figures as you would aloud. Any natural way of saying them counts.
language: en-US
level: intermediate
kind: everyday
translations:
  zh:
    title: 数字、时间和日期
    explanation: 像平时说话那样读出数字，任何自然的读法都可以。
  ru:
    title: Числа, время и даты
    explanation: Произносите числа так, как говорят вслух. Подходит любой естественный вариант.
prompts:
  - She is 13 years old.
  - There are 30 days in June.
  - The lesson starts at 9:15.
  - The ticket costs $12.
  - My birthday is on the 3rd of May.
  - He was born in 1998.
  - Our room is on the 5th floor.
  - We drove 200 miles.
  - About 60% of the class agreed.
  - The bus leaves at 7:45.
