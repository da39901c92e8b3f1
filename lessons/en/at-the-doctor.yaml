title: At the doctor's
explanation: Saying what is wrong. Spelling is a poor guide here, so listen to "stomach" and "cough" first.
language: en-US
level: intermediate
kind: everyday
translations:
  zh:
    title: 看医生
    explanation: 说明哪里不舒服。这里不能只看拼写，先听一听 stomach 和 cough。
  ru:
    title: У врача
    explanation: Рассказываем, что болит. Написание здесь обманчиво, поэтому сначала послушайте stomach и cough.
prompts:
  - I would like to make an appointment.
  - I have a sore throat.
  - My stomach hurts.
  - I have had a cough for a week.
  - My son has a high temperature.
  - I am allergic to eggs.
  - Take this medicine twice a day.
  - Take a deep breath.
  - I feel much better now.
  - Please call an ambulance.
